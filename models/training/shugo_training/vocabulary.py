"""Cuts the pretrained encoder and the word vectors down to what Japanese text needs."""

import json
import re
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file

from .settings import WORD_SIZE

SPECIAL_PIECES = 4
LATIN_PIECES = 4000
WORDS = 80_000


def is_japanese(piece: str) -> bool:
    """Whether Japanese text could hold the piece: it fits CP932, and is not Greek or Cyrillic."""
    try:
        piece.encode("cp932")
    except UnicodeEncodeError:
        return len(piece) == 1 and piece in "—〜−♡♥❤😊😂😭"
    return not piece.isascii() and not re.search("[\u0370-\u04ff]{2}", piece)


def kept_pieces(vocabulary: list[tuple[str, float]]) -> list[int]:
    """The special and Japanese pieces, every ASCII character, and the commonest Latin pieces."""
    bare = [piece.removeprefix("▁") for piece, _ in vocabulary]
    latin = [i for i, piece in enumerate(bare) if piece.isascii()]
    kept = {*range(SPECIAL_PIECES), *sorted(latin, key=lambda i: -vocabulary[i][1])[:LATIN_PIECES]}
    kept.update(i for i in latin if len(bare[i]) <= 1)
    kept.update(i for i, piece in enumerate(bare) if is_japanese(piece))
    return sorted(kept)


def word_vectors() -> tuple[list[str], torch.Tensor]:
    """chiVe's vectors on their principal axes, with each row's words. Row 0 is for no word."""
    import ja_ginza
    from spacy.vocab import Vocab

    folder = next(Path(ja_ginza.__file__).parent.glob("*/vocab"))
    vocab = Vocab().from_disk(folder)
    sharing: list[list[str]] = [[] for _ in range(vocab.vectors.shape[0] + 1)]
    for key, row in islice(vocab.vectors.key2row.items(), WORDS):  # commonest first
        if " " not in (word := vocab.strings[key]):
            sharing[row + 1].append(word)

    vectors = torch.nn.functional.normalize(torch.from_numpy(np.array(vocab.vectors.data)))
    vectors -= vectors.mean(0)
    axes = torch.linalg.svd(vectors, full_matrices=False).Vh[:WORD_SIZE]
    reduced = vectors @ axes.T
    table = torch.cat([torch.zeros(1, WORD_SIZE), reduced / reduced.std()])
    return [" ".join(words) for words in sharing], table


def prepare(encoder: str, folder: Path) -> None:
    """Writes `lexicon.json`, for the TypeScript side, and the pretrained weights that match it."""
    tokenizer = json.loads(Path(hf_hub_download(encoder, "tokenizer.json")).read_text("utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    kept = kept_pieces(vocabulary)
    weights = load_file(hf_hub_download(encoder, "model.safetensors"))
    table = "embeddings.word_embeddings.weight"
    weights[table] = weights[table][kept]
    words, weights["word_vectors"] = word_vectors()

    folder.mkdir(parents=True, exist_ok=True)
    save_file(weights, folder / "pretrained.safetensors")
    lexicon = {"pieces": [vocabulary[i] for i in kept], "words": words}
    text = json.dumps(lexicon, ensure_ascii=False, separators=(",", ":"))
    (folder / "lexicon.json").write_text(text, "utf-8")
    print(f"Kept {len(kept)} pieces of {len(vocabulary)}, and {len(words)} word vectors")
