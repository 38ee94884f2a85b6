"""After a long absence, the app asks who is there before anything more goes on a child's record."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.flow.addressing import in_each_language
from kidsplay.flow.host import WentHome
from kidsplay.flow.session import Handover, Session
from kidsplay.flow.signing_in.who import choose_players


async def roll_call(
    session: Session,
    expected: Sequence[Player],
    begin_anew: Callable[..., Awaitable[None]],
    most: int = 1,
) -> list[Player]:
    """Returns those who sign in, if all were expected, and everything is then as it was. Raises WentHome.

    Anybody else starts their own with `begin_anew(session, players=...)`. What was left is already saved.
    """
    if session.playtime.over:
        raise WentHome
    session.playtime.admitted = 0
    with session.players.seated_meanwhile():
        last = session.settings.language
        languages = {last, *(each.language for each in expected)}
        question = in_each_language(languages, last, beat(line("app.who_now")))
        players = await choose_players(session, most, grown_ups=most > 1, question=question)
        if not {each.id for each in players} <= {each.id for each in expected}:
            raise Handover(partial(begin_anew, players=players))
    return players
