"""Fitting the network with Adam, to coordinates (squared error) and classes (cross-entropy)."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .lstm import Pass, Weights

# The first outputs are x and y; the rest score the classes.
COORDINATES = 2

# High for Adam, as there are only seconds to train in. It falls to zero along a cosine.
LEARNING_RATE = 0.01
_MOMENTUM, _SQUARE_MOMENTUM = 0.9, 0.99


class Batch(NamedTuple):
    """Sequences with the truth at every step.

    `sequences` is [steps, features, batch]; `xy` is [steps, 2, batch], NaN where unknown;
    `classes` is [steps, batch].
    """

    sequences: Floats
    xy: Floats
    classes: Ints


def softmax(scores: Floats, axis: int) -> Floats:
    """Turn scores into probabilities along an axis."""
    odds: Floats = np.exp(scores - scores.max(axis, keepdims=True))
    odds /= odds.sum(axis, keepdims=True)
    return odds


def loss_and_gradients(weights: Weights, batch: Batch) -> tuple[float, Weights]:
    """Return the squared error plus the cross-entropy, averaged over steps, and its gradients."""
    forward = Pass(weights, batch.sequences)
    miss = np.where(np.isnan(batch.xy), 0, forward.outputs[:, :COORDINATES] - batch.xy)
    chances = softmax(forward.outputs[:, COORDINATES:], axis=1)
    steps, columns = np.indices(batch.classes.shape, sparse=True)
    truth = steps, batch.classes, columns
    loss = np.square(miss).sum() - np.log(chances[truth] + 1e-30).sum()
    chances[truth] -= 1
    d_outputs = np.concatenate([2 * miss, chances], axis=1) / batch.classes.size
    return float(loss) / batch.classes.size, forward.gradients(d_outputs)


def fit(
    weights: Weights,
    draw: Callable[[], Batch],
    iterations: int,
    progress: Callable[[float], None] | None = None,
) -> None:
    """Improve `weights` in place, with a batch from `draw` at each iteration."""
    means = [np.zeros_like(layer) for layer in weights]
    squares = [np.zeros_like(layer) for layer in weights]
    for done in range(1, iterations + 1):
        _, gradients = loss_and_gradients(weights, draw())
        rate = LEARNING_RATE * (1 + math.cos(math.pi * done / iterations)) / 2
        rate *= math.sqrt(1 - _SQUARE_MOMENTUM**done) / (1 - _MOMENTUM**done)
        for layer, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SQUARE_MOMENTUM) * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)
        if progress and done % 50 == 0:
            progress(done / iterations)
