"""A gingerbread pawn, and its ways of getting about."""

import math
from collections.abc import Callable, Sequence

from kidsplay.games.candy_land import board
from kidsplay.ui.games.candy_land.road import HEIGHT, SPACES
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK, WHITE
from kidsplay.ui.kit.sprites import Sprite

PAWN_SIZE = 200
EDGE = (0.22, 0.12, 0.26, 1.0)


class Pawn(Node):
    """Its place is where its feet are."""

    def __init__(self, figure: Figure) -> None:
        super().__init__()
        self.space = board.START
        # The board is busy, so a standing pawn has a dark edge, and the one whose turn it is an arrow.
        self._edge = self.add(Node(), (0, -PAWN_SIZE * 0.38))
        for corner in ((-6, -6), (6, -6), (-6, 6), (6, 6)):
            self._edge.add(Sprite(figure.picture, PAWN_SIZE, EDGE), corner)
        self._arrow = self.add(Sprite("ui/disc", 100, WHITE))
        self._arrow.add(Sprite("ui/disc", 86, INK)).add(Sprite("ui/next", 62))
        self.figure = self.add(figure, (0, -PAWN_SIZE * 0.38))
        self.licorice = self.add(Sprite("candy/licorice", 130), (0, -6))

    def drop_marks(self) -> None:
        self._edge.visible = self._arrow.visible = False

    def stand(self, its_turn: bool) -> None:
        self._edge.visible, self._arrow.visible = True, its_turn
        # Near the board's top there is no room overhead.
        above = SPACES[self.space][1] > 400 - HEIGHT / 2
        self._arrow.at, self._arrow.angle = ((0, -232), 90) if above else ((0, 84), -90)

    async def hop_to(self, space: int, on_hop: Callable[[], None]) -> None:
        seconds = min(0.34, max(0.19, 1.6 / max(space - self.space, 1)))
        while self.space < space:
            self.space += 1
            await motion.hop(self, SPACES[self.space], seconds, 46)
            on_hop()

    async def slide_to(self, space: int, seconds: float) -> None:
        """Along the road, forward or back."""
        way = 1 if space >= self.space else -1
        await self.ride([SPACES[each] for each in range(self.space, space + way, way)], space, seconds)

    async def ride(self, points: Sequence[Point], space: int, seconds: float, height: float = 0) -> None:
        points = [self.at, *(points[1:] or points)]

        def draw(share: float) -> None:
            along = share * (len(points) - 1)
            index = min(int(along), len(points) - 2)
            self.at = between(points[index], points[index + 1], along - index)
            self.lift = height * math.sin(math.pi * share)

        await motion.animate(seconds, draw)
        self.space = space


def fanned(space: int, place: int, pawns: int) -> Point:
    """Where one of several pawns on a space stands, so that every hat shows."""
    x, y = SPACES[space]
    return x + (place - (pawns - 1) / 2) * (84 if pawns < 3 else 56), y + (22 if place % 2 else -22) * (
        pawns > 2
    )
