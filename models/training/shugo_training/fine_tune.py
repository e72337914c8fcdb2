"""Trains what lies above the encoder further, from a model folder and nothing else."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from .examples import read_examples
from .export import FLOAT_WEIGHTS, export_columns
from .network import Network
from .quantize import restore_table
from .settings import Settings
from .train import make_optimizer, run_epoch

# Gentle, so that a few hundred labels do not undo the rest of the training.
RATE = 3e-4


class FrozenEncoder(nn.Module):
    """The exported int8 encoder, so that the columns train on the states that they will get."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.session = onnxruntime.InferenceSession(path)

    def forward(self, pieces: Tensor, lengths: list[int] | None = None) -> Tensor:
        passages = pieces.split(lengths) if lengths else [pieces]
        states = [self.session.run(None, {"pieces": p.int().numpy()})[0] for p in passages]
        return torch.from_numpy(np.concatenate(states))


def fine_tune(work: Path, base: Path, folder: Path, epochs: int, seed: int) -> None:
    settings = Settings(epochs=epochs, seed=seed, rate=RATE, side_weight=0)
    encoder = FrozenEncoder(base / "encoder.onnx")
    word_vectors = torch.from_numpy(restore_table(onnx.load(base / "reader.onnx").graph, "words"))
    size = encoder(torch.zeros(1)).shape[1]
    network = Network(encoder, size, word_vectors, settings)
    network.load_state_dict({**load_file(base / FLOAT_WEIGHTS), "reader.words": word_vectors})

    optimizer = make_optimizer(network, settings)
    sets = {"labels": read_examples(work / "labels.jsonl")}
    for epoch in range(epochs):
        run_epoch(network, optimizer, sets, settings, epoch)
    export_columns(network, work, folder)
