"""Replaces the outputs of an `.ort` model, since ONNX Runtime gives no value that is not listed as one.

The format is a FlatBuffer. Its library cannot change a vector's length, so the list is patched by hand:
https://flatbuffers.dev/internals/ explains the offsets and the vtables.
"""

import struct
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# The numbers of the fields in ONNX Runtime's schema, ort.fbs.
SESSION_MODEL, MODEL_GRAPH, GRAPH_OUTPUTS = 1, 7, 6
OFFSET = struct.Struct("<I")  # also the form of a length


def with_outputs(path: Path, names: Sequence[str]) -> NDArray[np.uint8]:
    """A copy of the model with these values as its outputs."""
    data = bytearray(path.read_bytes())
    session = _follow(data, 0)
    model = _follow(data, _field(data, session, SESSION_MODEL))
    graph = _follow(data, _field(data, model, MODEL_GRAPH))
    # An offset points only forward, so the list goes at the end, and its strings after it.
    slots = _append(data, _field(data, graph, GRAPH_OUTPUTS), len(names), bytes(OFFSET.size * len(names)))
    for index, name in enumerate(map(str.encode, names)):
        _append(data, slots + OFFSET.size * index, len(name), name + b"\0")
    return np.frombuffer(data, np.uint8)


def _follow(data: bytearray, offset_at: int) -> int:
    return offset_at + int(OFFSET.unpack_from(data, offset_at)[0])


def _field(data: bytearray, table: int, number: int) -> int:
    vtable = table - struct.unpack_from("<i", data, table)[0]
    return table + int(struct.unpack_from("<H", data, vtable + 4 + 2 * number)[0])


def _append(data: bytearray, offset_at: int, length: int, content: bytes) -> int:
    """Adds a vector or string, points the offset at `offset_at` to it, and returns where its content is."""
    data.extend(bytes(-len(data) % OFFSET.size))
    OFFSET.pack_into(data, offset_at, len(data) - offset_at)
    data.extend(OFFSET.pack(length) + content)
    return len(data) - len(content)
