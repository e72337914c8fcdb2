from functools import partial

import torch

from shugo_training.team import run_team


def diverge_and_meet(folder, worker):
    module = torch.nn.Linear(2, 1)
    for weight in module.parameters():
        torch.nn.init.zeros_(weight)
    for _ in range(3):
        module.weight.data += torch.tensor([[worker.rank, 1.0]])
        module.bias.data -= 4 * worker.rank
        worker.meet(module)
    torch.save(module.state_dict(), folder / f"{worker.rank}.pt")


def test_every_worker_leaves_a_meeting_with_the_mean_of_all(tmp_path):
    run_team(partial(diverge_and_meet, tmp_path), 2, torch.nn.Linear(2, 1))

    for rank in range(2):
        weights = torch.load(tmp_path / f"{rank}.pt")
        assert weights["weight"].tolist() == [[1.5, 3.0]]
        assert weights["bias"].tolist() == [-6.0]
