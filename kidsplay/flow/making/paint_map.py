"""Which paint shows where on a finger painting: coarsely, and with no graphics card.

The paper is a grid of cells, and a set of cells is one integer with a bit for each. So Python moves or
intersects a whole region in one operation.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from kidsplay.core.artwork import NO_PAINT, PAPER, Place, Stroke
from kidsplay.teaching.paints import painted_over

Cells = int

CELL = 4  # in the paper's units
_MARGIN = 32  # cells around the paper, so that no disc reaches into another row
_ROW = PAPER[0] // CELL + _MARGIN
_ORIGIN = _MARGIN * _ROW + _MARGIN


def bit_of(x: float, y: float) -> int:
    return _ORIGIN + int(y // CELL) * _ROW + int(x // CELL)


def first_place(cells: Cells) -> Place:
    """The middle of the top left one."""
    row, column = divmod((cells & -cells).bit_length() - 1 - _ORIGIN, _ROW)
    return column * CELL + CELL // 2, row * CELL + CELL // 2


def disc(x: float, y: float, radius: int) -> Cells:
    return _disc_at_origin(radius) << (bit_of(x, y) - _ORIGIN)


def shrunk(cells: Cells) -> Cells:
    """Without those on its edge."""
    return cells & cells << 1 & cells >> 1 & cells << _ROW & cells >> _ROW


@cache
def _disc_at_origin(radius: int) -> Cells:
    steps = range(-(radius // CELL) * CELL, radius + 1, CELL)
    return sum(1 << bit_of(x, y) for x in steps for y in steps if math.hypot(x, y) <= radius)


WHOLE_PAPER: Cells = sum((2 ** (PAPER[0] // CELL) - 1) << bit_of(0, y) for y in range(0, PAPER[1], CELL))


def places_between(
    start: tuple[float, float], end: tuple[float, float], step: float
) -> Iterator[tuple[float, float]]:
    """At most `step` apart. The end is among them, and the start is not."""
    count = math.ceil(math.dist(start, end) / step)
    for each in range(1, count + 1):
        yield start[0] + (end[0] - start[0]) * each / count, start[1] + (end[1] - start[1]) * each / count


def _cells_of(stroke: Stroke) -> Cells:
    cells = disc(*stroke.points[0], stroke.radius)
    for start, end in pairwise(stroke.points):
        for place in places_between(start, end, stroke.radius * 0.7):
            cells |= disc(*place, stroke.radius)
    return cells


class PaintMap:
    """It mixes by the same rule as the shaders in `ui/making/stroke_shaders.py`."""

    def __init__(self) -> None:
        self._wipe()

    @property
    def shown(self) -> dict[str, Cells]:
        return {paint: cells for paint, cells in self._shown.items() if cells and paint != NO_PAINT}

    def follow(self, strokes: tuple[Stroke, ...]) -> None:
        """Only what was added since the last time is worked out, unless something was taken back."""
        if strokes[: len(self._strokes)] != self._strokes:
            self._wipe()
        for stroke in strokes[len(self._strokes) :]:
            self.add(stroke)

    def add(self, stroke: Stroke) -> dict[str, Cells]:
        """What it went over, but for where its own paint was the last."""
        cells, paint = _cells_of(stroke), stroke.paint
        fresh = cells & ~self._last[paint] if stroke.mixes else cells
        under = {old: both for old, each in self._shown.items() if (both := each & fresh)}
        for old, both in under.items():
            self._shown[old] ^= both
            self._shown[painted_over(old, paint) if stroke.mixes else paint] |= both
        for old in self._last:
            self._last[old] &= ~cells
        self._last[paint] |= cells
        self._strokes += (stroke,)
        return under

    def _wipe(self) -> None:
        self._strokes: tuple[Stroke, ...] = ()
        self._shown = defaultdict(int, {NO_PAINT: WHOLE_PAPER})
        self._last: defaultdict[str, Cells] = defaultdict(int)
