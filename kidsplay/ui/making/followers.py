"""What one finger does from landing to lifting: carry something, draw, or scribble over a page."""

import math
from collections.abc import Callable
from itertools import groupby

from kidsplay.core.artwork import Place, Stroke, on_paper
from kidsplay.flow.artworks.pages import Page, Part
from kidsplay.flow.making.paint_map import places_between
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.making.strokes import PaintedPaper

LEAST_CARRY = 24  # a finger that only rests still trembles
STEP = 8  # between a stroke's points
# A longer scribble is handed in piece by piece, so that little is lost in a power cut.
MOST_POINTS = 160
# Through a part, before a scribble fills it. A finger that only grazes the outline does not.
LEAST_CROSSING = 8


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
        stroke_of: Callable[[tuple[Place, ...]], Stroke],
        start: Point,
        place_of: Callable[[Point], Point],
        hand_in: Callable[[Stroke], None],
    ) -> None:
        self._paper, self._stroke_of, self._place_of, self._hand_in = paper, stroke_of, place_of, hand_in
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
        return self._stroke_of(tuple(self._points))


class Sweeping:
    """Hands in each part of a page that the finger crosses, once. Its landing was already a tap."""

    def __init__(
        self,
        page: Page,
        start: Point,
        place_of: Callable[[Point], Point],
        hand_in: Callable[[tuple[Part, ...], Point], None],
    ) -> None:
        self._page, self._place_of, self._hand_in = page, place_of, hand_in
        self._last: Point | None = place_of(start)  # none between a jump and the finger's next move
        self._moving = False
        self._crossed = {page.part_meant(place_of(start))}
        self._trail: list[Part] = []  # the part under each of the last units of its way

    def move(self, point: Point) -> None:
        place = self._place_of(point)
        last = self._last = self._last or place
        self._moving |= math.dist(last, place) > LEAST_CARRY
        if not self._moving:
            return
        way = [at for at in places_between(last, place, 1) if math.dist(at, on_paper(*at)) < 1]
        self._last, self._trail = place, self._trail[-LEAST_CROSSING:] + self._page.parts_at(way)
        crossed = (part for part, run in groupby(self._trail) if len(list(run)) >= LEAST_CROSSING)
        if fresh := tuple(part for part in dict.fromkeys(crossed) if part not in self._crossed):
            self._crossed.update(fresh)
            self._hand_in(fresh, place)

    def jump(self, point: Point) -> None:
        self._last, self._moving, self._trail = None, False, []

    def lift(self, point: Point) -> None:
        self.move(point)

    def cancel(self) -> None:
        pass
