"""Trains on several cores. Each worker takes its own batches, and they average their weights.

Two workers are twice as quick as one, where two of PyTorch's threads gain only a third.
"""

from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.synchronize import Barrier

import torch
from torch import Tensor, nn
from torch.multiprocessing.spawn import spawn


@dataclass(frozen=True)
class Worker:
    rank: int
    table: Tensor
    """[worker, weight] In shared memory."""
    barrier: Barrier

    @property
    def team_size(self) -> int:
        return len(self.table)

    @torch.no_grad()
    def meet(self, module: nn.Module) -> None:
        """Waits for the others, and gives every worker the mean of their weights."""
        weights = list(module.parameters())
        torch.cat([weight.flatten() for weight in weights], out=self.table[self.rank])
        self.barrier.wait()
        means = self.table.mean(0).split([weight.numel() for weight in weights])
        self.barrier.wait()
        for weight, mean in zip(weights, means, strict=True):
            weight.copy_(mean.view_as(weight))


def run_team(work: Callable[[Worker], None], size: int, module: nn.Module) -> None:
    """Runs `work` in a process for each worker. Each must make a module like this one."""
    weights = sum(weight.numel() for weight in module.parameters())
    table = torch.empty(size, weights).share_memory_()
    barrier = get_context("spawn").Barrier(size)
    spawn(start_worker, (work, table, barrier), size)


def start_worker(
    rank: int, work: Callable[[Worker], None], table: Tensor, barrier: Barrier
) -> None:
    work(Worker(rank, table, barrier))
