"""The Python steps of `npm run train`. Run `python -m shugo_training --help`."""

import argparse
from dataclasses import fields
from pathlib import Path

from .export import export
from .settings import Settings
from .train import train
from .vocabulary import prepare

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def main() -> None:
    parser = argparse.ArgumentParser(prog="shugo_training")
    parser.add_argument("--work", type=Path, required=True, help="the run's working folder")
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("prepare").add_argument("--encoder", default=ENCODER)
    training = steps.add_parser("train")
    training.add_argument("--examples", default="examples")
    training.add_argument("--checkpoint", default="checkpoint.pt")
    training.add_argument("--start", type=Path)
    for field in fields(Settings):
        kind = int if isinstance(field.default, bool) else type(field.default)
        training.add_argument(f"--{field.name.replace('_', '-')}", type=kind, default=field.default)
    exporting = steps.add_parser("export")
    exporting.add_argument("--checkpoint", default="checkpoint.pt")
    exporting.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    work: Path = options.work
    if options.step == "prepare":
        prepare(options.encoder, work)
    elif options.step == "export":
        export(work, work / options.checkpoint, options.out)
    else:
        settings = Settings(**{f.name: getattr(options, f.name) for f in fields(Settings)})
        pretrained = work / "pretrained.safetensors"
        train(
            pretrained, work / options.examples, work / options.checkpoint, settings, options.start
        )


main()
