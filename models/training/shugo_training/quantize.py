"""Makes an exported graph small and quick."""

import logging
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

LARGE_TABLE = 1_000_000


def shrink(source: Path, target: Path) -> None:
    model = onnx.load(source)
    quantize_tables(model.graph)
    logging.disable(logging.WARNING)  # It advises a pre-processing step for static shapes.
    # A 7-bit range keeps CPUs without VNNI from saturating, so that all give the same hints.
    quantize_dynamic(
        model,
        target,
        op_types_to_quantize=["MatMul", "LSTM"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )


def quantize_tables(graph: onnx.GraphProto) -> None:
    """Stores each large lookup table in int8, with a scale for each row."""
    tables = {t.name: t for t in graph.initializer if np.prod(t.dims) >= LARGE_TABLE}
    nodes = []
    for node in graph.node:
        if node.op_type != "Gather" or node.input[0] not in tables:
            nodes.append(node)
            continue
        (name, indexes), (output,) = node.input, node.output
        values = numpy_helper.to_array(tables[name])
        scales = np.maximum(np.abs(values).max(1, keepdims=True), 1e-8) / 127
        tables[name].CopyFrom(
            numpy_helper.from_array(np.round(values / scales).astype(np.int8), name)
        )
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
        nodes += [
            helper.make_node("Gather", [name, indexes], [f"{name}.int8"]),
            helper.make_node("Gather", [f"{name}.scales", indexes], [f"{name}.scale"]),
            helper.make_node(
                "Cast", [f"{name}.int8"], [f"{name}.float"], to=onnx.TensorProto.FLOAT
            ),
            helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [output]),
        ]
    graph.CopyFrom(
        helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer)
    )


def restore_table(graph: onnx.GraphProto, name: str) -> NDArray[np.float32]:
    """The values of a table that `quantize_tables` stored, found by the last part of its name."""
    values, scales = (
        next(numpy_helper.to_array(t) for t in graph.initializer if t.name.endswith(ending))
        for ending in (f".{name}", f".{name}.scales")
    )
    return np.asarray(values * scales, np.float32)


def restore_layers(graph: onnx.GraphProto) -> dict[str, NDArray[np.float32]]:
    """The weights of an encoder's layers, by their names in PyTorch, as int8 has rounded them."""
    stored = {t.name.removeprefix("inner."): numpy_helper.to_array(t) for t in graph.initializer}
    layers = {name: values for name, values in stored.items() if name.startswith("layers.")}
    weights = {n: values.copy() for n, values in layers.items() if n.endswith(("weight", "bias"))}
    for name in (n.removesuffix("_quantized") for n in layers if n.endswith("_quantized")):
        weights[name] = (layers[f"{name}_quantized"] * layers[f"{name}_scale"]).T
    return weights
