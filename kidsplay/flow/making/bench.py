"""The one loop behind coloring, sticker scenes and the castle. The child acts, and the narrator replies."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, cast

import asyncgui

from kidsplay.core.beats import Beats
from kidsplay.core.choices import SILENCE, Answer, Choice, Prompt
from kidsplay.core.player import Player
from kidsplay.core.scenes import Scene
from kidsplay.flow.making.scenes import DONE, Gesture, HandIn
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

MUSING_SECONDS = 15.0  # a child who looks at their picture is not stuck
HINTS = 3  # unanswered in a row, before the narrator waits silently


class Craft(Protocol):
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
    def __init__(
        self,
        session: Session,
        craft: Craft,
        exits: Sequence[Choice] = (DONE,),
        to: Player | None = None,
        musing_seconds: float = MUSING_SECONDS,
    ) -> None:
        self._exits, self._to, self._musing_seconds = {each.command for each in exits}, to, musing_seconds
        self._session, self._host, self._craft = session, session.host, craft
        self._replied = asyncgui.Event()
        self._open, self._gestures = False, 0

    async def run(self) -> str | None:
        """The exit's command, or None if the paper is full or the play time used up. Raises WentHome."""
        return await with_breaks(self._session, self.until_a_break, self._to)

    async def until_a_break(self, resumed: bool) -> str | None:
        """In place of `run`, for a caller that brings its craft up to date after each break."""
        with self._on_show():
            return await self._work(self._craft.hints()[:1] if resumed else self._craft.opening())

    @contextmanager
    def _on_show(self) -> Iterator[None]:
        """However the paper goes out of sight, what fingers have begun on it is kept."""
        self._show()
        self._open = True
        try:
            yield
        finally:
            try:
                self._session.stage.cancel_touches()
            finally:
                self._open = False

    async def _work(self, beats: Beats) -> str | None:
        craft, hinted = self._craft, 0
        while not (craft.full or self._session.playtime.used_up):
            outcome = await self._turn(await self._after_any_news(beats), hinted < HINTS)
            if not isinstance(outcome, Answer):
                beats, hinted = outcome, 0
            elif outcome == SILENCE:
                # Drawing is no answer, but it is no silence either.
                idle = self._session.presence.idle_seconds >= self._musing_seconds
                beats, hinted = (craft.hints()[hinted : hinted + 1], hinted + 1) if idle else ((), 0)
            elif outcome.command in self._exits:
                return outcome.command
            else:
                beats, hinted = craft.react(outcome), 0
                self._show()
        return None

    async def _after_any_news(self, beats: Beats) -> Beats:
        """Busy fingers do not cut news short. But they change the paper, so the beats may no longer fit."""
        before = self._gestures
        await self._host.tell_news()
        return beats if self._gestures == before else ()

    async def _turn(self, beats: Beats, hinting: bool) -> Answer | Beats:
        """An answer, or the reply to a gesture."""
        craft = self._craft
        prompt = Prompt(
            craft.choices(self._session.settings.one_switch),
            beats,
            again=craft.opening(),
            help=craft.hints(),
            patience=self._musing_seconds if hinting else None,
            to=self._to,
        )
        return cast(Answer | Beats, await first(self._host.ask(prompt), self._reply()))

    async def _reply(self) -> Beats:
        (beats,), _ = await self._replied.wait()
        return cast(Beats, beats)

    def _take(self, gesture: Gesture) -> None:
        name = gesture.command if isinstance(gesture, Answer) else type(gesture).__name__.lower()
        if not self._open or self._craft.full or not self._host.accept_gesture(name):
            return
        self._gestures += 1
        beats = self._craft.react(gesture)
        self._show()
        # A gesture with no reply lets the narrator finish, and leaves the ear open.
        if beats or self._craft.full or self._session.playtime.used_up:
            self._replied.fire(beats)

    def _show(self) -> None:
        self._host.show(self._craft.scene(self._take))
