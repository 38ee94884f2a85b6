"""Pieces that a finger can drag. Letting go of one on a button presses that button."""

from collections.abc import Awaitable, Callable, Sequence

import asyncgui
from asynckivy import sleep

from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node

NEAR_ENOUGH = 40  # a piece hides its goal from the child who drags it
LINGER_SECONDS = 0.7  # for the flow to take the move, before the piece goes home


class Drag:
    """Until `end`, the piece follows a finger. Where the flow does not take it from there, it goes home."""

    def __init__(
        self,
        handle: Node,
        goals: Callable[[], Sequence[Node]],
        follow: Callable[[Point], None],
        go_home: Callable[[], Awaitable[None]],
    ) -> None:
        self._handle, self._goals, self._follow, self._go_home = handle, goals, follow, go_home
        self._returning = asyncgui.dummy_task
        handle.grip = self

    def carry(self, point: Point) -> None:
        self._returning.cancel()
        self._follow(point)

    def let_go(self, point: Point) -> Node | None:
        distance, goal = min(
            ((each.bounds().distance(point), each) for each in self._goals()), key=lambda pair: pair[0]
        )
        reached = distance <= NEAR_ENOUGH
        self._returning.cancel()
        self._returning = asyncgui.start(self._return_after(LINGER_SECONDS if reached else 0))
        return goal if reached else None

    def end(self) -> None:
        self._handle.grip = None
        self._returning.cancel()

    async def _return_after(self, seconds: float) -> None:
        await sleep(seconds)
        await self._go_home()
