"""One player's part of the board: the bear, the yellow path, the white row and the waiting chips."""

import math

import asyncgui

from kidsplay.core.seats import Seat
from kidsplay.games.care_bears import board
from kidsplay.games.care_bears.rules import BearsState
from kidsplay.ui.games.table import owner_badge
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, paled
from kidsplay.ui.kit.sprites import Panel, Sprite

WIDTH = 790
BEAR_SIZE, CLIMBING = 140, 0.74
CHIP_SIZE, WAITING = 62, 0.62
TINTS = {"cupcake": "orange", "clover": "green", "moon": "blue", "rainbow": "pink"}


def star(symbol: str, kind: str, size: float, strength: float = 1.0) -> Sprite:
    node = Sprite(f"bears/star-{kind}", size)
    node.add(Sprite(f"bears/{symbol}", size * 0.5), (0, size * 0.04)).opacity = strength
    return node


class Lane(Node):
    def __init__(self, bear: Figure, piece: str, height: float) -> None:
        super().__init__(WIDTH, height)
        self._tint = COLORS[TINTS[piece]]
        self._band = self.add(Panel(WIDTH + 4, height + 10, corner=72, picture="bears/lane", border=80))
        self._home: Point = (-WIDTH / 2 + 80, height * 0.02)
        self.add(Sprite("bears/cloud", 160), (self._home[0], self._home[1] + 58))

        climb = [(-190 + 130 * step, height * (-0.21 - 0.02 * step)) for step in range(board.PATH_STARS)]
        trail = self.add(
            Panel(math.dist(climb[0], climb[-1]) + 90, 20, paled(GOLD, 0.35)), (climb[2][0] - 30, climb[2][1])
        )
        trail.angle = math.degrees(math.atan2(climb[-1][1] - climb[0][1], climb[-1][0] - climb[0][0]))
        self._next = self.add(Sprite("ui/ring", 112, COLORS["purple"]))
        size = min(84, height * 0.39)
        self.path = [
            self.add(star(symbol, "last" if at == climb[-1] else "yellow", size), at)
            for symbol, at in zip(board.PATHS[piece], climb, strict=True)
        ]
        self.row = [
            self.add(star(symbol, "white", 68, strength=0.5), (-205 + 68 * index, height * 0.11))
            for index, symbol in enumerate(board.ROWS[piece])
        ]
        self.chips = [self.add(Sprite(f"bears/chip-{symbol}", CHIP_SIZE)) for symbol in board.ROWS[piece]]
        self.bear = self.add(bear)
        self._owner = self.add(Node(), (-WIDTH / 2 + 26, -height / 2 + 34))

    def sync(self, state: BearsState, index: int, seat: Seat) -> None:
        self._band.paint(paled(self._tint, 0.55 if index == state.turn else 0.84))
        for place, chip in enumerate(self.chips):
            chip.at, chip.zoom = self._chip_place(place, place in state.placed[index])
            chip.lift = chip.squash = 0
        climbed = state.climbed[index]
        self.bear.at, self.bear.zoom = self._bear_place(climbed)
        self.bear.lift = self.bear.squash = 0
        self.bear.visible = True
        self.bear.feel()
        self._next.visible = state.racing(index) and climbed < board.PATH_STARS
        if self._next.visible:
            self._next.at = self.path[climbed].at
        self._owner.clear()
        self._owner.add(owner_badge(seat, 52))

    async def move_chip(self, place: int, onto_star: bool) -> None:
        await _fly(self.chips[place], *self._chip_place(place, onto_star), height=70)

    async def move_bear(self, stars: int) -> None:
        self._next.visible = False
        await _fly(self.bear, *self._bear_place(stars), height=50)

    def _chip_place(self, place: int, placed: bool) -> tuple[Point, float]:
        x, y = self.row[place].at
        return (
            ((x, y + 2), 0.92)
            if placed
            else ((x, y + min(62, self.height * 0.28)), WAITING * min(1.2, self.height / 177))
        )

    def _bear_place(self, stars: int) -> tuple[Point, float]:
        if not stars:
            return self._home, 1.0
        x, y = self.path[stars - 1].at
        return (x, y - 12), CLIMBING


async def _fly(node: Node, to: Point, zoom: float, height: float) -> None:
    await asyncgui.wait_all(motion.hop(node, to, 0.7, height), motion.tween(node, 0.7, zoom=zoom))
