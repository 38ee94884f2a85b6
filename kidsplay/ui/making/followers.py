"""What one finger does from landing to lifting: carry something, or draw."""

import math
from collections.abc import Callable

from kidsplay.core.artwork import Place, Stroke, on_paper
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.making.strokes import PaintedPaper

LEAST_CARRY = 24  # a finger that only rests still trembles
STEP = 8  # between a stroke's points
# A longer scribble is handed in piece by piece, so that little is lost in a power cut.
MOST_POINTS = 160


class Carry:
    """Nothing happens unless the finger moves: the touch itself was already a tap.

    `drop` is told where the load is, and whether the child let go of it there on purpose.
    """

    def __init__(
        self, start: Point, pick_up: Callable[[], Node], drop: Callable[[Point, bool], None]
    ) -> None:
        self._start, self._pick_up, self._drop = start, pick_up, drop
        self._load: Node | None = None

    def move(self, point: Point) -> None:
        if self._load is None and math.dist(self._start, point) > LEAST_CARRY:
            self._load = self._pick_up()
        if self._load:
            self._load.at = point

    def jump(self, point: Point) -> None:
        self._start = point
        self.move(point)

    def lift(self, point: Point) -> None:
        self.move(point)
        self._put_down(on_purpose=True)

    def cancel(self) -> None:
        self._put_down(on_purpose=False)

    def _put_down(self, on_purpose: bool) -> None:
        if self._load:
            self._load.dispose()
            self._drop(self._load.at, on_purpose)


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
        self._points: list[Place] = []  # none between a jump and the finger's next move on the paper
        self._begin(on_paper(*place_of(start)))

    def move(self, point: Point) -> None:
        exact = self._place_of(point)
        place = on_paper(*exact)
        if not self._points:
            if math.dist(place, exact) < 1:
                self._begin(place)
        elif math.dist(place, self._points[-1]) >= STEP:
            self._points.append(place)
            if len(self._points) == MOST_POINTS:
                whole, self._points = self._stroke(), [place]
                self._hand_in(whole)
            if self._points:  # or that has filled the paper, and ended this
                self._wet.hold([self._stroke()])

    def jump(self, point: Point) -> None:
        self.cancel()  # or a line would join the two places

    def lift(self, point: Point) -> None:
        if self._points:
            self.move(point)
        self.cancel()

    def cancel(self) -> None:
        if self._points:
            stroke, self._points = self._stroke(), []
            self._paper.dry(self._wet)
            self._hand_in(stroke)

    def _begin(self, place: Place) -> None:
        self._points = [place]
        self._wet = self._paper.wet_stroke(self._stroke())

    def _stroke(self) -> Stroke:
        return Stroke(self._paint, tuple(self._points))
