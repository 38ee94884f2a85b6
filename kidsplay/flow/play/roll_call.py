"""After a long absence, the app asks who is there before anything more goes on a child's record."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from kidsplay.core.family import Child
from kidsplay.flow.host import WentHome
from kidsplay.flow.play.admission import admit
from kidsplay.flow.play.who import choose_players
from kidsplay.flow.session import Handover, Session

Players = Sequence[Child | None]  # None is a guest


async def roll_call(
    session: Session,
    expected: Players,
    begin_anew: Callable[..., Awaitable[None]],
    most: int = 1,
) -> None:
    """Returns if all who sign in were expected, and everything is then as it was. Raises WentHome.

    Anybody else starts their own with `begin_anew(session, players=...)`. What was left is already saved.
    """
    if session.playtime.over:
        raise WentHome
    company = session.preferences.company
    before = company.seated, company.activity, company.turn
    session.clear_the_table()
    players = await choose_players(session, most, grown_ups=most > 1, question="app.who_now")
    if not _ids(players) <= _ids(expected):
        raise Handover(partial(begin_anew, players=players))
    if not await admit(session, expected):
        raise WentHome
    session.seat(*before)


def _ids(players: Players) -> set[int | None]:
    return {child.id if child else None for child in players}
