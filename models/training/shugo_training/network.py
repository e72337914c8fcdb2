"""The whole network: encoder, reader, context and columns."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from .batches import Batch
from .columns import Columns, Scores
from .context import Context, Layout, Links, Reading, relations
from .encoder import Encoder
from .pooling import rows
from .reader import Reader
from .settings import Settings

HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Outputs(NamedTuple):
    scores: Scores
    reading: Reading
    side_links: Tensor
    """[window, 3, phrase, phrase] Logits for a phrase's head, object and indirect object."""


class Network(nn.Module):
    def __init__(
        self, encoder: nn.Module, encoder_size: int, word_vectors: Tensor, settings: Settings
    ) -> None:
        super().__init__()
        self.encoder = encoder
        self.reader = Reader(encoder_size, word_vectors, settings.dropout)
        self.context = Context(settings.dropout, settings.neighbours)
        self.columns = Columns(settings.dropout)
        self.side_tasks = Links(3)

    def forward(self, batch: Batch) -> Outputs:
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            states = self.encoder(batch.pieces, batch.passage_lengths)
            vectors, maps, _ = self.reader(states, *batch.reader_inputs)
        # Row 0 pads the shorter windows.
        vectors, maps = (
            rows(nn.functional.pad(values, (0, 0, 1, 0)), batch.window_phrases)
            for values in (vectors, maps)
        )
        layout = Layout(*batch.phrases.unbind(2))
        codes = relations(layout)
        reading = self.context(vectors, layout, codes)
        votes = reading.votes.flatten(0, 1).index_select(0, batch.questions[:, 0])
        pairs = (batch.questions, batch.pairs, batch.cues, batch.members)
        scores = self.columns(reading.nodes, votes, maps.flatten(0, 1), *pairs)
        return Outputs(scores, reading, self.side_tasks(reading.first_states, codes))


def from_pretrained(path: Path, settings: Settings) -> Network:
    weights = load_file(path)
    encoder = Encoder(weights, settings.layers)
    return Network(encoder, encoder.size, weights["word_vectors"], settings)
