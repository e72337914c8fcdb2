"""The multi-column layer. A candidate's logit is a bias plus one term for each column."""

from functools import reduce
from typing import NamedTuple

import torch
from torch import Tensor, nn

from .context import VOTERS
from .pooling import pool_columns, rows
from .settings import CUE_ROWS, EXOPHORS, FILTERS, PAIR_COLUMNS, PHRASE_SIZE

COLUMNS = 11
# Three columns also weigh cues: BASE, the words in between, and the dependency path.
CUED_COLUMNS = (0, 2, 4)
CUE_COUNTS = (4, 5, 2)
HIDDEN = 64
# Much less, and the filters learn too slowly to compete with the cues.
FILTER_GAIN = 1 / 8


class Scores(NamedTuple):
    terms: Tensor
    """[pair, 1 + COLUMNS] The bias, then each column's term."""
    pair_logits: Tensor
    """[pair, 3] It is the omitted subject; it is the stated one; it names the subject at all."""
    question_logits: Tensor
    """[question, 2] The subject is stated, but is no candidate; there is none."""
    filter_weights: Tensor
    """[question, COLUMNS, FILTERS] What each pooled feature is multiplied by."""
    words_alone: Tensor
    """[pair] The part of the logit that comes from the filters, for training."""


class Columns(nn.Module):
    def __init__(self, dropout: float) -> None:
        super().__init__()
        width = len(CUED_COLUMNS) * HIDDEN
        self.dropout = nn.Dropout(dropout)
        self.predicate = nn.Sequential(nn.Linear(PHRASE_SIZE, PHRASE_SIZE), nn.GELU())
        self.predicate_side = nn.Linear(PHRASE_SIZE, width + HIDDEN)
        self.candidate_side = nn.Linear(PHRASE_SIZE, width + HIDDEN)
        self.fit = nn.Linear(HIDDEN, HIDDEN, bias=False)
        self.cues = nn.Parameter(torch.zeros(CUE_ROWS, HIDDEN))
        self.votes = nn.Linear(2 * (1 + VOTERS), HIDDEN, bias=False)
        self.outputs = nn.ModuleList(nn.Linear(HIDDEN, 3, bias=False) for _ in CUED_COLUMNS)
        self.filter_weights = nn.Linear(PHRASE_SIZE, COLUMNS * FILTERS)
        self.biases = nn.Parameter(torch.zeros(EXOPHORS + 1, 3))
        self.without_candidate = nn.Linear(PHRASE_SIZE, 3)

    def forward(
        self,
        nodes: Tensor,
        votes: Tensor,
        maps: Tensor,
        questions: Tensor,
        pairs: Tensor,
        cues: Tensor,
        members: Tensor,
    ) -> Scores:
        """Phrases are numbered through the batch; a pair's node, within its own window.

        `votes` is [question, node, 1 + VOTERS].
        """
        node_count = nodes.shape[1]
        phrase_count = node_count - EXOPHORS
        question, node = pairs[:, 0], pairs[:, 1]
        phrase = questions[:, 0].index_select(0, question)
        nodes = self.dropout(nodes)
        own = rows(nodes[:, EXOPHORS:].flatten(0, 1), questions[:, 0])
        predicates = own + self.predicate(own)

        candidates = self.candidate_side(nodes).flatten(0, 1)
        cued = self.weigh_cues(
            rows(self.predicate_side(predicates), question),
            rows(candidates, phrase // phrase_count * node_count + node),
            rows(votes.flatten(0, 1), question * node_count + node),
            cues,
        )

        pools = pool_columns(maps, members)
        weights = self.filter_weights(predicates).unflatten(1, (COLUMNS, FILTERS)) * FILTER_GAIN
        pair_weights = weights[:, :PAIR_COLUMNS].index_select(0, question)
        word_terms = (rows(pools, pairs[:, 2:]) * pair_weights).sum(2)
        terms = list(word_terms.unbind(1))
        for column, output in zip(CUED_COLUMNS, cued, strict=True):
            terms[column] = terms[column] + output[:, 0]
        context_terms = (rows(pools, questions[:, 1:]) * weights[:, PAIR_COLUMNS:]).sum(2)
        biases = rows(self.biases, node.clamp(max=EXOPHORS))
        all_terms = torch.cat(
            [torch.stack([biases[:, 0], *terms], 1), rows(context_terms, question)], 1
        )

        per_question = self.without_candidate(predicates)
        others = biases[:, 1:] + cued[0][:, 1:] + cued[1][:, 1:] + cued[2][:, 1:]
        stated = others[:, :1] + rows(per_question[:, 2:], question)
        logits = torch.cat([all_terms.sum(1, keepdim=True), stated, others[:, 1:] - 3], 1)
        return Scores(all_terms, logits, per_question[:, :2], weights, word_terms.sum(1))

    def weigh_cues(
        self, predicate: Tensor, candidate: Tensor, votes: Tensor, cues: Tensor
    ) -> list[Tensor]:
        """For each cued column, its part of the pair's three logits."""
        *own, own_fit = predicate.split(HIDDEN, 1)
        *other, other_fit = candidate.split(HIDDEN, 1)
        hidden = [
            a + b + sum_rows(self.cues * 4, group)
            for a, b, group in zip(own, other, cues.split(list(CUE_COUNTS), 1), strict=True)
        ]
        hidden[0] = hidden[0] + self.fit(own_fit * other_fit)
        hidden[1] = hidden[1] + self.votes(torch.cat([votes * 4, (votes + 1e-3).log() / 2 + 3], 1))
        return [output(h.relu()) for output, h in zip(self.outputs, hidden, strict=True)]


def sum_rows(table: Tensor, indexes: Tensor) -> Tensor:
    if torch.onnx.is_in_onnx_export():  # a bag would export as a loop
        return reduce(torch.add, (rows(table, column) for column in indexes.unbind(1)))
    return nn.functional.embedding_bag(indexes, table, mode="sum")
