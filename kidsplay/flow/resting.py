"""The two quiet screens: the rest after the play-time limit, and a kiosk between visitors."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import PARENTS, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Menu
from kidsplay.flow import parents
from kidsplay.flow.host import WentHome
from kidsplay.flow.session import Session

WAKE = Choice("play")


async def rest(session: Session) -> None:
    """Until an adult passes the gate."""
    beats: Beats = (beat(line("app.rest")),)
    with _microphone_off(session):
        while session.playtime.used_up:
            session.host.show(Menu("rest", "home/rest"))
            await session.host.ask(Prompt((PARENTS,), beats, controls=()))
            beats = ()
            with suppress(WentHome):
                await parents.pass_gate(session)
                session.playtime.start_over()


async def say_goodbye(session: Session) -> bool:
    """Whether the visitors have really gone: a touch during the goodbye keeps their game."""
    began = session.host.clock.now()
    await session.host.tell((beat(line("app.goodbye")),), controls=())
    return session.host.idle_seconds >= session.host.clock.now() - began


async def wait_for_visitors(session: Session) -> None:
    host = session.host
    session.forget_visitors()
    with _microphone_off(session):
        host.show(Menu("attract", "home/attract", main=WAKE))
        await host.ask(Prompt((WAKE,), controls=()))


@contextmanager
def _microphone_off(session: Session) -> Iterator[None]:
    session.host.ears.apply(replace(session.settings, microphone=False))
    try:
        yield
    finally:
        session.host.ears.apply(session.settings)
