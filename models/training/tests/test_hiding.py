from dataclasses import fields

import torch

from shugo_training.batches import Batch
from shugo_training.hiding import UNKNOWN_PIECE, hide_words


def test_a_hidden_noun_keeps_its_particle_and_its_part_of_speech():
    # One phrase: a noun of two pieces, then a particle.
    pieces, words = torch.tensor([[1, 2], [3, 3]]), torch.tensor([70, 80])
    traits, landmarks = torch.tensor([[11, 12], [21, 22]]), torch.tensor([[0, 0, 1]])
    batch = Batch(
        **dict.fromkeys(field.name for field in fields(Batch))
        | {
            "pieces": torch.tensor([0, 51, 52, 60, 2]),
            "reader_inputs": (pieces, words, traits, torch.tensor([0, 0]), landmarks),
        }
    )

    hidden = hide_words(batch, 1)

    assert hidden.pieces.tolist() == [0, UNKNOWN_PIECE, UNKNOWN_PIECE, 60, 2]
    assert hidden.reader_inputs[1].tolist() == [0, 80]
    assert hidden.reader_inputs[2].tolist() == [[0, 12], [21, 22]]
    assert hide_words(batch, 0).pieces.tolist() == [0, 51, 52, 60, 2]
