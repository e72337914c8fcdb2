import torch

from shugo_training.pooling import pool_columns
from shugo_training.settings import BLOCK_LEVELS, COLUMN_SETS, FILTERS


def block(phrase, level, column_set):
    return (phrase * BLOCK_LEVELS + level) * COLUMN_SETS + column_set


def test_overlapping_blocks_give_the_maximum_over_their_run():
    maps = torch.rand(20, COLUMN_SETS * FILTERS, generator=torch.Generator().manual_seed(1))
    members = torch.tensor([[1, block(3, 3, 1)], [1, block(6, 3, 1)], [2, block(19, 0, 2)]])

    pools = pool_columns(maps, members)

    assert torch.equal(pools[0], torch.zeros(FILTERS))
    assert torch.equal(pools[1], maps[3:14, FILTERS : 2 * FILTERS].amax(0))
    assert torch.equal(pools[2], maps[19, 2 * FILTERS : 3 * FILTERS])
