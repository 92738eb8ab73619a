import sys

import numpy as np
import pytest
import tflite
from ai_edge_litert.interpreter import Interpreter

from custom_components.roomprint.engine import tflite_file
from custom_components.roomprint.engine.lstm import Pass, Weights, predict
from custom_components.roomprint.engine.lstm_training import Batch, fit, loss_and_gradients

STEPS, FEATURES, CLASSES, BATCH = 6, 5, 3, 4


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def weights(rng):
    return Weights.random(FEATURES, 2 + CLASSES, rng)


@pytest.fixture
def sequences(rng):
    return rng.normal(size=(STEPS, FEATURES, BATCH))


def test_gradients_match_finite_differences(weights, sequences, rng):
    weights = Weights(*(layer.astype(float) for layer in weights))
    xy = rng.normal(size=(STEPS, 2, BATCH))
    xy[:, :, 0] = np.nan
    batch = Batch(sequences, xy, rng.integers(CLASSES, size=(STEPS, BATCH)))
    _, gradients = loss_and_gradients(weights, batch)

    for layer, gradient in zip(weights, gradients, strict=True):
        for row in range(len(layer)):
            for column in (rng.integers(layer.shape[1]), -1):
                layer[row, column] += 1e-6
                above, _ = loss_and_gradients(weights, batch)
                layer[row, column] -= 2e-6
                below, _ = loss_and_gradients(weights, batch)
                layer[row, column] += 1e-6
                assert gradient[row, column] == pytest.approx((above - below) / 2e-6, abs=1e-7)


def test_prediction_is_the_last_step_of_the_training_pass(weights, sequences):
    expected = Pass(weights, sequences).outputs[-1]
    np.testing.assert_allclose(predict(weights, sequences), expected, atol=1e-6)


def test_learns_to_recall_the_first_step(weights, rng):
    def draw():
        sequences = rng.normal(size=(STEPS, FEATURES, 32)).astype(np.float32)
        sequences[1:] *= 0.1
        first = np.broadcast_to(sequences[0], sequences.shape)
        return Batch(sequences, first[:, :2], first[:, 2:].argmax(1))

    fit(weights, draw, 300)
    batch = draw()
    outputs = predict(weights, batch.sequences)
    assert outputs.dtype == np.float32
    assert np.abs(outputs[:2] - batch.xy[-1]).mean() < 0.2
    assert np.mean(outputs[2:].argmax(0) == batch.classes[-1]) > 0.8


def test_file_is_a_standard_model(weights):
    content = tflite_file.to_tflite(weights, STEPS)
    model = tflite.Model.GetRootAs(content)
    assert [tflite.opcode2name(model.OperatorCodes(i).BuiltinCode()) for i in range(4)] == [
        "UNIDIRECTIONAL_SEQUENCE_LSTM",
        "STRIDED_SLICE",
        "FULLY_CONNECTED",
        "FULLY_CONNECTED",
    ]
    (window,) = Interpreter(model_content=content).get_input_details()
    assert list(window["shape"]) == [1, STEPS, FEATURES]


def test_litert_gives_the_same_as_numpy(weights, sequences):
    run = tflite_file.runner(weights, STEPS)
    assert isinstance(run, tflite_file.LiteRunner)
    for _ in range(2):
        np.testing.assert_allclose(run(sequences), predict(weights, sequences), atol=1e-5)


def test_runs_without_litert_or_the_writer(weights, sequences, monkeypatch):
    for module in ("ai_edge_litert", "tflite", "flatbuffers"):
        monkeypatch.setitem(sys.modules, module, None)
    run = tflite_file.runner(weights, STEPS)
    np.testing.assert_array_equal(run(sequences), predict(weights, sequences))
