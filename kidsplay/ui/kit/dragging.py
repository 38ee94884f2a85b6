"""Pieces that a finger can drag. Letting go of one on a button presses that button."""

from collections.abc import Awaitable, Callable, Sequence

import asyncgui
from asynckivy import sleep

from kidsplay.core.choices import AGAIN
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node

NEAR_ENOUGH = 40  # a piece hides its goal from the child who drags it
LINGER_SECONDS = 1.4  # for the flow to take the move, after those of three siblings


def reached(goals: Sequence[Node], point: Point) -> Node | None:
    nearest = min(goals, key=lambda goal: goal.bounds().distance(point))
    return nearest if nearest.bounds().distance(point) <= NEAR_ENOUGH else None


class Drag:
    """Until `end`, the piece follows a finger. Once let go, it returns home unless the flow moves it.

    A piece that is no button itself answers a tap by saying again what to do.
    """

    def __init__(
        self,
        handle: Node,
        goal_at: Callable[[Point], Node | None],
        follow: Callable[[Point], None],
        go_home: Callable[[], Awaitable[None]],
        place_at: Callable[[Point], Node | None] | None = None,
    ) -> None:
        self._place_at = place_at or goal_at
        self._handle, self._goal_at, self._follow, self._go_home = handle, goal_at, follow, go_home
        self._returning = asyncgui.dummy_task
        handle.grip, handle.command = self, handle.command or AGAIN.command

    def carry(self, point: Point) -> Node | None:
        self.stay()
        self._follow(point)
        return self._goal_at(point)

    def let_go(self, point: Point) -> Node | None:
        goal = self._goal_at(point)
        self._send_home(LINGER_SECONDS if goal else 0)
        return goal

    def place_at(self, point: Point) -> Node | None:
        return self._place_at(point)

    def cancel(self) -> None:
        self._send_home(0)

    def stay(self) -> None:
        self._returning.cancel()

    def end(self) -> None:
        self._handle.grip = None
        if self._handle.command == AGAIN.command:
            self._handle.command = None
        self.stay()

    def _send_home(self, seconds: float) -> None:
        self.stay()
        self._returning = asyncgui.start(self._return_after(seconds))

    async def _return_after(self, seconds: float) -> None:
        await sleep(seconds)
        await self._go_home()
