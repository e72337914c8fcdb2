"""The multi-column network (section 3.2), and the single-column baseline (section 4.3)."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from .convolution import WIDTHS, Convolution
from .pairs import COLUMNS_OF, Ints, Pairs
from .vectors import with_marks

FILTERS = 100
DROPOUT = 0.5


class Network(nn.Module):
    """Scores the pairs of one direction, from the column sets that it is given."""

    def __init__(self, sets: Sequence[str], vectors: Tensor, filters: int = FILTERS) -> None:
        super().__init__()
        self.vectors = with_marks(vectors) if "SENTENCE" in sets else vectors
        self.sets = nn.ModuleDict({s: Convolution(self.vectors.shape[1], filters) for s in sets})
        self.columns = sum(COLUMNS_OF[name].stop - COLUMNS_OF[name].start for name in sets)
        self.output = nn.Linear(self.columns * len(WIDTHS) * filters, 2)
        for parameter in self.output.parameters():
            nn.init.zeros_(parameter)

    def forward(self, pairs: Pairs, batch: Ints) -> Tensor:
        """[pair, 2] The logits of false and true."""
        pooled = []
        for name, convolution in self.sets.items():
            numbers = pairs.column_numbers[batch, COLUMNS_OF[name]]
            distinct, places = np.unique(numbers.ravel(), return_inverse=True)
            maxima = convolution(self.vectors, pairs.columns.select(distinct))
            pooled.append(maxima.index_select(0, torch.from_numpy(places)).view(len(batch), -1))
        features = torch.cat(pooled, 1)
        logits: Tensor = self.output(drop_out(features) if self.training else features)
        return logits

    @torch.no_grad()
    def log_odds(self, pairs: Pairs, chosen: Ints) -> Tensor:
        self.eval()
        batches = np.array_split(chosen, 1 + len(chosen) // 500)
        return torch.cat([self(pairs, batch).diff()[:, 0] for batch in batches])


def drop_out(features: Tensor) -> Tensor:
    """torch's own dropout draws its mask several times more slowly on a CPU."""
    return features * (torch.rand_like(features) >= DROPOUT) / (1 - DROPOUT)
