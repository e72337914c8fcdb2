"""The network's sizes, and the choices that a training run makes."""

from dataclasses import dataclass

# These mirror the inputs that server/src/subjects builds.
TRAIT_ROWS = 16384
CUE_ROWS = 11 * 256
EXOPHORS = 4
COLUMN_SETS = 4
PAIR_COLUMNS = 8
BLOCK_LEVELS = 8

WORD_SIZE = 128
PHRASE_SIZE = 256
FILTERS = 32


@dataclass(frozen=True)
class Settings:
    layers: int = 6
    """How many of the encoder's layers to keep; with none, only its embeddings are used."""
    epochs: int = 5
    seed: int = 1
    batch_pieces: int = 1100
    encoder_rate: float = 1e-4
    rate: float = 1.5e-3
    dropout: float = 0.2
    hidden_words: float = 0.1
    """The share of phrases whose words are hidden."""
    neighbours: bool = True
    """Whether a predicate sees what those around it resolved to."""
    side_weight: float = 0.3
    """The weight of the side tasks: parsing, and finding objects."""
    workers: int = 1
    """How many processes train side by side."""
