"""A child's finger leads the pawn, which hops after it from space to space."""

import math
from collections.abc import Callable, Sequence

import asyncgui

from kidsplay.ui.games.candy_land.road import Road
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.dragging import Drag
from kidsplay.ui.kit.geometry import Point

HOP_SECONDS = 0.16


class Leading:
    """Over `spaces` in the road's order or, with none, freely to one of the pictures."""

    def __init__(self, road: Road, spaces: Sequence[int], on_hop: Callable[[], None]) -> None:
        self._road, self._pawn, self._on_hop = road, road.pawns[road.seat], on_hop
        self._spaces = (self._pawn.space, *spaces)
        self.reached = self._wanted = self._pawn.space
        self._hopping = asyncgui.dummy_task
        follow = self._hop_toward if spaces else self._hang_from
        self._drag = Drag(self._pawn.figure, road.buttons, follow, self._go_home)

    def end(self) -> None:
        self._drag.end()
        self._hopping.cancel()
        self._pawn.lift = self._pawn.squash = 0

    def _hang_from(self, point: Point) -> None:
        x, y = self._road.from_screen(point)
        self._pawn.at = x, y + self._pawn.perch.height / 2

    def _hop_toward(self, point: Point) -> None:
        finger = self._road.from_screen(point)
        self._wanted = min(self._spaces, key=lambda space: math.dist(finger, self._road.center_of(space)))
        if self._hopping.finished or self._hopping.cancelled:
            self._hopping = asyncgui.start(self._catch_up())

    async def _catch_up(self) -> None:
        while self.reached != self._wanted:
            self.reached += 1 if self._wanted > self.reached else -1
            await motion.hop(self._pawn, self._road.center_of(self.reached), HOP_SECONDS, 14)
            self._on_hop()

    async def _go_home(self) -> None:
        self._hopping.cancel()
        self.reached = self._wanted = self._pawn.space
        await motion.hop(self._pawn, self._pawn.perch.at(0.5, 1), 0.35, 22)
