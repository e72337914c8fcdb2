"""Trains one network as section 4.2 says, but for the sampling of wrong pairs."""

import copy
import math
import time
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ..network import HAS_BFLOAT16
from .network import Network
from .pairs import Ints, Pairs

BATCH = 100
DECAY = 0.95


class Schedule(NamedTuple):
    epochs: int
    turns: int
    """An epoch takes the wrong pairs of one sentence in this many."""


def train(
    network: Network, direction: str, training: Pairs, dev: Pairs, schedule: Schedule
) -> None:
    """Leaves the network as it was after the epoch that is best on dev."""
    epochs, turns = schedule
    optimizer = torch.optim.Adadelta(network.parameters(), rho=DECAY)
    checked = dev.labelled(direction)
    best, best_state = -math.inf, network.state_dict()
    for epoch in range(epochs):
        began = time.process_time()
        network.train()
        for batch in plan_epoch(training, direction, epoch, turns):
            optimizer.zero_grad()
            labels = torch.from_numpy(training.labels[batch])
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = cross_entropy(network(training, batch), labels)
            loss.backward()
            optimizer.step()
        score = best_f(network.log_odds(dev, checked), torch.from_numpy(dev.labels[checked]))
        if score > best:
            best, best_state = score, copy.deepcopy(network.state_dict())
        seconds = time.process_time() - began
        name = f"{'+'.join(network.sets)}, {direction}"
        print(f"{name}, epoch {epoch + 1}: dev F {score:.3f}, {seconds:.0f} s", flush=True)
    network.load_state_dict(best_state)
    with torch.no_grad():
        network.output.bias[1] -= math.log(turns)  # sampling raised the odds by this much


def plan_epoch(pairs: Pairs, direction: str, epoch: int, turns: int) -> list[Ints]:
    """Every right pair, and the wrong pairs of the sentences whose turn it is.

    A sentence's pairs stay together, so that a batch has few distinct words.
    """
    chosen = pairs.labelled(direction)
    has_turn = pairs.sentences[chosen] % turns == epoch % turns
    chosen = chosen[has_turn | (pairs.labels[chosen] == 1)]
    ranks = np.random.default_rng(epoch).permutation(pairs.sentences.max() + 1)
    shuffled = chosen[ranks[pairs.sentences[chosen]].argsort(kind="stable")]
    return np.array_split(shuffled, math.ceil(len(shuffled) / BATCH))


def best_f(scores: Tensor, labels: Tensor) -> float:
    """The F-score of the right pairs, at its best threshold."""
    found = labels[scores.argsort(descending=True)].cumsum(0)
    return float((2 * found / (torch.arange(1, len(found) + 1) + labels.sum())).max())
