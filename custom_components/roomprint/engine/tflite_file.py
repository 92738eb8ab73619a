"""The network as a TensorFlow Lite file, and LiteRT to run it where that is installed.

LiteRT is native code that trusts its input. It is only ever given a file written here, a moment
before, from weights of known shape: never bytes that came from a disk.
"""

import importlib
import importlib.util
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from . import lstm
from .arrays import Floats
from .lstm import UNITS, Weights

_SCHEMA_VERSION = 3
_ABSENT = -1


def runner(weights: Weights, steps: int) -> Callable[[Floats], Floats]:
    """Return `lstm.predict` for these weights: by LiteRT if it is installed, else by numpy.

    This may import modules, so don't call it on an event loop.
    """
    if importlib.util.find_spec("ai_edge_litert") is None:
        return partial(lstm.predict, weights)
    return LiteRunner(weights, steps)


class LiteRunner:
    """Runs the weights' `.tflite` file in LiteRT."""

    def __init__(self, weights: Weights, steps: int) -> None:
        litert = importlib.import_module("ai_edge_litert.interpreter")
        self._interpreter = litert.Interpreter(
            model_content=to_tflite(weights, steps),
            num_threads=1,
            # The default delegate has no LSTM, and announces itself on stderr.
            experimental_op_resolver_type=litert.OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
        )
        self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._output = self._interpreter.get_output_details()[0]["index"]
        self._lock = threading.Lock()  # A replay may share the model with live tracking.

    def __call__(self, sequences: Floats) -> Floats:
        """Return [outputs, batch] after the last step of [steps, features, batch]."""
        windows = np.ascontiguousarray(sequences.transpose(2, 0, 1)[:, None], np.float32)
        with self._lock:
            outputs: Floats = np.concatenate([self._run(window) for window in windows])
        return outputs.T

    def _run(self, window: Floats) -> Any:
        self._interpreter.reset_all_variables()
        self._interpreter.set_tensor(self._input, window)
        self._interpreter.invoke()
        return self._interpreter.get_tensor(self._output)


def to_tflite(weights: Weights, steps: int) -> bytes:
    """Return a model from float32 [1, steps, features] to [1, outputs]."""
    graph = _Graph()
    window = graph.tensor("window", (1, steps, weights.features))
    hidden = _last_step(graph, _lstm_layer(graph, window, weights, steps), steps)
    dense = _dense_layer(graph, "dense", hidden, weights.dense, "RELU")
    return graph.finish(window, _dense_layer(graph, "output", dense, weights.output, "NONE"))


def _lstm_layer(graph: "_Graph", window: int, weights: Weights, steps: int) -> int:
    order = lstm.INPUT_GATE, lstm.FORGET_GATE, lstm.CANDIDATE, lstm.OUTPUT_GATE

    def per_gate(name: str, columns: slice | int) -> list[int]:
        return [
            graph.constant(f"lstm/{name}_{letter}", weights.gates[gate, columns])
            for letter, gate in zip("ifco", order, strict=True)
        ]

    inputs = [
        window,
        *per_gate("kernel", slice(UNITS, -1)),
        *per_gate("recurrent", slice(UNITS)),
        *[_ABSENT] * 3,  # peepholes
        *per_gate("bias", -1),
        *[_ABSENT] * 2,  # projection
        graph.tensor("lstm/hidden", (1, UNITS), IsVariable=True),
        graph.tensor("lstm/cell", (1, UNITS), IsVariable=True),
        *[_ABSENT] * 4,  # layer normalisation
    ]
    return graph.operator(
        "UNIDIRECTIONAL_SEQUENCE_LSTM",
        inputs,
        graph.tensor("lstm", (1, steps, UNITS)),
        "UnidirectionalSequenceLSTMOptions",
        FusedActivationFunction=graph.schema.ActivationFunctionType.TANH,
    )


