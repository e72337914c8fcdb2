"""Writes a network as the ONNX graph that server/src/papers/mcnn/network.ts runs."""

from pathlib import Path

import torch
from torch import Tensor, nn

from ..export import write_graph
from .convolution import PADDING, WIDEST, Convolution, look_up
from .network import Network


class Graph(nn.Module):
    """The convolution layer of every column set, and the final layer as log odds."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.vectors = nn.Buffer(network.vectors)
        self.sets = network.sets
        weight, bias = network.output.weight.detach(), network.output.bias.detach()
        self.final_weights = nn.Buffer(weight.diff(dim=0).view(network.columns, -1))
        self.final_bias = nn.Buffer(bias.diff())

    def forward(self, words: Tensor, grams: Tensor) -> tuple[Tensor, ...]:
        vectors = look_up(self.vectors, words)
        maps = [convolve(convolution, vectors, grams) for convolution in self.sets.values()]
        return torch.cat(maps, 1), self.final_weights.clone(), self.final_bias.clone()


def convolve(convolution: nn.Module, vectors: Tensor, grams: Tensor) -> Tensor:
    """Without embedding_bag, which ONNX has only as a loop."""
    assert isinstance(convolution, Convolution)
    sums = [table[rows].sum(1) for table, rows in convolution.project(vectors, grams)]
    return (torch.cat(sums, 1) + convolution.bias).relu()


def export(network: Network, path: Path) -> None:
    sample = {"words": torch.tensor([PADDING, 0]), "grams": torch.zeros(1, WIDEST, dtype=torch.int)}
    write_graph(Graph(network), sample, ["maps", "weights", "bias"], path)
