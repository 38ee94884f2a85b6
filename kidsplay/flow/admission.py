"""Who may sit down. A child whose own time is up must not get more by playing as somebody else."""

from collections.abc import Sequence
from contextlib import suppress

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents import pass_gate
from kidsplay.flow.session import Session


async def admit(session: Session, players: Sequence[Player]) -> bool:
    """Whether all of these may play. The gate may take the screen, so show the scene again afterwards.

    While a child rests, an adult lets in each guest. A grown-up's portrait would serve her just as well.
    """
    playtime = session.playtime
    visitors = sum(player.child is None or player.grown_up for player in players)
    if visitors <= playtime.admitted or not playtime.a_child_rests:
        return True
    if session.host.scene:
        await session.host.tell([beat(line("app.needs_a_grown_up"))])
    with suppress(WentHome):
        await pass_gate(session)
        playtime.admitted = visitors
    return visitors <= playtime.admitted
