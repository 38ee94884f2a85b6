"""One player's part of the board: the bear, the yellow path, the white row and a stack of waiting chips."""

from collections.abc import Collection

import asyncgui

from kidsplay.core.seats import Seat
from kidsplay.games.care_bears import board
from kidsplay.games.care_bears.rules import BearsState
from kidsplay.ui.games.table import owner_badge
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Panel, Sprite

WIDTH = 790
BEAR_SIZE, CLIMBING = 140, 0.74
CHIP_SIZE, ROW_PITCH = 68, 68
# A waiting chip lies flat in a stack, so that it is never taken for one that is placed.
WAITING, LYING, CHIP_THICKNESS = 0.58, 0.36, 6.5
FLIGHT_SECONDS = 0.7
NOT_YET = 0.3
TINTS = {"cupcake": "orange", "clover": "green", "moon": "blue", "rainbow": "pink"}


def star(symbol: str, kind: str, size: float, strength: float = 1.0) -> Sprite:
    node = Sprite(f"bears/star-{kind}", size)
    node.add(Sprite(f"bears/{symbol}", size * 0.5), (0, size * 0.04)).opacity = strength
    return node


class Lane(Node):
    def __init__(self, bear: Figure, piece: str, height: float) -> None:
        super().__init__(WIDTH, height)
        self._tint = COLORS[TINTS[piece]]
        self._band = self.add(Sprite("bears/lane"))
        self._band.resize(WIDTH + 10, height + 8)
        self._home: Point = (-WIDTH / 2 + 76, height * 0.02)
        self._stack: Point = (-WIDTH / 2 + 172, -height * 0.07)
        self._placed: Collection[int] = ()
        self.add(Sprite("bears/cloud", 150), (self._home[0], self._home[1] + 58))

        climb = [(-134 + 118 * step, -height * 0.22 + 7 * 0.4**step) for step in range(board.PATH_STARS)]
        self._skyway = self.add(Sprite("bears/skyway", 570), (96, -height * 0.22 + 12))
        self._tray = self.add(Panel(ROW_PITCH * board.ROW_STARS + 14, 76, corner=38), (70, height * 0.23))
        self._next = self.add(Sprite("ui/ring", 112, COLORS["purple"]))
        size = min(92, height * 0.44)
        self.path = [
            self.add(star(symbol, "last" if at == climb[-1] else "yellow", size), at)
            for symbol, at in zip(board.PATHS[piece], climb, strict=True)
        ]
        self.row = [
            self.add(star(symbol, "white", 70, strength=0.55), (-202 + ROW_PITCH * index, height * 0.23 - 2))
            for index, symbol in enumerate(board.ROWS[piece])
        ]
        self.chips = [self.add(Node()) for _ in self.row]
        self._faces = [
            chip.add(Sprite(f"bears/chip-{symbol}", CHIP_SIZE))
            for chip, symbol in zip(self.chips, board.ROWS[piece], strict=True)
        ]
        self.bear = self.add(bear)
        self._owner = self.add(Node(), (-WIDTH / 2 + 26, -height / 2 + 34))

    def sync(self, state: BearsState, index: int, seat: Seat) -> None:
        playing = index == state.turn
        self._band.paint(paled(self._tint, 0.55 if playing else 0.85))
        self._tray.paint(paled(self._tint, 0.22 if playing else 0.55))
        self._placed = state.placed[index]
        for place, (chip, face) in enumerate(zip(self.chips, self._faces, strict=True)):
            chip.at, chip.zoom = self._chip_place(place, place in self._placed)
            chip.lift = chip.squash = 0
            face.squash = 0 if place in self._placed else LYING
        climbed = state.climbed[index]
        self.bear.at, self.bear.zoom = self._bear_place(climbed)
        self.bear.lift = self.bear.squash = 0
        self.bear.visible = True
        self.bear.feel()
        # The rainbow is faint until it can be climbed, so that the eye goes to the row.
        self._skyway.opacity = 1.0 if state.racing(index) else NOT_YET
        self._next.visible = state.racing(index) and climbed < board.PATH_STARS
        if self._next.visible:
            self._next.at = self.path[climbed].at
        self._owner.clear()
        self._owner.add(owner_badge(seat, 52))

    async def move_chip(self, place: int, onto_star: bool) -> None:
        await asyncgui.wait_all(
            _fly(self.chips[place], *self._chip_place(place, onto_star), height=70),
            motion.tween(self._faces[place], FLIGHT_SECONDS, squash=0 if onto_star else LYING),
        )

    async def move_bear(self, stars: int) -> None:
        self._next.visible = False
        await _fly(self.bear, *self._bear_place(stars), height=50)

    def _chip_place(self, place: int, placed: bool) -> tuple[Point, float]:
        if placed:
            x, y = self.row[place].at
            return (x, y + 2), 1.0
        below = sum(each not in self._placed for each in range(place))
        return (self._stack[0] + 2 * (place % 2), self._stack[1] - CHIP_THICKNESS * below), WAITING

    def _bear_place(self, stars: int) -> tuple[Point, float]:
        if not stars:
            return self._home, 1.0
        x, y = self.path[stars - 1].at
        return (x, y - 12), CLIMBING


async def _fly(node: Node, to: Point, zoom: float, height: float) -> None:
    await asyncgui.wait_all(
        motion.hop(node, to, FLIGHT_SECONDS, height), motion.tween(node, FLIGHT_SECONDS, zoom=zoom)
    )
