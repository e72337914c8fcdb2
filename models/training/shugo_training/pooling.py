"""Gathering and pooling, in forms that train quickly and export to ONNX."""

from typing import cast

import torch
from torch import Tensor
from torch.nn import functional

from .settings import BLOCK_LEVELS, FILTERS


def rows(table: Tensor, indexes: Tensor) -> Tensor:
    """`table[indexes]`, with a much quicker backward pass."""
    return table.index_select(0, indexes.flatten()).reshape(*indexes.shape, table.shape[1])


def max_by_group(values: Tensor, groups: Tensor, count: int) -> Tensor:
    """The maximum of each group's rows, which must not be negative; zero for an empty group."""
    empty = values.new_zeros(count, values.shape[1])
    if torch.onnx.is_in_onnx_export():  # by rows, which is quicker there but slower to train
        return empty.index_reduce(0, groups, values, "amax")
    return empty.scatter_reduce(0, groups[:, None].expand_as(values), values, "amax")


def pool_columns(maps: Tensor, members: Tensor) -> Tensor:
    """Max-pools every column at once: [phrase, set * filter] to [pool, filter].

    Each phrase gets the maximum over the next 1, 2, 4 … phrases. Any run of phrases is then two
    such blocks, so a column costs the same however long it is.
    """
    levels = [maps]
    for level in range(BLOCK_LEVELS - 1):
        ahead = functional.pad(levels[-1], (0, 0, 0, 2**level))[2**level :]
        levels.append(torch.maximum(levels[-1], ahead))
    blocks = torch.stack(levels, 1).reshape(-1, FILTERS)
    pools = members[:, 0]
    count = cast(int, pools[-1] + 1)  # kept a tensor, so that the export does not fix it
    return max_by_group(rows(blocks, members[:, 1]), pools, count)
