"""A pawn, and its ways of getting about."""

import math
from collections.abc import Callable

import asyncgui

from kidsplay.games.candy_land.board import START
from kidsplay.ui.games.candy_land.perches import PAWN_ASPECT
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE, rgb
from kidsplay.ui.kit.sprites import Sprite

PAWN_SIZE = 80
HAND, KEEPSAKE_SIZE = (0.3, 0.14), 0.42  # as shares of its size, from its middle
EDGE = (0.22, 0.12, 0.26, 1.0)
TINTS = {"chef": WHITE, "crown": rgb("#FF8FBF"), "wizard": rgb("#5FD9D0"), "cowboy": rgb("#DDA56B")}


class Pawn(Node):
    """Its place is where its feet are."""

    def __init__(self, piece: str, figure: Figure, center_of: Callable[[int], Point]) -> None:
        super().__init__()
        self.space, self.tint, self._center_of = START, TINTS[piece], center_of
        self.perch = Box(0, 0, PAWN_SIZE, PAWN_SIZE)  # what it fills when it has come to rest
        self.moving = False
        middle = 0, -PAWN_SIZE * 0.49
        # The board is busy, so from afar a standing pawn has a dark edge.
        self.edge = self.add(Node(), middle)
        for corner in ((-1.4, -1.4), (1.4, -1.4), (-1.4, 1.4), (1.4, 1.4)):
            self.edge.add(Sprite(figure.picture, PAWN_SIZE, EDGE), corner)
        self.figure = self.add(figure, middle)
        self._keepsake = self.figure.add(Node(), (PAWN_SIZE * HAND[0], PAWN_SIZE * HAND[1]))
        self.licorice = self.add(Sprite("candy/licorice", 50), (0, -14))

    def body(self) -> Box:
        """What it covers, in the screen's units."""
        whole = self.figure.bounds()
        return Box.around(whole.center, whole.width * PAWN_ASPECT, whole.height * 0.98)

    def feel(self, expression: str = "") -> None:
        self.figure.feel(expression)
        self.edge.visible &= not expression

    def carry(self, keepsake: str) -> None:
        self._keepsake.clear()
        self._keepsake.add(Sprite(keepsake, PAWN_SIZE * KEEPSAKE_SIZE))

    def approach(self, start: Point, zoom: float, share: float) -> None:
        """Be that share of the way to the perch, from a place and a size."""
        self.at = between(start, self.perch.at(0.5, 1), share)
        self.zoom = zoom + (self.perch.height / PAWN_SIZE - zoom) * share

    def sit(self) -> None:
        self.approach(self.at, self.zoom, 1)

    async def settle(self, seconds: float = 0.3) -> None:
        start, zoom = self.at, self.zoom

        def draw(share: float) -> None:
            if not self.moving:  # a move has taken over
                self.approach(start, zoom, share)

        if math.dist(start, self.perch.at(0.5, 1)) + abs(zoom * PAWN_SIZE - self.perch.height) > 0.01:
            await motion.animate(seconds, draw)

    async def hop_to(self, space: int, on_hop: Callable[[], None]) -> None:
        """Onto each space on the way, and last of all onto the perch."""
        seconds = min(0.34, max(0.19, 1.6 / max(space - self.space, 1)))
        while self.space < space:
            self.space += 1
            goal = self.perch.at(0.5, 1) if self.space == space else self._center_of(self.space)
            await asyncgui.wait_all(
                motion.hop(self, goal, seconds, 22),
                motion.tween(self, seconds, zoom=self.perch.height / PAWN_SIZE),
            )
            on_hop()

    async def ride(
        self, way: Callable[[float], Point], space: int, seconds: float, height: float = 0
    ) -> None:
        """From where it stands, along a way, to the perch."""
        (x, y), zoom, (way_x, way_y) = self.at, self.zoom, way(0)
        ramp = min(0.4, 0.25 / seconds)

        def draw(share: float) -> None:
            eased, off = motion.smooth(share), max(0.0, 1 - share / ramp)
            across, down = way(eased)
            place = across + (x - way_x) * off, down + (y - way_y) * off
            self.approach(place, zoom, motion.smooth(max(0.0, 1 - (1 - share) / ramp)))
            self.lift = height * math.sin(math.pi * eased)

        await motion.animate(seconds, draw, motion.linear)
        self.space = space
