"""Reads the pairs that server/src/training/mcnn/pair-file.ts writes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

DIRECTIONS = ("anaphoric", "cataphoric")
COLUMNS_OF = {
    "BASE": slice(0, 1),
    "SURFSEQ": slice(1, 4),
    "DEPTREE": slice(4, 8),
    "PREDCONTEXT": slice(8, 11),
    "SENTENCE": slice(11, 12),  # the single-column baseline's
}
NO_LABEL = -1


@dataclass(frozen=True)
class Columns:
    """Word sequences, laid end to end."""

    words: Ints
    starts: Ints
    lengths: Ints

    def select(self, chosen: Ints) -> "Columns":
        return Columns(self.words, self.starts[chosen], self.lengths[chosen])


@dataclass(frozen=True)
class Pairs:
    """Each pair of a predicate and a candidate is a row of these."""

    sentences: Ints
    directions: Ints
    labels: Ints
    column_numbers: Ints
    columns: Columns

    def labelled(self, direction: str) -> Ints:
        return np.flatnonzero(
            (self.directions == DIRECTIONS.index(direction)) & (self.labels != NO_LABEL)
        )


def read_pairs(folder: Path) -> Pairs:
    words, lengths, pairs = (
        np.fromfile(folder / f"{name}.bin", np.int32).astype(np.int64)
        for name in ("words", "lengths", "pairs")
    )
    rows = pairs.reshape(-1, 3 + COLUMNS_OF["SENTENCE"].stop)
    columns = Columns(words, lengths.cumsum() - lengths, lengths)
    return Pairs(rows[:, 0], rows[:, 1], rows[:, 2], rows[:, 3:], columns)
