"""The one loop behind coloring and sticker scenes. The child acts, and the narrator replies."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, cast

import asyncgui

from kidsplay.core.beats import Beats
from kidsplay.core.choices import SILENCE, Answer, Choice, Prompt
from kidsplay.core.scenes import Scene
from kidsplay.flow.host import Paused
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.scenes import DONE, Gesture, HandIn
from kidsplay.flow.making.work import Work
from kidsplay.flow.pause import pause
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

MUSING_SECONDS = 15.0  # a child who looks at their picture is not stuck
HINTS = 3  # unanswered in a row, before the narrator waits silently


class Craft(Protocol):
    work: Work

    @property
    def full(self) -> bool:
        """The paper can take no more."""

    def scene(self, hand_in: HandIn) -> Scene: ...

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        """For the ring of one switch, what is likely to come next is first."""

    def opening(self) -> Beats: ...

    def hints(self) -> Beats:
        """The most useful first."""

    def react(self, gesture: Gesture) -> Beats: ...


class Bench:
    def __init__(self, session: Session, learner: Learner, craft: Craft) -> None:
        self._session, self._host, self._learner, self._craft = session, session.host, learner, craft
        self._replied = asyncgui.Event()
        self._open = False

    async def run(self) -> None:
        """Until the child is done, the paper is full or the play time is used up. Raises WentHome."""
        beats = self._craft.opening()
        while True:
            with suppress(Paused), self._on_show():
                return await self._work(beats)
            await pause(self._session)
            beats = self._craft.hints()[:1]

    @contextmanager
    def _on_show(self) -> Iterator[None]:
        """However the paper goes out of sight, what fingers have begun on it is kept."""
        self._show()
        self._open = True
        try:
            yield
        finally:
            try:
                self._host.stage.cancel_touches()
            finally:
                self._open = False

    async def _work(self, beats: Beats) -> None:
        host, craft, hinted = self._host, self._craft, 0
        while not (craft.full or self._session.playtime.used_up):
            outcome = await self._turn(beats, hinted < HINTS)
            if not isinstance(outcome, Answer):
                beats, hinted = outcome, 0
            elif outcome == SILENCE:
                # Drawing is no answer, but it is no silence either.
                idle = host.idle_seconds >= MUSING_SECONDS
                beats, hinted = (craft.hints()[hinted : hinted + 1], hinted + 1) if idle else ((), 0)
            elif outcome.command == DONE.command:
                break
            else:
                beats, hinted = craft.react(outcome), 0
                self._show()

    async def _turn(self, beats: Beats, hinting: bool) -> Answer | Beats:
        """An answer, or the reply to a gesture."""
        craft = self._craft
        prompt = Prompt(
            craft.choices(self._session.settings.one_switch),
            beats,
            again=craft.opening(),
            help=craft.hints(),
            patience=MUSING_SECONDS if hinting else None,
            voiceprints=self._learner.voiceprints,
        )
        await self._host.tell_news()  # before the race, so that busy fingers cannot cut it short
        return cast(Answer | Beats, await first(self._host.ask(prompt), self._reply()))

    async def _reply(self) -> Beats:
        (beats,), _ = await self._replied.wait()
        return cast(Beats, beats)

    def _take(self, gesture: Gesture) -> None:
        self._host.stir()  # first, since after a long absence this closes the bench
        if not self._open or self._host.screen_is_new or self._craft.full:
            return
        command = gesture.command if isinstance(gesture, Answer) else type(gesture).__name__.lower()
        self._host.log.write("command", command=command, by="touch")
        beats = self._craft.react(gesture)
        self._show()
        # A gesture with no reply lets the narrator finish, and leaves the ear open.
        if beats or self._craft.full or self._session.playtime.used_up:
            self._replied.fire(beats)

    def _show(self) -> None:
        self._host.show(self._craft.scene(self._take))
