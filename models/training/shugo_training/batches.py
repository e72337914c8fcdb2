"""Joins examples into batches, renumbering what their arrays point at."""

import random
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .examples import Arrays, Example
from .settings import BLOCK_LEVELS, COLUMN_SETS

# A matrix kernel is compiled for each shape, so few shapes are quicker.
PIECE_MULTIPLE = 32


@dataclass(frozen=True)
class Batch:
    """The inputs are described in server/src/subjects, the labels in server/src/training."""

    pieces: Tensor
    passage_lengths: list[int]
    reader_inputs: tuple[Tensor, ...]
    window_phrases: Tensor
    """[window, phrase] The reader's phrases, counted from 1; 0 is padding."""
    phrases: Tensor
    questions: Tensor
    pairs: Tensor
    cues: Tensor
    members: Tensor
    statuses: Tensor
    answers: Tensor
    side_links: Tensor
    """[link, 4] A window, a side task, a phrase, and one right target of it."""


def group_by_length(
    examples: list[Example], pieces: int, rng: random.Random
) -> list[list[Example]]:
    """Groups of about `pieces` subwords, of like length so that little is padding, shuffled."""
    groups: list[list[Example]] = [[]]
    size = 0
    for example in sorted(examples, key=lambda e: len(e.window["phrases"]) * rng.uniform(1, 1.1)):
        if groups[-1] and size + example.pieces / 2 > pieces:
            groups.append([])
            size = 0
        groups[-1].append(example)
        size += example.pieces
    rng.shuffle(groups)
    return groups


def column(parts: list[Arrays], name: str) -> list[Tensor]:
    return [torch.from_numpy(part[name].astype(np.int64)) for part in parts]


def starts(parts: list[Arrays], name: str) -> list[int]:
    return [0, *np.cumsum([len(part[name]) for part in parts]).tolist()][:-1]


def renumbered(parts: list[Arrays], name: str, target: str) -> Tensor:
    """Joins arrays whose values are rows of each part's `target`."""
    shifted = zip(column(parts, name), starts(parts, target), strict=True)
    return torch.cat([values + start for values, start in shifted])


def make_batch(examples: list[Example]) -> Batch:
    passages = [passage for example in examples for passage in example.passages]
    windows = [example.window for example in examples]
    lengths = [len(passage["pieces"]) for passage in passages]
    filler = -sum(lengths) % PIECE_MULTIPLE
    phrases = column(windows, "phrases")
    longest = max(map(len, phrases))

    questions, pairs, members, links = (
        column(windows, name) for name in ("questions", "pairs", "members", "sideLinks")
    )
    first_pool = 0
    for window, first_question in enumerate(starts(windows, "questions")):
        questions[window][:, 0] += window * longest
        pairs[window][:, 0] += first_question
        members[window][:, 1] += window * longest * BLOCK_LEVELS * COLUMN_SETS
        for pools in (questions[window][:, 1:], pairs[window][:, 2:], members[window][:, :1]):
            pools += first_pool * (pools > 0)
        first_pool = int(members[window][-1, 0])
        links[window] = torch.nn.functional.pad(links[window], (1, 0), value=window)

    return Batch(
        pieces=torch.cat([*column(passages, "pieces"), torch.ones(filler, dtype=torch.long)]),
        passage_lengths=[*lengths, filler] if filler else lengths,
        reader_inputs=(
            renumbered(passages, "morphemePieces", "pieces"),
            torch.cat(column(passages, "morphemeWords")),
            torch.cat(column(passages, "morphemeTraits")),
            renumbered(passages, "morphemePhrases", "phraseMorphemes"),
            renumbered(passages, "phraseMorphemes", "morphemeWords"),
        ),
        window_phrases=pad_sequence(
            list(torch.arange(1, 1 + sum(map(len, phrases))).split([len(p) for p in phrases])),
            batch_first=True,
        ),
        phrases=pad_sequence(phrases, batch_first=True),
        questions=torch.cat(questions),
        pairs=torch.cat(pairs),
        cues=torch.cat(column(windows, "cues")),
        members=torch.cat(members),
        statuses=torch.cat(column(windows, "statuses")),
        answers=torch.cat(column(windows, "answers")) > 0,
        side_links=torch.cat(links),
    )
