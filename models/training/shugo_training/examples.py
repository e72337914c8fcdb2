"""Reads the examples that `server/src/training/example-file.ts` writes."""

import json
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[np.int32]]


class Status(IntEnum):
    """What the labels say of a question; server/src/training/labels.ts numbers them alike."""

    UNLABELLED = 0
    STATED = 1
    OMITTED = 2
    NO_SUBJECT = 3
    EITHER = 4


@dataclass(frozen=True)
class Example:
    """One document: the inputs of each passage, and those of the window with its labels."""

    passages: list[Arrays]
    window: Arrays
    omitted: int
    """How many omitted subjects its labels hold, found or not."""

    @property
    def pieces(self) -> int:
        return sum(len(passage["pieces"]) for passage in self.passages)


def read_examples(index: Path) -> list[Example]:
    """Each line of the index gives its arrays' places in the `.bin` file beside it."""
    data = np.asarray(np.memmap(index.with_suffix(".bin"), np.int32, "r"))

    def arrays(places: dict[str, list[int]]) -> Arrays:
        return {
            name: data[start : start + int(np.prod(shape))].reshape(shape)
            for name, (start, *shape) in places.items()
        }

    records = map(json.loads, index.read_text("utf-8").splitlines())
    return [
        Example([arrays(p) for p in r["passages"]], arrays(r["window"]), r["omitted"])
        for r in records
    ]


def read_sets(folder: Path) -> dict[str, list[Example]]:
    return {index.stem: read_examples(index) for index in sorted(folder.glob("*.jsonl"))}
