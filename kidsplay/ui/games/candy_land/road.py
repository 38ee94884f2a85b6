"""The board, and a camera that shows all of it or moves in close."""

import json
import math
from collections.abc import Awaitable, Callable, Sequence
from itertools import combinations

from kidsplay.flow.racing import first
from kidsplay.resources import ASSETS
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import TARGET, Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS
from kidsplay.ui.kit.sprites import Outline, Sprite

_LAYOUT = json.loads((ASSETS / "layouts" / "candy-land.json").read_bytes())
WIDTH, HEIGHT = _LAYOUT["size"]
CLOSE_ZOOM = 0.85
HEADROOM = 70  # for a pawn on the topmost spaces
FAR_PAWNS = 1.2  # larger than life when the whole board shows, to be found at a glance
MOVE_IN_SECONDS = 0.45


def _centered(point: Sequence[float]) -> Point:
    return point[0] - WIDTH / 2, point[1] - HEIGHT / 2


SPACES = [_centered(point) for point in _LAYOUT["spaces"]]
BRIDGES = {int(start): [_centered(point) for point in way] for start, way in _LAYOUT["shortcuts"].items()}


def button_size(spaces: Sequence[int]) -> float:
    """The largest squares on these spaces that do not overlap."""
    pairs = combinations((SPACES[space] for space in spaces), 2)
    return 0.98 * min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairs)


class Road(Node):
    def __init__(self, make_playful: Callable[[Node], None]) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.add(Sprite("candy/board", WIDTH))
        self.add(Outline(20, COLORS["pink"])).surround(Box.around((0, 0), WIDTH, HEIGHT))
        for landmark in _LAYOUT["scenery"]:
            make_playful(self.add(Sprite(landmark["picture"], landmark["size"]), _centered(landmark["at"])))
        self.marks, self.pawns, self.buttons = (self.add(Node()) for _ in range(3))
        self._area = Box(0, 0, WIDTH, HEIGHT)
        self._focus: Point = (0, 0)
        self._close_zoom = CLOSE_ZOOM
        self._closeness = 0.0

    def place_in(self, area: Box) -> None:
        self._area = area
        self._aim()

    async def follow(self, pawn: Node, move: Awaitable[None]) -> None:
        """Keep a pawn in the middle while it makes a move."""

        async def track() -> None:
            await self._move_camera(lambda: pawn.at, CLOSE_ZOOM, 1.0)
            while True:
                await motion.animate(1, lambda _: self._look_at(pawn.at))

        await (move if motion.tempo.reduced else first(move, track()))

    async def close_in(self, spaces: Sequence[int]) -> None:
        """Near enough for each of these spaces to be a full-size button."""
        xs, ys = zip(*(SPACES[space] for space in spaces), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        await self._move_camera(lambda: middle, (TARGET + 1) / button_size(spaces), 1.0)

    async def pull_back(self) -> None:
        if self._closeness:
            await self._move_camera(lambda: self._focus, self._close_zoom, 0.0)

    async def _move_camera(self, goal: Callable[[], Point], zoom: float, closeness: float) -> None:
        focus = self._focus if self._closeness else goal()
        was = self._close_zoom, self._closeness

        def draw(share: float) -> None:
            self._close_zoom, self._closeness = between(was, (zoom, closeness), share)
            self._look_at(between(focus, goal(), share))

        await motion.animate(MOVE_IN_SECONDS, draw)

    def _look_at(self, focus: Point) -> None:
        self._focus = focus
        self._aim()

    def _aim(self) -> None:
        area, close = self._area, self._close_zoom
        whole = min(area.width / WIDTH, area.height / HEIGHT)
        # How far the board can slide before its edge comes into the picture.
        slack_x = max(0.0, (WIDTH * close - area.width) / 2)
        slack_y = max(0.0, (HEIGHT * close - area.height) / 2 + HEADROOM * (self._focus[1] < 0))
        shift_x, shift_y = (
            math.copysign(min(abs(part * close), slack), -part)
            for part, slack in zip(self._focus, (slack_x, slack_y), strict=True)
        )
        self.zoom = whole + (close - whole) * self._closeness
        for pawn in self.pawns.children:
            pawn.swell = FAR_PAWNS + (1 - FAR_PAWNS) * self._closeness
        self.at = area.center[0] + shift_x * self._closeness, area.center[1] + shift_y * self._closeness
