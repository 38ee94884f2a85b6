"""Learn my voice: keeps a child's word as coarse encoder features, and compares new speech with them.

A voiceprint holds no sound. It is the direction of each encoder frame, in bytes, for every other frame.
"""

from collections.abc import Sequence

import numpy as np

from kidsplay.hearing.builtin.moonshine import LAYER_SIZE
from kidsplay.hearing.runtime.c_api import Floats

HEADER = b"KPV\x01"  # the last byte is the format version
MOST_FRAMES = 64
MOST_PRINTS_PER_WORD = 5  # bounds the time that a damaged record can cost; the game of copycat keeps three
_VALID_LENGTHS = range(LAYER_SIZE, (MOST_FRAMES + 1) * LAYER_SIZE, LAYER_SIZE)


def template(frames: Floats) -> Floats:
    """What is stored and compared: pairs of frames averaged, less their mean, as unit vectors."""
    pairs = frames[: len(frames) // 2 * 2].reshape(-1, 2, LAYER_SIZE).mean(axis=1)[:MOST_FRAMES]
    return _unit(pairs - pairs.mean(axis=0))


def pack(frames: Floats) -> bytes:
    scaled = frames * 127 / (np.abs(frames).max(axis=1, keepdims=True) + 1e-9)
    return HEADER + bytes(np.round(scaled).astype(np.int8).tobytes())


def unpack(prints: Sequence[bytes]) -> list[Floats]:
    """The latest of the prints that this release can read. Any others are passed over."""
    bodies = [stored.removeprefix(HEADER) for stored in prints if stored.startswith(HEADER)]
    whole = [body for body in bodies if len(body) in _VALID_LENGTHS][-MOST_PRINTS_PER_WORD:]
    return [_unit(np.frombuffer(body, np.int8).reshape(-1, LAYER_SIZE).astype(np.float32)) for body in whole]


def similarity(first: Floats, second: Floats) -> float:
    """The mean cosine similarity of two templates, at most 1, aligned by dynamic time warping."""
    costs = 1 - np.einsum("ik,jk->ij", first, second)  # faster than `@` on Android, which has no BLAS
    totals = np.cumsum(costs[0]) + costs[0, 0]
    for row in costs[1:]:
        arriving = totals + row
        arriving[1:] = np.minimum(arriving[1:], totals[:-1] + 2 * row[1:])
        # Steps along the row, all at once: the cheapest cell to have arrived at, plus the costs since.
        along = np.cumsum(row)
        totals = along + np.minimum.accumulate(arriving - along)
    return 1 - float(totals[-1]) / (len(first) + len(second))


def _unit(frames: Floats) -> Floats:
    return np.asarray(frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-9), np.float32)
