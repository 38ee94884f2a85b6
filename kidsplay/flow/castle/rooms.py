"""A visit to one's own room, from the home screen or from a party."""

from collections.abc import Sequence
from functools import partial

from kidsplay.core.player import Player
from kidsplay.flow.castle.furnishing import Furnishing
from kidsplay.flow.making.bench import Bench
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.session import Session
from kidsplay.flow.signing_in.roll_call import roll_call
from kidsplay.teaching.history import MAKING


async def visit_room(session: Session, players: Sequence[Player]) -> None:
    """Of the first player, or else of the guests. The screen is then theirs alone. Raises WentHome."""
    player = session.players.with_id(players[0].id if players else None)
    session.players.seat([player], MAKING)
    if not session.playtime.over:
        with session.presence.attended_by(partial(roll_call, session, [player], visit_room)):
            furnishing = Furnishing(player)
            await with_breaks(session, partial(_furnish, furnishing, Bench(session, furnishing)))


async def _furnish(furnishing: Furnishing, bench: Bench, resumed: bool) -> None:
    if resumed:
        furnishing.look_again()
    await bench.until_a_break(resumed)
