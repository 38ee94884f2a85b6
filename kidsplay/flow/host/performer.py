"""Performs beats, but never over a child who is counting, and not while the app is held."""

from collections import deque
from collections.abc import Iterable

import asyncgui

from kidsplay.core.beats import Beat, Cue, Together, Wait
from kidsplay.core.lines import Line
from kidsplay.flow.host.ahead import Ahead
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.ports import Clock, Narrator, Stage

BEATS_REMEMBERED = 100  # more than a pause takes


class Performer:
    def __init__(
        self, stage: Stage, narrator: Narrator, listener: Listener, ahead: Ahead, clock: Clock
    ) -> None:
        self._stage, self._narrator, self._listener, self._ahead = stage, narrator, listener, ahead
        self._clock = clock
        self._started: list[asyncgui.Task] = []
        self._performed: deque[Beat] = deque(maxlen=BEATS_REMEMBERED)
        self._holds: set[str] = set()
        self._performing = False
        self.is_counting = False  # the narrator is saying one number of a count
        self._released, self._interrupted, self._beat_over = (asyncgui.Event() for _ in range(3))

    async def perform(self, beats: Iterable[Beat]) -> None:
        for each in beats:
            await self.until_released()
            if each.says_the_count and self._ahead.child_is_speaking:
                await self._perform(Beat(cue=each.cue))
                continue
            if each.lines:
                await self._ahead.until_child_has_finished()
            if not self._ahead.child_is_speaking:
                self._stage.set_mood("speaking")
            await self._perform(each)
            self._performed.append(each)

    def has_performed(self, beat: Beat) -> bool:
        return any(each is beat for each in self._performed)

    def start(self, cue: Cue) -> None:
        """It goes on beside whatever is performed next, until `stop_started`."""
        self._started.append(asyncgui.start(self._play(cue)))

    def stop_started(self) -> None:
        while self._started:
            self._started.pop().cancel()

    async def say_aside(self, aside: Beat) -> None:
        """While held, once the beat under way is over."""
        if self._performing:
            await self._beat_over.wait()
        self._stage.set_mood("speaking")
        await self._perform(aside)

    def hold(self, reason: str) -> None:
        """Until `release`, no further beat is performed and no prompt is open."""
        self._holds.add(reason)
        self.interrupt()
        self._ahead.clear()

    def release(self, reason: str) -> None:
        self._holds.discard(reason)
        self._released.fire()

    def interrupt(self) -> None:
        """Have the open prompt put again, if there is one."""
        self._interrupted.fire()

    async def until_interrupted(self) -> None:
        if not self._holds:
            await self._interrupted.wait()

    async def until_released(self) -> None:
        while self._holds:
            if not self._performing:
                self._stage.set_mood("resting")
            await self._released.wait()

    async def _perform(self, beat: Beat) -> None:
        self._performing, self.is_counting = True, beat.is_a_number
        try:
            saying = self._say(beat.lines)
            await (saying if beat.cue is None else asyncgui.wait_all(saying, self._play(beat.cue)))
        finally:
            self._performing = self.is_counting = False
            self._beat_over.fire()

    async def _play(self, cue: Cue) -> None:
        match cue:
            case Together(cues):
                await asyncgui.wait_all(*(self._play(each) for each in cues if each))
            case Wait(seconds):
                await self._clock.sleep(seconds)
            case _:
                await self._stage.perform(cue)

    async def _say(self, lines: tuple[Line, ...]) -> None:
        listener = self._listener
        await self._narrator.say(lines, listener.can_hear, listener.hears_over_narrator)
