"""The games: pure rules and stories, a folder each."""

from typing import Any

from kidsplay.core.game import Game
from kidsplay.games import candy_land, care_bears, number_track

GAMES: dict[str, Game[Any]] = {
    game.id: game for game in (candy_land.GAME, care_bears.GAME, number_track.GAME)
}
