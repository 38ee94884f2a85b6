"""The map of a subject's lessons: a winding trail, the next stop shining, and stickers on those finished."""

import math
from collections.abc import Collection
from itertools import pairwise

from kidsplay.flow.lessons.map import GO_BACK, LATER, LessonMap, Stop
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import button_for
from kidsplay.ui.kit.geometry import Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, WHITE, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

STOP = 240
LARGEST = 230
NEXT, OPEN, CLOSED = 1.0, 0.8, 0.62  # of a stop's room
STONE, STONE_PITCH = 30, 36
SWAY = 0.07  # of a row's height, so that the trail winds
MIST = (0.86, 0.84, 0.9, 0.5)
BACK_SLOT = 3  # on the rail, where the pause button is elsewhere
THROBS = 6  # then it rests, and so can the screen


class StopNode(Node):
    def __init__(self, stop: Stop, is_next: bool) -> None:
        super().__init__(STOP)
        self.command = stop.lesson if stop.open else LATER.command
        self.share = NEXT if is_next else OPEN if stop.open else CLOSED
        if is_next:
            self.add(Sprite("ui/glow", STOP * 1.9, GOLD))
            self.add(Sprite("ui/disc", STOP * 1.08, WHITE))
            self.add(Sprite("ui/disc", STOP * 1.02, GOLD))
        self.add(Sprite("map/stop", STOP * (0.9 if is_next else 1), WHITE if stop.open else paled(MIST, 0.5)))
        self.add(Sprite(f"map/{stop.lesson}", STOP * 0.7, WHITE if stop.open else MIST), (0, -6))
        if stop.finished:
            picture = f"stickers/{stop.sticker}" if stop.sticker else "ui/star"
            self.add(Sprite(picture, STOP * 0.46), (STOP * 0.42, -STOP * 0.34)).angle = 12


class MapView(View[LessonMap]):
    def build(self) -> None:
        scene = self.scene
        self.set_backdrop(f"map/{scene.subject}")
        self.root.clear()
        self._trail = self.root.add(Node())
        self._stops = [self.root.add(StopNode(stop, stop.lesson == scene.next)) for stop in scene.stops]
        self._next = next(node for node in self._stops if node.command == scene.next)
        self._back = self.root.add(button_for(GO_BACK, "blue"))

    def arrange(self) -> None:
        self._back.at = self.frame.rail(BACK_SLOT)
        places, room = _winding(len(self._stops), self.frame.content, 3 if self.frame.portrait else 4)
        for node, place in zip(self._stops, places, strict=True):
            node.at, node.zoom = place, room * node.share / STOP
        self._trail.clear()
        for (here, there), ahead in zip(pairwise(places), self.scene.stops[1:], strict=True):
            stones = round(math.dist(here, there) / STONE_PITCH)
            for index in range(1, stones):
                stone = Sprite("map/trail", STONE, WHITE if ahead.open else (1, 1, 1, 0.55))
                self._trail.add(stone, between(here, there, index / stones))

    def offered(self, commands: Collection[str]) -> None:
        self.chores.cancel()
        if commands:
            self.chores.start(self._throb())

    async def _throb(self) -> None:
        for _ in range(THROBS):
            await motion.bounce(self._next, 0.07, 1.1)


def _winding(count: int, area: Box, most_columns: int) -> tuple[list[Point], float]:
    """To and fro from the top left, and the room that each stop has."""
    columns = min(count, most_columns)
    rows = math.ceil(count / columns)
    across, down = area.width / columns, area.height / rows
    room = min(LARGEST, across * 0.95, down * (1 - 2 * SWAY))
    places = []
    for index in range(count):
        row, step = divmod(index, columns)
        column = columns - 1 - step if row % 2 else step
        sway = min(SWAY * down, LARGEST / 8) * (-1) ** column
        places.append((area.x + (column + 0.5) * across, area.y + (row + 0.5) * down + sway))
    return places, room
