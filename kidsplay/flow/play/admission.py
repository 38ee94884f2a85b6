"""Who may sit down. A child whose own time is up must not get more by playing as somebody else."""

from collections.abc import Sequence
from contextlib import suppress

from kidsplay.core.beats import beat
from kidsplay.core.choices import HOME
from kidsplay.core.family import Child
from kidsplay.core.lines import line
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents import pass_gate
from kidsplay.flow.session import Session


def must_rest(session: Session, child: Child | None) -> bool:
    """None is a guest."""
    return not (child and child.grown_up) and session.playtime.is_over_for(child)


async def admit(session: Session, players: Sequence[Child | None]) -> bool:
    """Whether all of these may play. The gate may take the screen, so show the scene again afterwards.

    While a child rests, an adult lets in each guest. A grown-up's portrait would serve her just as well.
    """
    company = session.preferences.company
    visitors = sum(child is None or child.grown_up for child in players)
    if visitors <= company.admitted or not session.playtime.a_child_rests:
        return True
    if session.host.screen:
        await session.host.tell([beat(line("app.needs_a_grown_up"))], (HOME,))
    with suppress(WentHome):
        await pass_gate(session)
        company.admitted = visitors
    return visitors <= company.admitted
