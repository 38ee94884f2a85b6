"""Layout in units: the screen is always at least 1280x800 of them, or 800x1280, with y pointing down.

A "share", here and in all views, is a fraction from 0 to 1: of a box's side, or of an animation's time.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

Point = tuple[float, float]

LONG_SIDE, SHORT_SIDE = 1280, 800
TARGET = 112  # two centimeters on a ten-inch screen: the least that a child is asked to hit
MAIN_TARGET = 208
GAP = 14
CAPTION_HEIGHT = 76  # wrists rest here, so no button does
TALL_CAPTION_HEIGHT = 128  # in portrait, where a caption and a notice lie one above the other


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(center: Point, width: float, height: float) -> "Box":
        return Box(center[0] - width / 2, center[1] - height / 2, width, height)

    @staticmethod
    def around_all(boxes: Sequence["Box"]) -> "Box":
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.width * across, self.y + self.height * down

    def shares(self, point: Point) -> Point:
        """The inverse of `at`."""
        return (point[0] - self.x) / self.width, (point[1] - self.y) / self.height

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """By as much at the top and the bottom as at the sides, unless `ends` is given."""
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def toward(self, other: "Box", share: float) -> "Box":
        size = between((self.width, self.height), (other.width, other.height), share)
        return Box.around(between(self.center, other.center, share), *size)

    def split_right(self, width: float) -> tuple["Box", "Box"]:
        rest = self.width - width
        return Box(self.x, self.y, rest, self.height), Box(self.x + rest, self.y, width, self.height)

    def split_bottom(self, height: float) -> tuple["Box", "Box"]:
        rest = self.height - height
        return Box(self.x, self.y, self.width, rest), Box(self.x, self.y + rest, self.width, height)

    def split_left(self, width: float) -> tuple["Box", "Box"]:
        return self.split_right(self.width - width)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        return self.split_bottom(self.height - height)

    def without(self, hole: "Box") -> tuple["Box", ...]:
        """The four strips that are left."""
        return (
            Box(self.x, self.y, self.width, hole.y - self.y),
            Box(self.x, hole.bottom, self.width, self.bottom - hole.bottom),
            Box(self.x, hole.y, hole.x - self.x, hole.height),
            Box(hole.right, hole.y, self.right - hole.right, hole.height),
        )

    def contains(self, other: "Box") -> bool:
        return self.distance(other.at(0, 0)) == self.distance(other.at(1, 1)) == 0

    def distance(self, point: Point) -> float:
        """0 inside."""
        x, y = point
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def nearest(self, point: Point) -> Point:
        """Itself, if it is inside."""
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)

    def grid(self, count: int, largest: float, aspect: float = 1.0) -> list["Box"]:
        """`count` cells as large as fit, `aspect` times as tall as wide."""

        def width(columns: int) -> float:
            rows = math.ceil(count / columns)
            return min(largest, self.width / columns - GAP, (self.height / rows - GAP) / aspect)

        if count == 0:
            return []
        columns = best_columns(count, width)
        size = width(columns)
        centers = self.centers(count, columns, (size * 1.2 + GAP, size * aspect * 1.1 + GAP))
        return [Box.around(center, size, size * aspect) for center in centers]

    def centers(self, count: int, columns: int, pitch: Point) -> list[Point]:
        """Of `count` cells in centered rows, `pitch` apart or as far as fits."""
        rows = math.ceil(count / columns)
        across, down = min(pitch[0], self.width / columns), min(pitch[1], self.height / rows)
        x, y = self.center
        centers = []
        for row in range(rows):
            in_row, level = min(columns, count - row * columns), y + off_center(row, rows) * down
            centers += [(x + off_center(column, in_row) * across, level) for column in range(in_row)]
        return centers


def best_columns(count: int, score: Callable[[int], float]) -> int:
    """The number of columns with the best score, reduced until the rows are as even as can be."""
    rows = math.ceil(count / max(range(count, 0, -1), key=score))
    return math.ceil(count / rows)


@dataclass(frozen=True)
class Frame:
    """The screen in units, and the parts that every view shares."""

    width: float
    height: float
    pixels_per_unit: float = 1.0

    @staticmethod
    def of_window(width: int, height: int) -> "Frame":
        scale = max(min(max(width, height) / LONG_SIDE, min(width, height) / SHORT_SIDE), 0.01)
        return Frame(width / scale, height / scale, scale)

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def caption(self) -> Box:
        return self.whole.split_bottom(TALL_CAPTION_HEIGHT if self.portrait else CAPTION_HEIGHT)[1]

    @property
    def caption_and_notice(self) -> tuple[Box, Box]:
        """The two share the caption's band, so that a note for the adult covers nothing."""
        band = self.caption
        return band.split_bottom(CAPTION_HEIGHT) if self.portrait else band.split_right(band.width / 2)

    @cached_property
    def content(self) -> Box:
        """What the rail of controls and the caption leave to a view."""
        rail = TARGET + 2 * GAP
        left, top = (GAP, rail) if self.portrait else (rail, GAP)
        return Box(left, top, self.width - left - GAP, self.caption.y - top)

    def rail(self, slot: int) -> Point:
        along, across = GAP + TARGET / 2 + slot * (TARGET + GAP), GAP + TARGET / 2
        return (along, across) if self.portrait else (across, along)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def off_center(index: int, count: int) -> float:
    """How many places one of a row lies after the row's middle."""
    return index - (count - 1) / 2


def clearance(points: Sequence[Point]) -> float:
    """The side of the largest squares around these points that do not overlap."""
    gaps = (max(abs(x1 - x2), abs(y1 - y2)) for (x1, y1), (x2, y2) in combinations(points, 2))
    return min(gaps, default=math.inf)


def overlap(one: Box, other: Box) -> float:
    """The area that they share."""
    width = min(one.right, other.right) - max(one.x, other.x)
    return width * max(0.0, min(one.bottom, other.bottom) - max(one.y, other.y)) if width > 0 else 0.0
