"""Plain paper. Fingers draw on it, and a key or one switch draws a doodle."""

import math
from collections.abc import Callable
from dataclasses import replace

from kidsplay.core.artwork import MOST_POINTS, Place, Stroke, on_paper, points_in
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import line
from kidsplay.core.luck import roll
from kidsplay.flow.making.painting import Painting, name_of
from kidsplay.flow.making.scenes import AREAS, Gesture, Scribble

DOODLE_POINTS, DOODLE_RADIUS, DOODLE_STRAY = 72, 92, 24

# Each gives an angle and a distance from the middle, for a share of the way.
_DOODLES: tuple[Callable[[float], tuple[float, float]], ...] = (
    lambda share: (2 * math.tau * share, 0.05 + share),  # a snail shell
    lambda share: (math.tau * share, 0.78 + 0.27 * math.cos(5 * math.tau * share)),  # a flower
    lambda share: (math.tau * share, 0.85),  # a ring
    lambda share: (math.pi * share, 1.05 * math.cos(3 * math.pi * share)),  # a clover
)


class FingerPainting(Painting):
    def opening(self) -> Beats:
        return (beat(line("making.begin_fingers")),)

    def places(self, scanning: bool) -> tuple[Choice, ...]:
        return tuple(map(Choice, AREAS))

    def paper_hints(self) -> Beats:
        return (beat(line("making.draw"), cue=PointAt("area-2")),)

    def paint(self, gesture: Gesture) -> Beats:
        strokes = self.work.artwork.strokes
        if isinstance(gesture, Scribble):
            stroke = gesture.stroke
        else:
            assert isinstance(gesture, Answer)
            stroke = Stroke(self.brush, _doodle(AREAS[gesture.command], len(strokes)))
        if points_in(strokes) < MOST_POINTS:
            self.work.change(replace(self.work.artwork, strokes=(*strokes, stroke)))
        self.full = points_in(self.work.artwork.strokes) >= MOST_POINTS
        # A paint was named when it was picked. Naming it at every stroke would keep the ear shut.
        return (beat(name_of(stroke.paint)),) if isinstance(gesture, Answer) else ()


def _doodle(middle: Place, number: int) -> tuple[Place, ...]:
    x, y = (at + roll(number, at, 2 * DOODLE_STRAY) - DOODLE_STRAY for at in middle)
    shape, tilt = _DOODLES[number % len(_DOODLES)], roll(number, "tilt", 7)
    return tuple(
        on_paper(
            x + DOODLE_RADIUS * far * math.cos(angle + tilt), y + DOODLE_RADIUS * far * math.sin(angle + tilt)
        )
        for angle, far in (shape(step / DOODLE_POINTS) for step in range(DOODLE_POINTS + 1))
    )
