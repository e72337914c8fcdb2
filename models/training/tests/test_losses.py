import math

import pytest
import torch

from shugo_training.losses import surprise


def test_every_right_answer_is_credited_and_a_row_without_one_is_skipped():
    probabilities = torch.tensor([[0.5, 0.25, 0.25], [0.1, 0.1, 0.8]])
    right = torch.tensor([[True, True, False], [False, False, False]])

    assert surprise(probabilities.log(), right).item() == pytest.approx(-math.log(0.75))
