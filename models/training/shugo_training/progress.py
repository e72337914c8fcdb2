"""A quick estimate of dev F for following a run. Reported figures come from the product."""

import random

import torch

from .batches import group_by_length, make_batch
from .context import pool_by_entity
from .examples import Example, Status
from .losses import by_question, outcome_logits
from .network import Network


@torch.no_grad()
def estimate_best_f(network: Network, examples: list[Example]) -> float:
    network.eval()
    confidences, hits = [], []
    for group in group_by_length(examples, 1000, random.Random(0)):
        batch = make_batch(group)
        outcomes = outcome_logits(network(batch).scores, batch).softmax(1)
        entities = batch.phrases[batch.questions[:, 0] // batch.phrases.shape[1], :, -1]
        omitted = outcomes[:, None, : outcomes.shape[1] // 2 - 1]
        # An entity's mentions tie, and one that is out of reach must not stand for it.
        confidence, node = (pool_by_entity(omitted, entities) * (omitted > 0))[:, 0].max(1)
        right = by_question(batch.answers, batch, False).gather(1, node[:, None])[:, 0]
        is_omitted = batch.statuses == Status.OMITTED
        wrong = (batch.statuses == Status.NO_SUBJECT) | (batch.statuses == Status.STATED) & ~right
        confidences.append(confidence[is_omitted | wrong])
        hits.append((right & is_omitted)[is_omitted | wrong])
    found = torch.cat(hits)[torch.cat(confidences).argsort(descending=True)].cumsum(0)
    gold = sum(example.omitted for example in examples)
    return float((2 * found / (torch.arange(1, len(found) + 1) + gold)).max())
