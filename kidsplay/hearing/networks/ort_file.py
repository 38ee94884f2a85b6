"""An `.ort` model, which is a FlatBuffer: its weights, read without copying, and its outputs."""

import mmap
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# The places of the fields in onnxruntime's schema, ort.fbs.
SESSION_MODEL, MODEL_GRAPH = 1, 7
GRAPH_TENSORS, GRAPH_NODES, GRAPH_OUTPUTS = 0, 2, 6
NODE_NAME, NODE_INPUTS = 0, 8
TENSOR_NAME, TENSOR_SHAPE, TENSOR_TYPE, TENSOR_DATA = 0, 2, 3, 4
TYPES = {1: "<f4", 2: "u1"}


@dataclass(frozen=True)
class OrtModel:
    tensors: dict[str, NDArray[Any]]
    inputs: dict[str, list[str]]  # of each node


class _FlatBuffer:
    """Tables, vectors and strings are each known by their position in the file."""

    def __init__(self, data: mmap.mmap | bytearray) -> None:
        self.data = data

    def number(self, at: int, form: str = "<I") -> int:
        return int(struct.unpack_from(form, self.data, at)[0])

    def follow(self, at: int) -> int:
        return at + self.number(at)

    def field(self, table: int, place: int) -> int:
        layout = table - self.number(table, "<i")
        return table + self.number(layout + 4 + 2 * place, "<H")

    def child(self, table: int, place: int) -> int:
        return self.follow(self.field(table, place))

    def children(self, table: int, place: int) -> list[int]:
        vector = self.child(table, place)
        return [self.follow(vector + 4 + 4 * index) for index in range(self.number(vector))]

    def array(self, vector: int, kind: str) -> NDArray[Any]:
        return np.frombuffer(self.data, kind, self.number(vector), vector + 4)

    def text(self, string: int) -> str:
        return self.array(string, "u1").tobytes().decode()

    def graph(self) -> int:
        return self.child(self.child(self.follow(0), SESSION_MODEL), MODEL_GRAPH)

    def point(self, at: int, target: int) -> None:
        struct.pack_into("<I", self.data, at, target - at)


def read_ort(path: Path) -> OrtModel:
    """Raises OSError or ValueError."""
    with path.open("rb") as opened:
        file = _FlatBuffer(mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ))
    try:
        graph = file.graph()
        tensors = {}
        for tensor in file.children(graph, GRAPH_TENSORS):
            if kind := TYPES.get(file.number(file.field(tensor, TENSOR_TYPE))):
                shape = file.array(file.child(tensor, TENSOR_SHAPE), "<i8")
                values = file.array(file.child(tensor, TENSOR_DATA), "u1").view(kind)
                tensors[file.text(file.child(tensor, TENSOR_NAME))] = values.reshape(shape)
        inputs = {
            file.text(file.child(node, NODE_NAME)): list(map(file.text, file.children(node, NODE_INPUTS)))
            for node in file.children(graph, GRAPH_NODES)
        }
    except struct.error as error:
        raise ValueError("It points outside itself.") from error
    return OrtModel(tensors, inputs)


def with_outputs(path: Path, names: Sequence[str]) -> NDArray[np.uint8]:
    """A copy of the model with these values as its outputs."""
    data = bytearray(path.read_bytes())
    file = _FlatBuffer(data)

    def append(length: int, content: bytes) -> int:
        data.extend(bytes(-len(data) % 4))
        start = len(data)
        data.extend(struct.pack("<I", length) + content)
        return start

    # A FlatBuffer points only forward, so the list goes at the end, and its strings after it.
    vector = append(len(names), bytes(4 * len(names)))
    file.point(file.field(file.graph(), GRAPH_OUTPUTS), vector)
    for index, name in enumerate(map(str.encode, names)):
        file.point(vector + 4 + 4 * index, append(len(name), name + b"\0"))
    return np.frombuffer(data, np.uint8)
