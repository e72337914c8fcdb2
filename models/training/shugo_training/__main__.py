"""The Python steps of `npm run train` and `npm run fine-tune`."""

import argparse
from dataclasses import fields
from pathlib import Path

from .export import export
from .fine_tune import fine_tune
from .settings import Settings
from .train import train
from .vocabulary import prepare

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="shugo_training")
    parser.add_argument("--work", type=Path, required=True, help="the run's working folder")
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("prepare").add_argument("--encoder", default=ENCODER)

    training = steps.add_parser("train")
    training.add_argument("--checkpoint", type=Path, required=True)
    training.add_argument("--start", type=Path)
    for field in fields(Settings):
        kind = int if isinstance(field.default, bool) else type(field.default)
        training.add_argument(f"--{field.name.replace('_', '-')}", type=kind, default=field.default)

    exporting = steps.add_parser("export")
    exporting.add_argument("--checkpoint", type=Path, required=True)
    exporting.add_argument("--out", type=Path, required=True)

    tuning = steps.add_parser("fine-tune")
    tuning.add_argument("--base", type=Path, required=True)
    tuning.add_argument("--out", type=Path, required=True)
    tuning.add_argument("--epochs", type=int, required=True)
    tuning.add_argument("--seed", type=int, required=True)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    work: Path = options.work
    match options.step:
        case "prepare":
            prepare(options.encoder, work)
        case "train":
            settings = Settings(**{f.name: getattr(options, f.name) for f in fields(Settings)})
            pretrained = work / "pretrained.safetensors"
            train(pretrained, work / "examples", options.checkpoint, settings, options.start)
        case "export":
            export(work, options.checkpoint, options.out)
        case "fine-tune":
            fine_tune(work, options.base, options.out, options.epochs, options.seed)


if __name__ == "__main__":
    main()
