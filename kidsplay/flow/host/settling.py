"""Keeps a doubled tap off the screen that its first half opened."""

import asyncgui

from kidsplay.flow.ports import Clock, Stage

# Nobody sees a screen, picks a button and reaches it in less time than this.
REACTION_SECONDS = 0.3
# An adult may tap twice out of habit, and Windows and macOS allow half a second between the two.
DOUBLE_CLICK_SECONDS = 0.6


class Settling:
    """A touch counts only if it was made once its screen had been in sight for a moment.

    No system tells us when a touch was made, only when it was read, which on a slow device is much later.
    So the moment starts once the screen has really been drawn, and ends only after all the touches made until
    then have been read and dropped.

    The moment is longer when a tap on an adult's page has led to another page. On the same page it is not,
    so that a switch can be tapped again and again.
    """

    def __init__(self, stage: Stage, clock: Clock) -> None:
        self.screen_is_new = False
        self._adult_pressed = False
        self._stage, self._clock = stage, clock
        self._settled = asyncgui.StatefulEvent()
        self._settled.fire()
        self._task = asyncgui.dummy_task

    def after_press(self, on_adults_page: bool) -> None:
        self._adult_pressed = on_adults_page
        self._begin(REACTION_SECONDS)

    def after_new_page(self) -> None:
        self.screen_is_new = True
        self._begin(DOUBLE_CLICK_SECONDS if self._adult_pressed else REACTION_SECONDS)

    async def wait(self) -> None:
        await self._settled.wait()

    def _begin(self, seconds: float) -> None:
        self._task.cancel()
        self._settled.clear()
        self._task = asyncgui.start(self._settle(seconds))

    async def _settle(self, seconds: float) -> None:
        await self._stage.catch_up()
        await self._clock.sleep(seconds)
        await self._stage.catch_up()
        self.screen_is_new = self._adult_pressed = False
        self._settled.fire()
