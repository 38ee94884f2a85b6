"""The whole app, from launch to exit, and what it does when something unexpected goes wrong."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

import asyncgui

from kidsplay.core.text import N_, tr
from kidsplay.flow.home import home
from kidsplay.flow.host import WentHome
from kidsplay.flow.ports import Clock
from kidsplay.flow.racing import first
from kidsplay.flow.resting import rest, wait_for_visitors, while_visited
from kidsplay.flow.session import Activity, Handover, Quit, Session
from kidsplay.flow.wordings import keep_places
from kidsplay.games import GAMES

RECOVERY_SECONDS = 1.0
FAILURES_TO_SET_ASIDE = 2
SET_ASIDE = N_(
    "A saved game failed twice, so it was set aside. The details are in errors.log in the data folder."
)


async def load_the_rest(clock: Clock) -> None:
    """What the home screen does not need, a part to a frame, so that the first tap finds it ready."""
    games = (f"games.{id.replace('-', '_')}" for id in GAMES)
    for part in (*games, "teaching.catalog", "formats.wording", "flow.parents", "flow.activities"):
        await clock.sleep(0)
        import_module(f"kidsplay.{part}")


async def _resume(session: Session) -> None:
    from kidsplay.flow.activities import resume

    await resume(session)


class App:
    def __init__(self, session: Session, report_error: Callable[[Exception], None]) -> None:
        self._session, self._report_error = session, report_error
        self._failures = asyncgui.Event()

    def fail(self, error: Exception) -> None:
        """Something went wrong outside the flow, such as in drawing. It is handled as if inside."""
        self._report_error(error)
        self._failures.fire()

    async def run(self, opening: Activity | None = None) -> None:
        """Returns only when an adult quits, or leaves the kiosk."""
        session = self._session
        await first(keep_places(session.narrator, session.store, session.clock), self._run(opening))

    async def _run(self, opening: Activity | None) -> None:
        session = self._session
        if opening is None and session.public:
            opening = _resume  # after a crash, the visitors are still standing there
        while True:
            try:
                await first(self._serve(opening), session.playtime.count(), self._failure())
            except Quit:
                return
            except Exception as error:
                self._report_error(error)
            await session.clock.sleep(RECOVERY_SECONDS)
            opening = self._recover

    async def _serve(self, opening: Activity | None) -> None:
        session = self._session
        while session.kiosk:
            await while_visited(session, self._visit(opening))
            await wait_for_visitors(session)
            opening = None
        await self._visit(opening)

    async def _visit(self, activity: Activity | None) -> None:
        """Returns only when a kiosk's visitor has used up their time."""
        while await rest(self._session):
            with suppress(WentHome):
                await self._with_handovers(activity or home)
            activity = None

    async def _with_handovers(self, activity: Activity) -> None:
        while True:
            try:
                return await activity(self._session)
            except Handover as handover:
                activity = handover.activity

    async def _failure(self) -> None:
        await self._failures.wait()

    async def _recover(self, session: Session) -> None:
        """Back into the game that was being played, unless it keeps failing."""
        playing = session.in_play.interrupted()
        saved = session.store.last_game()
        if saved is None or saved.id != playing:
            return
        if saved.failures + 1 >= FAILURES_TO_SET_ASIDE:
            session.store.set_game_aside(saved.id)
            session.stage.notice(tr(SET_ASIDE))
            return
        session.store.save_game(replace(saved, failures=saved.failures + 1))
        await _resume(session)
