"""Turns a passage's subword vectors into phrase vectors and the columns' feature maps."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .pooling import max_by_group, rows
from .settings import COLUMN_SETS, FILTERS, PHRASE_SIZE, TRAIT_ROWS, WORD_SIZE

TRAIT_SIZE = 64
WORD_DROPOUT = 0.15


class Reader(nn.Module):
    def __init__(self, encoder_size: int, word_vectors: Tensor, dropout: float) -> None:
        super().__init__()
        self.words = nn.Buffer(word_vectors)
        self.traits = nn.Parameter(torch.zeros(TRAIT_ROWS, TRAIT_SIZE))
        self.morpheme = nn.Linear(encoder_size + WORD_SIZE + 2 * TRAIT_SIZE, PHRASE_SIZE)
        # Filters over three morphemes: those of the column sets, then those of the phrase vector.
        self.filters = nn.Linear(3 * PHRASE_SIZE, COLUMN_SETS * FILTERS + PHRASE_SIZE)
        self.phrase = nn.Linear(4 * PHRASE_SIZE, PHRASE_SIZE)
        self.norm = nn.LayerNorm(PHRASE_SIZE)
        self.dropout = nn.Dropout(dropout)

    def forward(
        self,
        states: Tensor,
        morpheme_pieces: Tensor,
        morpheme_words: Tensor,
        morpheme_traits: Tensor,
        morpheme_phrases: Tensor,
        phrase_morphemes: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Phrase vectors, the maps pooled by phrase, and the maps at each morpheme."""
        traits = rows(self.traits, morpheme_traits) * 4  # so that a rare row learns quickly
        parts = [
            rows(states, morpheme_pieces).mean(1),
            self.drop_words(rows(self.words, morpheme_words)),
            self.drop_words(traits[:, 0]),
            traits[:, 1:].sum(1),
        ]
        morphemes = self.morpheme(self.dropout(torch.cat(parts, 1)))
        padded = functional.pad(morphemes, (0, 0, 1, 1))
        filtered = self.filters(torch.cat([padded[:-2], morphemes, padded[2:]], 1)).float()
        columns = COLUMN_SETS * FILTERS
        # Unless a set's filters are normalised against each other, nearly all fall silent.
        by_set = functional.layer_norm(filtered[:, :columns].reshape(-1, FILTERS), [FILTERS])
        maps = torch.cat([by_set.reshape(-1, columns), filtered[:, columns:]], 1).relu()
        pooled = max_by_group(maps, morpheme_phrases, phrase_morphemes.shape[0])

        landmarks = rows(morphemes, phrase_morphemes).flatten(1).float()
        phrases = self.phrase(self.dropout(torch.cat([landmarks, pooled[:, columns:]], 1)))
        return self.norm(phrases.float()), pooled[:, :columns], maps[:, :columns]

    def drop_words(self, vectors: Tensor) -> Tensor:
        if not self.training:
            return vectors
        return vectors * (torch.rand(vectors.shape[0], 1) > WORD_DROPOUT)
