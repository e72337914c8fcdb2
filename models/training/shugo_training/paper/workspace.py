"""A run's working folder. A system is a pair of networks, named by its column sets."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .network import Network
from .pairs import DIRECTIONS, read_pairs
from .train import Schedule, train

HELD_OUT = ("dev", "test")


class Workspace:
    """It has each split's pairs in a folder of that name, and keeps the trained networks."""

    def __init__(self, folder: Path, vectors: Tensor, schedule: Schedule) -> None:
        self.folder, self.vectors, self.schedule = folder, vectors, schedule
        self.pairs = {split: read_pairs(folder / split) for split in ("train", *HELD_OUT)}

    def network(self, system: str, direction: str) -> Network:
        """Trains it, unless an earlier run did so on the same schedule."""
        torch.manual_seed(0)
        network = Network(system.split("+"), self.vectors)
        epochs, turns = self.schedule
        checkpoint = self.folder / f"{system}.{direction}.{epochs}x{turns}.pt"
        if not checkpoint.exists():
            train(network, direction, self.pairs["train"], self.pairs["dev"], self.schedule)
            torch.save(network.state_dict(), unfinished := checkpoint.with_suffix(".part"))
            unfinished.replace(checkpoint)
        network.load_state_dict(torch.load(checkpoint))
        return network

    def score(self, system: str) -> None:
        """Writes the log odds of each held-out pair, as a 32-bit float."""
        networks = [self.network(system, direction) for direction in DIRECTIONS]
        for split in HELD_OUT:
            pairs = self.pairs[split]
            scores = np.zeros(len(pairs.labels), np.float32)
            for direction, network in enumerate(networks):
                chosen = np.flatnonzero(pairs.directions == direction)
                scores[chosen] = network.log_odds(pairs, chosen).numpy()
            scores.tofile(self.folder / split / f"{system}.scores")
