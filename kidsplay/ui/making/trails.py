"""What one finger does from landing to lifting: carry something, or draw."""

import math
from collections.abc import Callable

from kidsplay.core.artwork import Stroke, on_paper
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.making.strokes import PaintedPaper

LEAST_CARRY = 24  # a finger that only rests still trembles
STEP = 8  # between a stroke's points
# A longer scribble is handed in piece by piece, so that little is lost if home is pressed meanwhile.
MOST_POINTS = 160


class Carry:
    """Nothing happens unless the finger moves: the touch itself was already a tap."""

    def __init__(self, start: Point, pick_up: Callable[[], Node], drop: Callable[[Point], None]) -> None:
        self._start, self._pick_up, self._drop = start, pick_up, drop
        self._load: Node | None = None

    def move(self, point: Point) -> None:
        if self._load is None and math.dist(self._start, point) > LEAST_CARRY:
            self._load = self._pick_up()
        if self._load:
            self._load.at = point

    def lift(self, point: Point) -> None:
        self.move(point)
        if self._load:
            self._load.dispose()
            self._drop(point)


class Drawing:
    def __init__(
        self,
        paper: PaintedPaper,
        paint: str,
        start: Point,
        place_of: Callable[[Point], Point],
        hand_in: Callable[[Stroke], None],
    ) -> None:
        self._paper, self._paint, self._place_of, self._hand_in = paper, paint, place_of, hand_in
        self._points = [on_paper(*place_of(start))]
        self._smear = paper.wet_stroke(paint, self._points[0])

    def move(self, point: Point) -> None:
        place = on_paper(*self._place_of(point))
        if math.dist(place, self._points[-1]) >= STEP:
            self._points.append(place)
            if len(self._points) == MOST_POINTS:
                whole, self._points = self._points, [place]
                self._hand_in(Stroke(self._paint, tuple(whole)))
            self._smear.trace(self._points)

    def lift(self, point: Point) -> None:
        self.move(point)
        self._paper.dry(self._smear)
        self._hand_in(Stroke(self._paint, tuple(self._points)))
