"""Who sat down last, so that a family need not sign in for every game."""

from collections.abc import Sequence
from dataclasses import dataclass

from kidsplay.core.documents import Document
from kidsplay.core.player import Player
from kidsplay.core.text import N_
from kidsplay.flow.session import Session

MOST_TO_EXPECT = 6  # among more children, the next at the screen is seldom the last


@dataclass(frozen=True)
class LastGroup:
    players: tuple[int | None, ...] = ()  # None is a guest
    known: tuple[int, ...] = ()  # all who were set up then
    day: int = 0  # after which the guests have gone home


LAST_GROUP = Document("group", N_("Who played last"), LastGroup)


def remember_group(session: Session, players: Sequence[Player]) -> None:
    """Guests who play by themselves are not the family's group."""
    if any(player.child for player in players):
        known = tuple(child.id for child in session.store.children())
        seated = tuple(player.id for player in players)
        session.store.save(LAST_GROUP, LastGroup(seated, known, session.clock.today()))


def last_group(session: Session) -> list[Player]:
    """Nobody where it is better to ask: in a class, once a child has been added, and while one rests."""
    everyone = {child.id: child for child in session.store.children()}
    if session.kiosk or not everyone or sum(not each.grown_up for each in everyone.values()) > MOST_TO_EXPECT:
        return []
    last = session.store.load(LAST_GROUP)
    if everyone.keys() - set(last.known) or not everyone.keys() & set(last.players):
        return []
    same_day = last.day == session.clock.today()
    still_here = (id for id in last.players if id in everyone or (id is None and same_day))
    players = [session.players.with_id(id) for id in still_here]
    needs_an_adult = session.playtime.a_child_rests and any(
        not each.child or each.grown_up for each in players
    )
    return [] if needs_an_adult or any(map(session.playtime.must_rest, players)) else players
