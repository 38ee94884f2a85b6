"""The two quiet screens: the rest after the play-time limit, and a kiosk between visitors."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import PARENTS, SILENCE, Answer, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Menu
from kidsplay.flow.addressing import address
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

WAKE = Choice("play", picture="ui/play")
# Long enough for a visitor to move on. Touches do not prolong it, since they may be the next child's.
KIOSK_REST_SECONDS = 30.0
HANDOVER_SECONDS = 3.0
CALENDAR_SECONDS = 2.0  # between looks at the date


async def rest(session: Session) -> bool:
    """For as long as the play time is over. False if it ends with a kiosk's visitor having had their turn."""
    host, ends = session.host, session.host.clock.now() + KIOSK_REST_SECONDS
    their_time_is_over = session.playtime.over
    scene, beats = _farewell(session)
    session.clear_the_table()
    if their_time_is_over and not session.playtime.over:  # others may still play
        host.show(scene)
        await host.ask(Prompt((), beats, controls=(), patience=HANDOVER_SECONDS))
    while session.playtime.over:
        patience = max(ends - host.clock.now(), 0.1) if session.public else None
        with _microphone_off(session):
            host.show(scene)
            asking = host.ask(Prompt((PARENTS,), beats, controls=(), patience=patience))
            answer: Answer | None = await first(asking, _until_a_new_day(session))
        if answer == SILENCE:
            return False
        if answer is None:
            await _wait_to_be_woken(session)  # in silence, for it may be midnight
        else:
            from kidsplay.flow.parents import visit_during_rest  # not before the first screen

            await visit_during_rest(session)
        beats = ()
    session.playtime.show_time_left()  # the day may have changed
    return True


def _farewell(session: Session) -> tuple[Menu, Beats]:
    """Names those at the table whose time is over, and tells the others that theirs is not."""
    preferences = session.preferences
    at_the_table = preferences.company.present if preferences.company.seated else ()
    children = [child for child in at_the_table if child and not child.grown_up]
    sleepers = [child for child in children if session.playtime.is_over_for(child)]
    others = [child for child in children if child not in sleepers]
    beats = address(preferences, sleepers, beat(line("app.rest")))
    if others:
        beats += address(preferences, others, beat(line("app.play_on")))
    return Menu("rest", "home/rest", sleepers=tuple(child.portrait for child in sleepers)), beats


async def _until_a_new_day(session: Session) -> None:
    while session.playtime.over:
        await session.host.clock.sleep(CALENDAR_SECONDS)


async def while_visited(session: Session, visit: Awaitable[None]) -> None:
    """Until a kiosk has been left alone. After a touch during the goodbye, the visit goes on where it was."""
    host, performer = session.host, session.host.performer

    async def goodbye() -> bool:
        await performer.say_aside(beat(line("app.goodbye")))
        return True

    async def touch() -> bool:
        await host.stirred.wait()
        return False

    async def abandoned() -> None:
        while True:
            await host.until_idle(lambda: session.settings.idle_seconds)
            performer.hold("goodbye")
            if await first(goodbye(), touch()):
                return
            performer.release("goodbye")

    try:
        await first(visit, abandoned())
    finally:
        performer.release("goodbye")


async def wait_for_visitors(session: Session) -> None:
    session.forget_visitors()
    await _wait_to_be_woken(session)
    session.tally.arrive()


async def _wait_to_be_woken(session: Session) -> None:
    with _microphone_off(session):
        session.host.show(Menu("attract", "home/attract", main=WAKE))
        await session.host.ask(Prompt((WAKE,), controls=()))


@contextmanager
def _microphone_off(session: Session) -> Iterator[None]:
    session.host.listener.apply(replace(session.settings, microphone=False))
    try:
        yield
    finally:
        session.host.listener.apply(session.settings)