def _last_step(graph: "_Graph", sequence: int, steps: int) -> int:
    limits = {"begin": (0, steps - 1, 0), "end": (1, steps, UNITS), "strides": (1, 1, 1)}
    inputs = [graph.constant(f"last/{name}", np.array(limit)) for name, limit in limits.items()]
    last = graph.tensor("last", (1, UNITS))
    return graph.operator(
        "STRIDED_SLICE", [sequence, *inputs], last, "StridedSliceOptions", ShrinkAxisMask=0b010
    )


def _dense_layer(graph: "_Graph", name: str, source: int, layer: Floats, activation: str) -> int:
    kernel = graph.constant(f"{name}/kernel", layer[:, :-1])
    bias = graph.constant(f"{name}/bias", layer[:, -1])
    return graph.operator(
        "FULLY_CONNECTED",
        [source, kernel, bias],
        graph.tensor(name, (1, len(layer))),
        "FullyConnectedOptions",
        FusedActivationFunction=getattr(graph.schema.ActivationFunctionType, activation),
    )


class _Graph:
    """Collects tensors and operators into a flatbuffer. Both are known by their index."""

    def __init__(self) -> None:
        self.schema = importlib.import_module("tflite")
        self._builder = importlib.import_module("flatbuffers").Builder()
        self._buffers = [self._table("Buffer")]  # By convention, buffer 0 is empty.
        self._tensors: list[int] = []
        self._operators: list[int] = []
        self._codes: list[int] = []

    def tensor(self, name: str, shape: Sequence[int], **fields: int) -> int:
        text = self._builder.CreateString(name)
        self._tensors.append(self._table("Tensor", Name=text, Shape=self._ints(shape), **fields))
        return len(self._tensors) - 1

    def constant(self, name: str, values: np.ndarray[Any, Any]) -> int:
        kinds = self.schema.TensorType
        dtype, kind = ("<i4", kinds.INT32) if values.dtype.kind == "i" else ("<f4", kinds.FLOAT32)
        data = values.astype(dtype).tobytes()
        self._builder.Prep(16, len(data))  # The schema asks for this alignment.
        self._buffers.append(self._table("Buffer", Data=self._builder.CreateByteVector(data)))
        return self.tensor(name, values.shape, Type=kind, Buffer=len(self._buffers) - 1)

    def operator(
        self, name: str, inputs: list[int], output: int, table: str, **options: int
    ) -> int:
        code = getattr(self.schema.BuiltinOperator, name)
        self._codes.append(
            self._table("OperatorCode", BuiltinCode=code, DeprecatedBuiltinCode=code, Version=1)
        )
        operator = self._table(
            "Operator",
            OpcodeIndex=len(self._codes) - 1,
            Inputs=self._ints(inputs),
            Outputs=self._ints([output]),
            BuiltinOptionsType=getattr(self.schema.BuiltinOptions, table),
            BuiltinOptions=self._table(table, **options),
        )
        self._operators.append(operator)
        return output

    def finish(self, first: int, last: int) -> bytes:
        subgraph = self._table(
            "SubGraph",
            Tensors=self._tables(self._tensors),
            Inputs=self._ints([first]),
            Outputs=self._ints([last]),
            Operators=self._tables(self._operators),
        )
        model = self._table(
            "Model",
            Version=_SCHEMA_VERSION,
            Description=self._builder.CreateString("Roomprint"),
            OperatorCodes=self._tables(self._codes),
            Subgraphs=self._tables([subgraph]),
            Buffers=self._tables(self._buffers),
        )
        self._builder.Finish(model, file_identifier=b"TFL3")
        return bytes(self._builder.Output())

    def _table(self, table: str, **fields: int) -> int:
        getattr(self.schema, f"{table}Start")(self._builder)
        for field, value in fields.items():
            getattr(self.schema, f"{table}Add{field}")(self._builder, value)
        return int(getattr(self.schema, f"{table}End")(self._builder))

    def _ints(self, values: Sequence[int]) -> int:
        return int(self._builder.CreateNumpyVector(np.array(values, np.int32)))

    def _tables(self, offsets: list[int]) -> int:
        self._builder.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            self._builder.PrependUOffsetTRelative(offset)
        return int(self._builder.EndVector())
