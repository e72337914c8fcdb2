"""What training minimises. Several answers can be right, so each loss credits their sum."""

import torch
from torch import Tensor
from torch.nn import functional

from .batches import Batch
from .columns import Scores
from .context import IMPOSSIBLE
from .examples import Status
from .network import Outputs
from .settings import EXOPHORS

FIRST_GUESS_WEIGHT = 0.5
CHARACTER_WEIGHT = 0.25
NAMING_WEIGHT = 0.2
WORDS_WEIGHT = 0.15
# Losses are summed and divided by this, so that a predicate counts alike in every batch.
QUESTIONS_PER_BATCH = 150


def by_question(values: Tensor, batch: Batch, fill: float) -> Tensor:
    """[pair] to [question, node]."""
    table = values.new_full((len(batch.questions), EXOPHORS + batch.phrases.shape[1]), fill)
    return table.index_put((batch.pairs[:, 0], batch.pairs[:, 1]), values)


def outcome_logits(scores: Scores, batch: Batch) -> Tensor:
    """[question, 2 * node + 2] Each node omitted, each stated, otherwise stated, no subject."""
    omitted, stated = (by_question(scores.pair_logits[:, i], batch, IMPOSSIBLE) for i in (0, 1))
    return torch.cat([omitted, stated, scores.question_logits], 1)


def surprise(log_probabilities: Tensor, right: Tensor) -> Tensor:
    """Summed over the rows that have a right answer."""
    likelihood = log_probabilities.masked_fill(~right, IMPOSSIBLE).logsumexp(-1)
    return -likelihood[right.any(-1)].sum()


def total_loss(outputs: Outputs, batch: Batch, side_weight: float) -> Tensor:
    status = batch.statuses[:, None]
    answers = by_question(batch.answers, batch, False)
    no_subject = status == Status.NO_SUBJECT
    is_unnamed = (status == Status.STATED) & ~answers.any(1, keepdim=True)
    right = [
        answers & ((status == Status.OMITTED) | (status == Status.EITHER)),
        answers & ((status == Status.STATED) | (status == Status.EITHER)) | is_unnamed,
        is_unnamed,
        no_subject,
    ]
    logits = outcome_logits(outputs.scores, batch)
    decision = surprise(logits.log_softmax(1), torch.cat(right, 1))

    first_guess = outputs.reading.first_guess.flatten(0, 1)[batch.questions[:, 0]]
    guess = surprise(first_guess, torch.cat([answers, no_subject], 1))

    # "The speaker" is right for most lines of dialogue, and would excuse never learning who speaks.
    nouns = slice(EXOPHORS, answers.shape[1])
    named = answers[:, nouns] & answers[:, :EXOPHORS].any(1, keepdim=True)
    who = sum(surprise(x[:, nouns].log_softmax(1), named) for x in (logits, first_guess))

    # The cues learn first, and would leave the columns' words with no part in a decision.
    # So the words are also asked to find the noun alone, speaking twice as loudly.
    words = by_question(2 * outputs.scores.words_alone, batch, IMPOSSIBLE)[:, nouns]
    unaided = surprise(words.log_softmax(1), answers[:, nouns])

    naming = functional.binary_cross_entropy_with_logits(
        outputs.scores.pair_logits[:, 2],
        batch.answers.float(),
        (batch.statuses[batch.pairs[:, 0]] != Status.UNLABELLED).float(),
        reduction="sum",
    )
    side = side_loss(outputs.side_links, batch.side_links)
    helpers = FIRST_GUESS_WEIGHT * guess + CHARACTER_WEIGHT * who + NAMING_WEIGHT * naming
    return (decision + helpers + WORDS_WEIGHT * unaided + side_weight * side) / QUESTIONS_PER_BATCH


def side_loss(logits: Tensor, links: Tensor) -> Tensor:
    if len(links) == 0:
        return logits.new_zeros(())
    right = torch.zeros_like(logits, dtype=torch.bool)
    right[links.unbind(1)] = True
    labelled = right.any(3)
    return surprise(logits[labelled].log_softmax(1), right[labelled])
