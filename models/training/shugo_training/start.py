"""The weights that a run starts from."""

from pathlib import Path

import onnx
import torch
from safetensors.torch import load_file
from torch import Tensor

from .export import FLOAT_WEIGHTS
from .quantize import restore_layers


def starting_weights(start: Path) -> dict[str, Tensor]:
    """Those of a checkpoint, or of an exported model's folder."""
    if not start.is_dir():
        return dict(torch.load(start)["average"])
    layers = restore_layers(onnx.load(start / "encoder.onnx").graph)
    encoder = {f"encoder.{name}": torch.from_numpy(values) for name, values in layers.items()}
    return encoder | load_file(start / FLOAT_WEIGHTS)
