"""Whether anybody is at the screen, and whether it can still be taken for the child who signed in."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import asyncgui

from kidsplay.flow.ports import Clock

# Longer than a child thinks or watches, and shorter than a snack or another child's turn at a tablet.
ABSENCE_SECONDS = 5 * 60


class Presence:
    """An absence is noticed when it ends, so that the app never talks to an empty room about it."""

    def __init__(self, clock: Clock) -> None:
        self.was_absent = False  # since somebody last said who is playing
        self._clock = clock
        self._roll_call: Callable[[], Awaitable[object]] | None = None
        self._stirred = asyncgui.Event()
        self._last_stir, self._last_timestamp = clock.now(), clock.timestamp()

    @property
    def idle_seconds(self) -> float:
        return self._clock.now() - self._last_stir

    def notice_absence(self) -> None:
        # Only the wall clock runs while a device sleeps. Setting it costs one needless question.
        by_the_wall_clock = abs(self._clock.timestamp() - self._last_timestamp)
        self.was_absent |= max(self.idle_seconds, by_the_wall_clock) >= ABSENCE_SECONDS

    def stir(self) -> None:
        self.notice_absence()
        self._last_stir, self._last_timestamp = self._clock.now(), self._clock.timestamp()
        self._stirred.fire()

    async def next_stir(self) -> bool:
        await self._stirred.wait()
        return True

    async def until_idle(self, seconds: Callable[[], float]) -> None:
        while (left := seconds() - self.idle_seconds) > 0:
            await self._clock.sleep(max(left, 0.1))

    @contextmanager
    def attended_by(self, roll_call: Callable[[], Awaitable[object]]) -> Iterator[None]:
        """Within this, the first answer after a long absence is dropped, and `roll_call` takes the screen."""
        outer, self._roll_call = self._roll_call, roll_call
        try:
            yield
        finally:
            self._roll_call = outer

    @property
    def needs_roll_call(self) -> bool:
        return self.was_absent and self._roll_call is not None

    async def call_the_roll(self) -> None:
        assert self._roll_call
        await self._roll_call()
        self.was_absent = False
