"""A child's finger leads the pawn, which hops after it from space to space."""

import math
from collections.abc import Callable, Sequence

import asyncgui

from kidsplay.ui.games.candy_land.road import Road
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.dragging import Drag, reached
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node

HOP_SECONDS = 0.16


class Leading:
    """Over `spaces` in the road's order or, with none, freely to one of the pictures."""

    def __init__(self, road: Road, spaces: Sequence[int], on_hop: Callable[[], None]) -> None:
        self._road, self._pawn, self._on_hop = road, road.pawns[road.seat], on_hop
        self._spaces = (self._pawn.space, *spaces)
        self.reached = self._wanted = self._home = self._pawn.space
        self._hopping = asyncgui.dummy_task
        if spaces:
            self._drag = Drag(self._pawn.figure, self._space_led_to, self._hop_toward, self._go_home)
        else:
            self._drag = Drag(self._pawn.figure, self._picture_at, self._hang_from, self._go_home)

    async def step_to(self, space: int) -> None:
        """It waits there, part of the way."""
        self._drag.stay()
        self._hopping.cancel()
        self._home = self._wanted = space
        await self._catch_up()

    def arrange(self) -> None:
        """A new layout puts every pawn on its perch, but this one may have been led further."""
        if self.reached != self._pawn.space:
            self._pawn.at = self._road.center_of(self.reached)

    def end(self) -> None:
        self._drag.end()
        self._hopping.cancel()
        self._pawn.lift = self._pawn.squash = 0

    def _picture_at(self, point: Point) -> Node | None:
        return reached(self._road.buttons(), point)

    def _space_led_to(self, point: Point) -> Node | None:
        """The child watches the pawn, and the finger may be well off the road."""
        space = self._nearest_space(point)
        return (
            None if space in (self._home, self._pawn.space) else self._road.buttons()[space - self._spaces[1]]
        )

    def _nearest_space(self, point: Point) -> int:
        finger = self._road.from_screen(point)
        return min(self._spaces, key=lambda space: math.dist(finger, self._road.center_of(space)))

    def _hang_from(self, point: Point) -> None:
        x, y = self._road.from_screen(point)
        self._pawn.at = x, y + self._pawn.perch.height / 2

    def _hop_toward(self, point: Point) -> None:
        self._wanted = self._nearest_space(point)
        if self._hopping.finished or self._hopping.cancelled:
            self._hopping = asyncgui.start(self._catch_up())

    async def _catch_up(self) -> None:
        while self.reached != self._wanted:
            self.reached += 1 if self._wanted > self.reached else -1
            await motion.hop(self._pawn, self._road.center_of(self.reached), HOP_SECONDS, 14)
            self._pawn.at = self._road.center_of(self.reached)  # the screen may have turned meanwhile
            self._on_hop()

    async def _go_home(self) -> None:
        self._hopping.cancel()
        self.reached = self._wanted = self._home
        await motion.hop(self._pawn, self._home_point(), 0.35, 22)
        self._pawn.at = self._home_point()  # the screen may have turned meanwhile

    def _home_point(self) -> Point:
        at_first = self._home == self._pawn.space
        return self._pawn.perch.at(0.5, 1) if at_first else self._road.center_of(self._home)
