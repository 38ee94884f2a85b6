"""Whether the children at a table know their game, so that the narrator can say less."""

from collections.abc import Sequence

from kidsplay.core.player import Player
from kidsplay.teaching.history import HISTORY

KNOWN_AFTER_SECONDS = 15 * 60  # about three games


def all_know(players: Sequence[Player], game: str) -> bool:
    """A guest has no history, and so never does. A grown-up needs no explanation."""
    return all(player.grown_up or _seconds_at(game, player) >= KNOWN_AFTER_SECONDS for player in players)


def _seconds_at(game: str, player: Player) -> int:
    return sum(seconds for _, what, seconds, _ in player.records.load(HISTORY).played if what == game)
