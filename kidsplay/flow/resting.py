"""The two quiet screens: the rest after the play-time limit, and a kiosk between visitors."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import PARENTS, SILENCE, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Menu
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

WAKE = Choice("play", picture="ui/play")
# Long enough for a visitor to move on. Touches do not prolong it, since they may be the next child's.
KIOSK_REST_SECONDS = 30.0
HANDOVER_SECONDS = 3.0


async def rest(session: Session) -> bool:
    """For as long as the play time is over. False if it ends with a kiosk's visitor having had their turn."""
    host, ends = session.host, session.host.clock.now() + KIOSK_REST_SECONDS
    beats: Beats = (beat(line("app.rest")),)
    their_time_is_over = session.playtime.over
    session.seat(())
    if their_time_is_over and not session.playtime.over:  # others may still play
        host.show(Menu("rest", "home/rest"))
        await host.ask(Prompt((), beats, controls=(), patience=HANDOVER_SECONDS))
    while session.playtime.over:
        patience = max(ends - host.clock.now(), 0.1) if session.public else None
        with _microphone_off(session):
            host.show(Menu("rest", "home/rest"))
            if await host.ask(Prompt((PARENTS,), beats, controls=(), patience=patience)) == SILENCE:
                return False
        beats = ()
        from kidsplay.flow.parents import visit_during_rest  # not before the first screen

        await visit_during_rest(session)
    return True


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
    host = session.host
    session.forget_visitors()
    with _microphone_off(session):
        host.show(Menu("attract", "home/attract", main=WAKE))
        await host.ask(Prompt((WAKE,), controls=()))
    session.tally.arrive()


@contextmanager
def _microphone_off(session: Session) -> Iterator[None]:
    session.host.listener.apply(replace(session.settings, microphone=False))
    try:
        yield
    finally:
        session.host.listener.apply(session.settings)
