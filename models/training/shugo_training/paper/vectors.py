"""The fixed word vectors: chiVe's 300 dimensions, as they are."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor


def read_vectors(lexicon: Path) -> Tensor:
    """One for each row of a lexicon. Unknown words share a random one (section 4.2)."""
    import ja_ginza
    from spacy.vocab import Vocab
    from sudachipy import Dictionary  # type: ignore[import-untyped]

    chive = Vocab().from_disk(next(Path(ja_ginza.__file__).parent.glob("*/vocab"))).vectors
    table = torch.from_numpy(np.array(chive.data))
    unknown = table.std() * torch.randn(table.shape[1], generator=torch.Generator().manual_seed(0))
    sudachi = Dictionary().create()

    def vector_of(word: str) -> Tensor:
        if (row := int(chive.find(key=word))) >= 0:
            return table[row]
        # chiVe knows words as Sudachi divides and spells them.
        parts = [int(chive.find(key=part.normalized_form())) for part in sudachi.tokenize(word)]
        rows = [row for row in parts if row >= 0]
        return table[rows].mean(0) if rows else unknown

    words: list[str] = json.loads(lexicon.read_text("utf-8"))["words"]
    return torch.stack([vector_of(sharing.split(" ")[0]) for sharing in words])


def with_marks(vectors: Tensor) -> Tensor:
    """For the baseline, each word three times: plain, as the predicate, and as the candidate."""
    marks = torch.tensor([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]])
    return torch.cat([vectors.repeat_interleave(len(marks), 0), marks.repeat(len(vectors), 1)], 1)
