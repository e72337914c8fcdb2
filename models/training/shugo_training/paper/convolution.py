"""One column set's convolution and max-pooling (section 3.2).

Columns of one sentence repeat each other's words and n-grams. A convolution is a sum of one
projection for each word of an n-gram, so each distinct word is projected once, and each distinct
n-gram is summed once. The result is that of a plain Conv1d over every column.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from .pairs import Columns, Ints

WIDTHS = (3, 4, 5)
WIDEST = max(WIDTHS)
PADDING = -1


@dataclass(frozen=True)
class Grams:
    """The distinct 5-grams of some columns. A narrower filter reads the start of each."""

    vocabulary: Ints
    """The distinct words, `PADDING` first."""
    grams: Ints
    """[gram, 5] Places in the vocabulary."""
    members: Ints
    """Each column's grams, end to end."""
    starts: Ints
    """[column] Where its members start."""


def find_grams(columns: Columns) -> Grams:
    """Every 5-gram that touches a column, and one of padding alone, as in Kim (2014)."""
    counts = columns.lengths + WIDEST
    starts = counts.cumsum() - counts
    # Each column follows five places of padding, which also close the one before it.
    places = np.arange(counts.sum()) - np.repeat(starts + WIDEST, counts)
    is_word = places >= 0
    padded = np.full(len(places) + WIDEST - 1, PADDING)
    padded[: len(places)][is_word] = columns.words[
        (np.repeat(columns.starts, counts) + places)[is_word]
    ]
    vocabulary, local = np.unique(padded, return_inverse=True)
    grams = np.lib.stride_tricks.sliding_window_view(local, WIDEST)
    keys = np.ravel_multi_index(tuple(grams.T), (len(vocabulary),) * WIDEST)
    _, first, members = np.unique(keys, return_index=True, return_inverse=True)
    return Grams(vocabulary, grams[first], members, starts)


class Convolution(nn.Module):
    def __init__(self, size: int, filters: int) -> None:
        super().__init__()
        self.filters = filters
        # For each width, [place in the n-gram * filter, size].
        self.weights = nn.ParameterList(
            torch.empty(width * filters, size).uniform_(-0.01, 0.01) for width in WIDTHS
        )
        self.bias = nn.Parameter(torch.zeros(len(WIDTHS) * filters))

    def forward(self, vectors: Tensor, columns: Columns) -> Tensor:
        """[column, width * filter]"""
        found = find_grams(columns)
        words = look_up(vectors, torch.from_numpy(found.vocabulary))
        parts = self.project(words, torch.from_numpy(found.grams))
        maps = torch.cat([embedding_bag(rows, table, mode="sum") for table, rows in parts], 1)
        # ReLU and the bias keep the order of a map's values, so they can follow the pooling.
        return (maps.gather(0, find_peaks(maps, found)) + self.bias).relu()

    def project(self, words: Tensor, grams: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
        """For each width, what each word adds at each place, and the rows that a gram sums."""
        for width, weight in zip(WIDTHS, self.weights, strict=True):
            table = (words @ weight.T).float().view(-1, self.filters)
            yield table, grams[:, :width] * width + torch.arange(width)


def look_up(vectors: Tensor, words: Tensor) -> Tensor:
    return vectors[words.clamp(min=0)] * (words != PADDING)[:, None]


def find_peaks(maps: Tensor, found: Grams) -> Tensor:
    """[column, filter] The gram of each maximum. Gathering these has the faster gradient."""
    members, starts = torch.from_numpy(found.members), torch.from_numpy(found.starts)
    max_mode = 2
    return torch.embedding_bag(maps.detach(), members, starts, False, max_mode)[3]
