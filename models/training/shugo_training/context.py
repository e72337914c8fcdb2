"""Reads a window twice, so that each predicate sees what those around it resolved to."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .settings import EXOPHORS, PHRASE_SIZE

IMPOSSIBLE = -1e4
LINK_SIZE = 64
VOTERS = 3
NEAR_PHRASES = 12
NEAR_UTTERANCES = 10
# Adam moves every weight alike, and these must travel further than most.
BIAS_GAIN = 8


class Layout(NamedTuple):
    """The columns of the `phrases` input, each [window, phrase]."""

    head: Tensor
    utterance: Tensor
    turn: Tensor
    is_predicate: Tensor
    is_mention: Tensor
    entity: Tensor


class Reading(NamedTuple):
    nodes: Tensor
    """[window, node, size] The exophors' vectors, then the phrases'."""
    first_states: Tensor
    """[window, phrase, size] The phrases after the first reading."""
    first_guess: Tensor
    """[window, phrase, node + 1] Log probabilities of each subject, or of none."""
    votes: Tensor
    """[window, asked, node, 1 + VOTERS] Support for an entity: its own, then neighbours'."""


def relations(layout: Layout) -> list[Tensor]:
    """How each phrase stands to each other one, as two [window, phrase, phrase] codes."""
    index = torch.arange(layout.head.shape[1])

    def gap(values: Tensor, limit: int) -> Tensor:
        return (values[..., None, :] - values[..., :, None]).clamp(-limit, limit) + limit

    heads, quoted = layout.head, (layout.turn > 0).long()
    tree = (
        (heads[:, None, :] == index[:, None]).long()
        + 2 * (heads[:, :, None] == index).long()
        + 3 * ((heads[:, :, None] == heads[:, None, :]) & (heads[:, None, :] >= 0)).long()
    )
    quotes = quoted[:, :, None] + 2 * quoted[:, None, :]
    quotes = quotes + (quotes == 3) * (gap(layout.turn, 3) - 3).abs()
    return [
        gap(index, NEAR_PHRASES) * 4 + tree,
        gap(layout.utterance, NEAR_UTTERANCES) * 7 + quotes,
    ]


def only(asked: Tensor | None, values: Tensor) -> Tensor:
    """The rows of [window, phrase, …] for some phrases, or for all."""
    return values if asked is None else values.index_select(1, asked)


class Links(nn.Module):
    """Scores every ordered pair of phrases, in several ways: [window, way, phrase, phrase]."""

    def __init__(self, ways: int) -> None:
        super().__init__()
        self.ways = ways
        self.source = nn.Sequential(
            nn.Linear(PHRASE_SIZE, 2 * LINK_SIZE),
            nn.GELU(),
            nn.Linear(2 * LINK_SIZE, ways * LINK_SIZE),
        )
        self.target = nn.Linear(PHRASE_SIZE, ways * LINK_SIZE)
        codes = (4 * (2 * NEAR_PHRASES + 1), 7 * (2 * NEAR_UTTERANCES + 1))
        self.biases = nn.ParameterList(torch.zeros(ways, count) for count in codes)

    def forward(self, states: Tensor, codes: list[Tensor], asked: Tensor | None = None) -> Tensor:
        """With `asked`, only the links from those phrases."""
        source, target = (
            projected.unflatten(2, (self.ways, LINK_SIZE)).transpose(1, 2)
            for projected in (self.source(only(asked, states)), self.target(states))
        )
        scores: Tensor = source @ target.transpose(2, 3) * LINK_SIZE**-0.5
        for table, code in zip(self.biases, (only(asked, c) for c in codes), strict=True):
            bias = (table * BIAS_GAIN).gather(1, code.flatten().expand(self.ways, -1))
            scores = scores + bias.reshape(self.ways, *code.shape).transpose(0, 1)
        return scores


class Recurrence(nn.Module):
    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.lstm = nn.LSTM(PHRASE_SIZE, PHRASE_SIZE // 2, batch_first=True, bidirectional=True)
        self.norm = nn.LayerNorm(PHRASE_SIZE)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor) -> Tensor:
        result: Tensor = self.norm(states + 3 * self.dropout(self.lstm(self.dropout(states))[0]))
        return result


class Context(nn.Module):
    def __init__(self, dropout: float, neighbours: bool) -> None:
        super().__init__()
        self.neighbours = float(neighbours)
        self.exophors = nn.Parameter(torch.randn(EXOPHORS, PHRASE_SIZE))
        self.first = Recurrence(dropout)
        self.in_text = Links(1)
        self.outside = nn.Linear(PHRASE_SIZE, EXOPHORS + 1)
        self.feedback = nn.Linear(PHRASE_SIZE + 1, PHRASE_SIZE)
        self.second = Recurrence(dropout)
        self.sharing = Links(VOTERS)

    def forward(
        self, vectors: Tensor, layout: Layout, codes: list[Tensor], asked: Tensor | None = None
    ) -> Reading:
        """Votes are gathered for the phrases in `asked`, or for all."""
        index = torch.arange(vectors.shape[1])
        is_other = index[:, None] != index
        states = self.first(vectors)

        in_text = self.in_text(states, codes)[:, 0]
        in_text = in_text.masked_fill(~(is_other & (layout.is_mention[:, None] > 0)), IMPOSSIBLE)
        outside = self.outside(states)
        guess = torch.cat([outside[..., :EXOPHORS], in_text, outside[..., EXOPHORS:]], 2)
        guess = guess.log_softmax(2)
        subjects = guess[..., :-1].exp() * layout.is_predicate[..., None] * self.neighbours

        # The second reading knows each predicate's likely subject, and how often each noun is one.
        prominence = subjects[..., EXOPHORS:].sum(1)[..., None].log1p()
        heard = torch.cat([subjects @ self.with_exophors(states), prominence], 2)
        second = self.second(states + self.feedback(heard))

        may_share = only(asked, is_other[None]) & (layout.is_predicate[:, None, None] > 0)
        sharing = self.sharing(second, codes, asked).masked_fill(~may_share, IMPOSSIBLE).softmax(3)
        ballots = torch.cat([only(asked, subjects)[:, None], sharing @ subjects[:, None]], 1)
        votes = pool_by_entity(ballots, layout.entity[:, None]).permute(0, 2, 3, 1)
        return Reading(self.with_exophors(second), states, guess, votes)

    def with_exophors(self, states: Tensor) -> Tensor:
        return torch.cat([self.exophors.expand(states.shape[0], -1, -1), states], 1)


def pool_by_entity(subjects: Tensor, entity: Tensor) -> Tensor:
    """Gives each mention the probability of all the mentions of its entity."""
    same = (entity[..., :, None] == entity[..., None, :]).float()
    pooled = subjects[..., EXOPHORS:] @ same
    return functional.relu(torch.cat([subjects[..., :EXOPHORS], pooled], -1))
