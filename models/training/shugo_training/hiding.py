"""Hides words from the network, which otherwise learns by heart who does what in each text."""

from dataclasses import replace

import torch

from .batches import Batch

UNKNOWN_PIECE = 3


def hide_words(batch: Batch, share: float) -> Batch:
    """Makes the content words of some phrases unknown. Their particles and endings stay."""
    pieces, words, traits, phrases, landmarks = batch.reader_inputs
    hidden = landmarks[torch.rand(len(landmarks)) < share, :2].flatten()
    lemmas = traits[:, :1].index_fill(0, hidden, 0)
    return replace(
        batch,
        pieces=batch.pieces.index_fill(0, pieces[hidden].flatten(), UNKNOWN_PIECE),
        reader_inputs=(
            pieces,
            words.index_fill(0, hidden, 0),
            torch.cat([lemmas, traits[:, 1:]], 1),
            phrases,
            landmarks,
        ),
    )
