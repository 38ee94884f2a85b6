"""Where everything is on the board. Each road is laid out once for a wide screen and once for a tall one."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from kidsplay.games.candy_land.board import PICTURES, Board
from kidsplay.resources import ASSETS
from kidsplay.ui.kit.geometry import LONG_SIDE, Box, Point, clearance

ROUND_SIZES = {"start": 2.6, "rainbow": 1.45} | dict.fromkeys(PICTURES, 1.25)


@dataclass(frozen=True)
class Landmark:
    picture: str
    at: Point
    size: float

    @staticmethod
    def read(entry: dict[str, Any]) -> "Landmark":
        return Landmark(entry["picture"], tuple(entry["at"]), entry["size"])


@dataclass(frozen=True, eq=False)
class Layout:
    """In the board's units, from the top left. A space is about as many of them across on every board."""

    board: Board
    name: str
    page: Box  # what fills the smallest screen of its shape
    ground: Box  # what the picture of the land covers
    room: Box  # what the rail and the caption leave
    tray: Box  # the part of the room that the cards and the main button take
    road_width: float
    spaces: Sequence[Point]
    bridges: dict[int, Sequence[Point]]
    castle: Landmark
    residents: dict[int, Box]  # by space
    scenery: Sequence[Landmark]
    plants: Sequence[Sequence[int]]

    @property
    def zoom(self) -> float:
        """From afar. A shorter road has a smaller page, and so all on it looks larger."""
        return LONG_SIDE / max(self.page.width, self.page.height)

    def is_round(self, space: int) -> bool:
        return self.board.spaces[space] in ROUND_SIZES

    def size_of(self, space: int) -> float:
        return self.road_width * ROUND_SIZES.get(self.board.spaces[space], 1)

    def box_of(self, space: int, share: float = 1) -> Box:
        size = self.size_of(space) * share
        return Box.around(self.spaces[space], size, size)

    def buttons(self, spaces: Sequence[int]) -> list[Box]:
        """The largest squares on these spaces that do not overlap."""
        centers = [self.spaces[space] for space in spaces]
        size = 0.995 * min(clearance(centers), self.road_width)
        return [Box.around(center, size, size) for center in centers]


@cache
def layout_for(board: Board, portrait: bool) -> Layout:
    name = f"{board.name}-{'tall' if portrait else 'wide'}"
    data = json.loads((ASSETS / "layouts" / f"candy-{name}.json").read_bytes())
    return Layout(
        board,
        name,
        Box(0, 0, *data["size"]),
        Box(*data["ground"]),
        Box(*data["room"]),
        Box(*data["tray"]),
        data["road_width"],
        [(x, y) for x, y in data["spaces"]],
        {int(start): [(x, y) for x, y in way] for start, way in data["shortcuts"].items()},
        Landmark.read(data["castle"]),
        {int(space): Box.around((x, y), size, size) for space, (x, y, size) in data["residents"].items()},
        [Landmark.read(entry) for entry in data["scenery"]],
        data["plants"],
    )


def along(points: Sequence[Point], place: float) -> Point:
    """On the Catmull-Rom spline through `points`: 2.5 is halfway from the third to the fourth."""
    last = len(points) - 1
    index = max(0, min(math.floor(place), last - 1))
    t = place - index
    a, b, c, d = [complex(*points[at]) for at in (max(index - 1, 0), index, index + 1, min(index + 2, last))]
    point = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return point.real, point.imag
