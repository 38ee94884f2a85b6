"""Keeps a doubled tap off the screen that its first half opened."""

import asyncgui

from kidsplay.flow.ports import Clock, Stage

# Nobody sees a screen, picks a button and reaches it in less time than this.
REACTION_SECONDS = 0.3


class Settling:
    """A touch counts only if it was made once its screen had been in sight for a moment.

    No system tells us when a touch was made, only when it was read, which on a slow device is much later.
    So the moment starts once the screen has really been drawn, and ends only after all the touches made until
    then have been read and dropped.
    """

    def __init__(self, stage: Stage, clock: Clock) -> None:
        self.screen_is_new = False
        self._stage, self._clock = stage, clock
        self._settled = asyncgui.StatefulEvent()
        self._settled.fire()
        self._task = asyncgui.dummy_task

    def begin(self, new_screen: bool = False) -> None:
        self.screen_is_new |= new_screen
        self._task.cancel()
        self._settled.clear()
        self._task = asyncgui.start(self._settle())

    async def wait(self) -> None:
        await self._settled.wait()

    async def _settle(self) -> None:
        await self._stage.catch_up()
        await self._clock.sleep(REACTION_SECONDS)
        await self._stage.catch_up()
        self.screen_is_new = False
        self._settled.fire()
