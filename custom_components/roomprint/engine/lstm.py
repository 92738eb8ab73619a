"""The paper's network: an LSTM of 32 units, a dense layer of 16 with ReLU, and a linear output.

Sequences are [steps, features, batch], so that each gate is one contiguous block. Every matrix
has its bias as its last column, and acts on inputs with a row of ones below them.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .arrays import Floats

UNITS = 32
DENSE_UNITS = 16

# The rows of one step's workspace. The order lets one multiplication serve two gates.
OUTPUT_GATE, INPUT_GATE, FORGET_GATE, CANDIDATE, _CELL = (
    slice(i * UNITS, (i + 1) * UNITS) for i in range(5)
)
_GATES = slice(0, 4 * UNITS)
_SIGMOIDS = slice(0, 3 * UNITS)
_INPUT_AND_FORGET = slice(UNITS, 3 * UNITS)
_CANDIDATE_AND_CELL = slice(3 * UNITS, 5 * UNITS)


class Weights(NamedTuple):
    """The three layers. `gates` acts on the last hidden state, then the features, then a one."""

    gates: Floats
    dense: Floats
    output: Floats

    @classmethod
    def random(cls, features: int, outputs: int, rng: np.random.Generator) -> Weights:
        """Return weights to start training from."""
        weights = cls(
            *(
                rng.normal(0, columns**-0.5, (rows, columns)).astype(np.float32)
                for rows, columns in layer_shapes(features, outputs)
            )
        )
        weights.gates[FORGET_GATE, -1] = 1  # Remembering by default lets gradients reach back.
        weights.dense[:, -1] = 0.1  # No ReLU starts dead.
        return weights

    @property
    def features(self) -> int:
        """The number of inputs at each step."""
        return int(self.gates.shape[1]) - UNITS - 1


def layer_shapes(features: int, outputs: int) -> tuple[tuple[int, int], ...]:
    """Return the shape of each matrix of `Weights`."""
    return (4 * UNITS, UNITS + features + 1), (DENSE_UNITS, UNITS + 1), (outputs, DENSE_UNITS + 1)


def predict(weights: Weights, sequences: Floats) -> Floats:
    """Return [outputs, batch] after the last step of `sequences`."""
    inputs, _ = _recur(weights.gates, sequences)
    dense = np.maximum(_apply(weights.dense, inputs[-1, :UNITS]), 0)
    return _apply(weights.output, dense)


class Pass:
    """A forward pass that gives `outputs`, [steps, outputs, batch], and can be differentiated."""

    def __init__(self, weights: Weights, sequences: Floats) -> None:
        self._weights = weights
        self._inputs, self._work = _recur(weights.gates, sequences)
        self._hidden = self._inputs[1:, :UNITS]
        self._dense = np.maximum(_apply(weights.dense, self._hidden), 0)
        self.outputs = _apply(weights.output, self._dense)

    def gradients(self, d_outputs: Floats) -> Weights:
        """Return a loss's gradient for each weight, given its gradient for each output."""
        d_dense = (self._weights.output[:, :-1].T @ d_outputs) * (self._dense > 0)
        d_gates = self._through_time(self._weights.dense[:, :-1].T @ d_dense)
        return Weights(
            _layer_gradient(d_gates, self._inputs[:-1, :-1]),
            _layer_gradient(d_dense, self._hidden),
            _layer_gradient(d_outputs, self._dense),
        )

    def _through_time(self, d_hidden: Floats) -> Floats:
        """Return the gradient at each gate before its activation, [steps, gates, batch]."""
        work = self._work[:-1]
        squashed = np.tanh(self._work[1:, _CELL])
        hidden_per_cell = work[:, OUTPUT_GATE] * (1 - squashed**2)

        # All that doesn't depend on later steps is done at once, leaving little for the loop.
        d_gates = np.empty_like(work[:, _GATES])
        d_gates[:, _SIGMOIDS] = work[:, _SIGMOIDS] * (1 - work[:, _SIGMOIDS])
        d_gates[:, OUTPUT_GATE] *= squashed
        d_gates[:, _INPUT_AND_FORGET] *= work[:, _CANDIDATE_AND_CELL]
        d_gates[:, CANDIDATE] = work[:, INPUT_GATE] * (1 - work[:, CANDIDATE] ** 2)

        recurrent = np.ascontiguousarray(self._weights.gates[:, :UNITS].T)
        by_gate = d_gates.reshape(len(work), 4, UNITS, -1)
        d_cell, from_later = np.zeros_like(d_hidden[:2])
        for step in reversed(range(len(work))):
            d_state = d_hidden[step] + from_later
            d_cell += d_state * hidden_per_cell[step]
            by_gate[step, 0] *= d_state
            by_gate[step, 1:] *= d_cell
            d_cell *= work[step, FORGET_GATE]
            from_later = recurrent @ d_gates[step]
        return d_gates


def _recur(gates: Floats, sequences: Floats) -> tuple[Floats, Floats]:
    """Return each step's input (hidden state, features, one) and its workspace (gates, cell).

    Both have an extra step, which holds the final hidden state and cell.
    """
    steps, _, batch = sequences.shape
    inputs = np.empty((steps + 1, gates.shape[1], batch), gates.dtype)
    work = np.empty((steps + 1, 5 * UNITS, batch), gates.dtype)
    inputs[0, :UNITS] = work[0, _CELL] = 0
    inputs[:-1, UNITS:-1] = sequences
    inputs[:, -1] = 1

    # sigmoid(z) = (1 + tanh(z / 2)) / 2, so one tanh serves all four gates.
    half = np.array(0.5, gates.dtype)
    halved = gates.copy()
    halved[_SIGMOIDS] *= half
    for step, now in enumerate(work[:-1]):
        activations, sigmoids, cell = now[_GATES], now[_SIGMOIDS], work[step + 1, _CELL]
        np.tanh(np.dot(halved, inputs[step], out=activations), out=activations)
        sigmoids *= half
        sigmoids += half
        parts = now[_INPUT_AND_FORGET] * now[_CANDIDATE_AND_CELL]
        np.add(parts[:UNITS], parts[UNITS:], out=cell)
        np.multiply(now[OUTPUT_GATE], np.tanh(cell), out=inputs[step + 1, :UNITS])
    return inputs, work


def _apply(layer: Floats, inputs: Floats) -> Floats:
    return layer[:, :-1] @ inputs + layer[:, -1:]


def _layer_gradient(d_outputs: Floats, inputs: Floats) -> Floats:
    by_input = (d_outputs @ inputs.transpose(0, 2, 1)).sum(0)
    return np.column_stack([by_input, d_outputs.sum(0).sum(1)])
