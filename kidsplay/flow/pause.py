"""A break, in which a parent may step in. A game adds to it the pieces of children who leave or come back."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import PARENTS, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.core.scenes import Pause
from kidsplay.core.text import N_
from kidsplay.flow import parents
from kidsplay.flow.host import WentHome
from kidsplay.flow.session import Session

T = TypeVar("T")

# Whatever a child says to get going again only carries on; it never plays the turn as well.
CARRY_ON = Choice("go", ("go", "play", "start", "keep_playing", "yes", "draw", "spin"), "ui/play")
PAUSED = (beat(line("app.paused"), cue=PointAt(CARRY_ON.command)),)


async def with_breaks(
    session: Session, attempt: Callable[[bool], Awaitable[T]], to: Player | None = None
) -> T:
    """`Host.pausable`, with the plain pause of a lesson, a picture or the party."""
    return await session.host.pausable(attempt, partial(_pause, session, to))


def pause_prompt(beats: Beats, *others: Choice, help: Beats = (), to: Player | None = None) -> Prompt:
    return Prompt((CARRY_ON, *others, PARENTS), beats, again=PAUSED, help=(*PAUSED, *help), to=to)


async def visit_parents(session: Session, way_back: str, take_back: Callable[[], None] | None = None) -> bool:
    """Whether the adult left by the button that carries on."""
    with session.in_play.during(None):  # an error in the corner is not the game's fault
        return await parents.visit(session, take_back, way_back)


async def _pause(session: Session, to: Player | None) -> None:
    """Raises WentHome, also if carrying on would store again what a parent has just erased."""
    carry_on, children = False, {child.id for child in session.store.children()}
    while not carry_on:
        session.host.show(Pause(CARRY_ON))
        answer = await session.host.ask(pause_prompt(PAUSED, to=to))
        carry_on = answer.command == CARRY_ON.command or await visit_parents(session, N_("Back to playing"))
        if children - {child.id for child in session.store.children()}:
            raise WentHome
