import numpy as np
import torch
from torch.nn.functional import conv1d, pad

from shugo_training.paper.convolution import WIDEST, WIDTHS, Convolution
from shugo_training.paper.network import Network
from shugo_training.paper.pairs import Columns, Pairs
from shugo_training.paper.train import plan_epoch

SEQUENCES = [[1, 2, 3, 4, 5, 6, 2], [], [3], [2, 3, 4], [0, 0, 1]]


def columns_of(sequences):
    lengths = np.array([len(words) for words in sequences])
    words = np.array([word for sequence in sequences for word in sequence])
    return Columns(words, lengths.cumsum() - lengths, lengths)


def convolve_plainly(convolution, vectors, words):
    """Section 3.2 word for word, on one zero-padded column."""
    text = pad(vectors[words].T, (WIDEST, WIDEST))
    pooled = [
        conv1d(text, weight.view(width, convolution.filters, -1).permute(1, 2, 0), bias)
        .relu()
        .amax(1)
        for width, weight, bias in zip(
            WIDTHS, convolution.weights, convolution.bias.chunk(len(WIDTHS)), strict=True
        )
    ]
    return torch.cat(pooled)


def test_sharing_grams_gives_the_values_and_gradients_of_a_plain_convolution():
    torch.manual_seed(0)
    vectors, convolution = torch.randn(7, 6), Convolution(size=6, filters=4)
    for parameter in convolution.parameters():
        torch.nn.init.normal_(parameter)
    shared = convolution(vectors, columns_of(SEQUENCES))
    plain = torch.stack([convolve_plainly(convolution, vectors, words) for words in SEQUENCES])

    torch.testing.assert_close(shared, plain)
    parameters = list(convolution.parameters())
    torch.testing.assert_close(
        *(torch.autograd.grad(pooled.square().sum(), parameters) for pooled in (shared, plain)),
        atol=1e-3,
        rtol=1e-4,
    )


def test_the_proposed_network_pools_3300_features_with_one_convolution_a_set():
    network = Network(["BASE", "SURFSEQ", "DEPTREE", "PREDCONTEXT"], torch.zeros(2, 300))
    assert network.output.in_features == 3300
    per_set = 100 * (3 + 4 + 5) * 300 + 300
    assert sum(parameter.numel() for parameter in network.sets.parameters()) == 4 * per_set


def test_a_round_of_epochs_takes_each_wrong_pair_once_and_each_right_one_every_time():
    labels = np.tile([1, 0, -1, 0], 6)
    directions = np.tile([0, 0, 0, 1], 6)
    pairs = Pairs(np.arange(6).repeat(4), directions, labels, np.empty(0), columns_of([[0]]))
    batches = [batch for epoch in range(3) for batch in plan_epoch(pairs, "anaphoric", epoch, 3)]
    assert np.bincount(np.concatenate(batches), minlength=24).tolist() == [3, 1, 0, 0] * 6
