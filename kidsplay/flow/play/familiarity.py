"""Whether the children at a table know their game, so that the narrator can say less."""

from collections.abc import Sequence

from kidsplay.core.player import Player
from kidsplay.flow.artworks.room import ROOM
from kidsplay.teaching.history import HISTORY

KNOWN_AFTER_SECONDS = 15 * 60  # about three games


def all_know(players: Sequence[Player], game: str) -> bool:
    """A guest has no history, and so never does. A grown-up needs no explanation."""
    return all(player.grown_up or _seconds_at(game, player) >= KNOWN_AFTER_SECONDS for player in players)


def all_know_the_castle(players: Sequence[Player]) -> bool:
    """From an earlier party than the one whose present they have just been given."""
    return all(player.grown_up or sum(player.records.load(ROOM).earned.values()) > 1 for player in players)


def _seconds_at(game: str, player: Player) -> int:
    return sum(seconds for _, what, seconds, _ in player.records.load(HISTORY).played if what == game)
