"""Reads the constants of an `.onnx` model, which is a protocol buffer."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from kidsplay.hearing.networks.layers import Floats

# The numbers of the fields in onnx.proto.
MODEL_GRAPH, GRAPH_NODE, NODE_ATTRIBUTE = 7, 1, 5
ATTRIBUTE_NAME, ATTRIBUTE_TENSOR, ATTRIBUTE_GRAPH = 1, 5, 6
TENSOR_SHAPE, TENSOR_TYPE, TENSOR_NAME, TENSOR_DATA = 1, 2, 8, 9
FLOAT = 1
# How a field is stored.
NUMBER, BYTES, FIXED_SIZES = 0, 2, {1: 8, 5: 4}


def _number(message: memoryview, at: int) -> tuple[int, int]:
    """The number that starts at `at`, seven bits to a byte, and where it ends."""
    value, shift = 0, 0
    while message[at] >= 128:
        value, shift, at = value | (message[at] - 128) << shift, shift + 7, at + 1
    return value | message[at] << shift, at + 1


def _fields(message: memoryview, wanted: int) -> Iterator[memoryview]:
    at = 0
    while at < len(message):
        key, start = _number(message, at)
        field, stored_as = divmod(key, 8)
        if stored_as == NUMBER:
            at = _number(message, start)[1]
        elif stored_as == BYTES:
            size, start = _number(message, start)
            at = start + size
        else:
            at = start + FIXED_SIZES[stored_as]
        if field == wanted:
            yield message[start:at]


def _numbers(message: memoryview, wanted: int) -> list[int]:
    return [_number(field, 0)[0] for field in _fields(message, wanted)]


def _bytes(message: memoryview, wanted: int) -> bytes:
    return b"".join(_fields(message, wanted))


def _attributes(holder: memoryview, graph_field: int) -> Iterator[memoryview]:
    for graph in _fields(holder, graph_field):
        for node in _fields(graph, GRAPH_NODE):
            yield from _fields(node, NODE_ATTRIBUTE)


def read_branch(path: Path, branch: str) -> dict[str, Floats]:
    """The float constants in one branch of the model's outermost "if". Raises OSError or LookupError."""
    constants = {}
    for outer in _attributes(memoryview(path.read_bytes()), MODEL_GRAPH):
        if _bytes(outer, ATTRIBUTE_NAME) != branch.encode():
            continue
        for attribute in _attributes(outer, ATTRIBUTE_GRAPH):
            for tensor in _fields(attribute, ATTRIBUTE_TENSOR):
                if _numbers(tensor, TENSOR_TYPE) == [FLOAT] and (data := _bytes(tensor, TENSOR_DATA)):
                    values = np.frombuffer(data, np.float32).reshape(_numbers(tensor, TENSOR_SHAPE))
                    constants[_bytes(tensor, TENSOR_NAME).decode()] = values
    return constants
