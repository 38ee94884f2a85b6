"""The games: pure rules and stories, a folder each."""

from typing import Any

from kidsplay.core.game import Game
from kidsplay.core.settings import Settings
from kidsplay.games import candy_land, care_bears, number_track

GAMES: dict[str, Game[Any]] = {
    game.id: game for game in (candy_land.GAME, care_bears.GAME, number_track.GAME)
}


def games_on_offer(settings: Settings) -> list[Game[Any]]:
    return [game for game in GAMES.values() if settings.games is None or game.id in settings.games]
