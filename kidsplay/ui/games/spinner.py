"""A spinner whose arrow ticks, slows down and stops on the sector that the rules chose."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kivy.graphics import Color as Paint
from kivy.graphics import Ellipse

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, WHITE, Color
from kidsplay.ui.kit.sprites import Panel, Sprite

SIZE, RADIUS = 512, 232
WIND_UP_SECONDS, SPIN_SECONDS = 0.15, 1.05
FLICK_DISTANCE = 14


@dataclass(frozen=True)
class Sector:
    key: str
    color: Color
    picture: Callable[[], Node]


class Spinner(Node):
    def __init__(self, command: str, play_sound: Callable[[str], None]) -> None:
        super().__init__(SIZE)
        self.command, self._play_sound = command, play_sound
        self._keys: tuple[str, ...] = ()
        self._pictures: list[Node] = []
        self._laps = 2
        self._face = self.add(Node())
        self.add(Sprite("bears/spinner-rim", SIZE))
        self._arrow = self.add(Sprite("bears/spinner-arrow", SIZE * 0.88))
        self._glow = Sprite("ui/ring", 190, GOLD)

    @property
    def pointing_at(self) -> str:
        return self._keys[self._sector_at(self._arrow.angle)]

    @property
    def result(self) -> Node:
        """The picture that the arrow points at."""
        return self._pictures[self._sector_at(self._arrow.angle)]

    def set_sectors(self, sectors: Sequence[Sector]) -> None:
        self._glow.remove()
        if (keys := tuple(sector.key for sector in sectors)) == self._keys:
            return
        self._keys, width = keys, 360 / len(keys)
        self._face.clear()
        wedges = self._face.add(Node())
        for index, sector in enumerate(sectors):
            wedges.canvas.add(Paint(*sector.color))
            start = (index - 0.5) * width
            corner, size = (-RADIUS, -RADIUS), (2 * RADIUS, 2 * RADIUS)
            # The rim hides the corners. Kivy's own 180 slivers a wedge are slow to draw in software.
            angles = {"angle_start": start, "angle_end": start + width}
            wedges.canvas.add(Ellipse(pos=corner, size=size, segments=math.ceil(width / 12), **angles))
        for index in range(len(keys) if len(keys) > 1 else 0):
            spoke = self._face.add(Panel(8, RADIUS, WHITE), _on_circle((index + 0.5) * width, RADIUS / 2))
            spoke.angle = (index + 0.5) * width
        self._pictures = [
            self._face.add(sector.picture(), _on_circle(index * width, 166))
            for index, sector in enumerate(sectors)
        ]

    def flick(self, start: Point, end: Point) -> None:
        """Sets which way the arrow goes and how many laps it makes, never where it stops."""
        box = self.bounds()
        if box.distance(start) == 0 and (length := math.dist(start, end)) > FLICK_DISTANCE:
            x, y = start[0] - box.center[0], start[1] - box.center[1]
            clockwise = x * (end[1] - start[1]) - y * (end[0] - start[0]) >= 0
            self._laps = min(4, 2 + int(length / 60)) * (1 if clockwise else -1)

    async def spin_to(self, key: str, seconds: float = SPIN_SECONDS) -> None:
        arrow, width = self._arrow, 360 / len(self._keys)
        index = random.choice([index for index, each in enumerate(self._keys) if each == key])
        await motion.tween(arrow, WIND_UP_SECONDS, angle=arrow.angle - 14)  # time for a tap to become a flick
        start, laps, self._laps = arrow.angle % 360, self._laps, 2
        end = (index + random.uniform(-0.15, 0.15)) * width + 360 * laps

        def draw(share: float) -> None:
            was, arrow.angle = arrow.angle, start + (end - start) * share
            if self._sector_at(was) != self._sector_at(arrow.angle):
                self._play_sound("tick")

        await motion.animate(seconds, draw, motion.slowing)
        self._face.add(self._glow, self._pictures[index].at)

    def _sector_at(self, angle: float) -> int:
        return round(angle * len(self._keys) / 360) % len(self._keys)


def _on_circle(degrees: float, radius: float) -> Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))
