"""Between the window's pixels and the stage's units, on a screen that may be mounted sideways."""

from dataclasses import dataclass
from functools import cached_property

from kidsplay.flow.ports import Pixels
from kidsplay.ui.kit.geometry import Box, Frame, Point


def _turned(point: Point, quarters: int) -> Point:
    """A point of the unit square, after that many quarter turns clockwise."""
    x, y = point
    for _ in range(quarters % 4):
        x, y = 1 - y, x
    return x, y


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    rotation: int = 0  # of the picture, in degrees clockwise
    touch_matrix: tuple[float, ...] = (1, 0, 0, 0, 1, 0)

    @cached_property
    def frame(self) -> Frame:
        width, height = (self.height, self.width) if self.rotation % 180 else (self.width, self.height)
        return Frame.of_window(max(width, 1), max(height, 1))

    @property
    def origin(self) -> Point:
        """The pixel at the frame's top left corner."""
        return self.pixel((0, 0))

    def touched(self, across: float, down: float) -> Point:
        """The units under a touch, given as shares of the window from its top left."""
        a, b, c, d, e, f = self.touch_matrix
        calibrated = a * across + b * down + c, d * across + e * down + f
        return self.frame.whole.at(*_turned(calibrated, -self.rotation // 90))

    def same_spots(self, before: "Viewport", point: Point) -> list[Point]:
        """Where a finger may now be that has not moved from `point`. No system says which way it turned."""
        (x, y), shares = before.pixel(point), before.frame.whole.shares(point)
        turned = (_turned(shares, quarters) for quarters in range(4))
        resized = x / max(self.width, 1), y / max(self.height, 1)
        return [self.frame.whole.at(*_turned(each, -self.rotation // 90)) for each in (resized, *turned)]

    def pixels(self, box: Box) -> Pixels:
        (x1, y1), (x2, y2) = self.pixel((box.x, box.y)), self.pixel((box.right, box.bottom))
        return round(min(x1, x2)), round(min(y1, y2)), round(abs(x2 - x1)), round(abs(y2 - y1))

    def pixel(self, point: Point) -> Point:
        x, y = _turned((point[0] / self.frame.width, point[1] / self.frame.height), self.rotation // 90)
        return x * self.width, y * self.height
