"""The Python step of `npm run papers`."""

import argparse
from pathlib import Path

import torch

from .export import export
from .pairs import DIRECTIONS
from .train import Schedule
from .vectors import read_vectors
from .workspace import Workspace


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="shugo_training.paper")
    parser.add_argument("--work", type=Path, required=True, help="the run's working folder")
    step = parser.add_subparsers(required=True).add_parser("reproduce")
    step.add_argument("--systems", required=True, help="those to score, as in BASE,BASE+SURFSEQ")
    step.add_argument("--exported", required=True, help="the system that goes into --out")
    step.add_argument("--out", type=Path, required=True, help="a model folder with a lexicon")
    step.add_argument("--epochs", type=int, required=True)
    step.add_argument("--turns", type=int, required=True)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Adadelta's averages decay to values that are slow to handle
    vectors = read_vectors(options.out / "lexicon.json")
    workspace = Workspace(options.work, vectors, Schedule(options.epochs, options.turns))
    for system in options.systems.split(","):
        workspace.score(system)
    for direction in DIRECTIONS:
        export(workspace.network(options.exported, direction), options.out / f"{direction}.onnx")


main()
