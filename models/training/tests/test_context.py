import pytest
import torch

from shugo_training.context import pool_by_entity


# The estimate of dev F has one axis fewer than the votes.
@pytest.mark.parametrize("axes", [(1, 1), (1, 3, 1)])
def test_each_mention_gets_the_share_of_its_whole_entity(axes):
    subjects = torch.tensor([0.1, 0.0, 0.0, 0.0, 0.2, 0.3, 0.4]).expand(*axes, -1)
    entities = torch.tensor([0, 1, 0]).expand(*axes[:-1], -1)

    pooled = pool_by_entity(subjects, entities)

    expected = torch.tensor([0.1, 0.0, 0.0, 0.0, 0.6, 0.3, 0.6]).expand(*axes, -1)
    assert torch.allclose(pooled, expected)
