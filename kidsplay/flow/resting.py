"""The two quiet screens: the rest after the play-time limit, and a kiosk between visitors."""

from collections.abc import Awaitable
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import PARENTS, SILENCE, Answer, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.player import children_among
from kidsplay.core.scenes import IdleScreen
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
    host, ends = session.host, session.clock.now() + KIOSK_REST_SECONDS
    their_time_is_over = session.playtime.over
    scene, beats = _farewell(session)
    session.clear_the_table()
    if their_time_is_over and not session.playtime.over:  # others may still play
        host.show(replace(scene, listens=True))
        await host.ask(Prompt((), beats, patience=HANDOVER_SECONDS))
    while session.playtime.over:
        patience = max(ends - session.clock.now(), 0.1) if session.public else None
        host.show(scene)
        asking = host.ask(Prompt((PARENTS,), beats, patience=patience))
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


def _farewell(session: Session) -> tuple[IdleScreen, Beats]:
    """Names those at the table whose time is over, and tells the others that theirs is not."""
    company = session.players.company
    sleepers = [player for player in company.players if company.seated and session.playtime.must_rest(player)]
    others = [player for player in company.players if company.seated and player not in sleepers]
    beats = address(sleepers, beat(line("app.rest")))
    if children_among(others):
        beats += address(others, beat(line("app.play_on")))
    portraits = tuple(child.portrait for child in children_among(sleepers))
    return IdleScreen("rest", "home/rest", sleepers=portraits), beats


async def _until_a_new_day(session: Session) -> None:
    while session.playtime.over:
        await session.clock.sleep(CALENDAR_SECONDS)


async def while_visited(session: Session, visit: Awaitable[None]) -> None:
    """Until a kiosk has been left alone."""
    await session.host.until_abandoned(
        visit, lambda: session.settings.idle_seconds, beat(line("app.goodbye"))
    )


async def wait_for_visitors(session: Session) -> None:
    session.forget_visitors()
    await _wait_to_be_woken(session)
    session.visit_counter.arrive()


async def _wait_to_be_woken(session: Session) -> None:
    session.host.show(IdleScreen("attract", "home/attract", main=WAKE))
    await session.host.ask(Prompt((WAKE,)))
