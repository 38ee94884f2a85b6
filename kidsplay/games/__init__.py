"""The games: pure rules and stories, a folder each. All but their tiles and pieces loads on use."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.core.settings import Settings

if TYPE_CHECKING:
    from kidsplay.core.game import Game

# A tile's command is the game's id, and names its folder.
CANDY_LAND = Choice("candy-land", ("candy_land",), "home/candy-land", line("candy.name"))
CARE_BEARS = Choice("care-bears", ("care_bears",), "bears/tile", line("bears.name"))
NUMBER_TRACK = Choice("number-track", ("number_track",), "lessons/tile-track", line("track.name"))
TILES = (CANDY_LAND, CARE_BEARS, NUMBER_TRACK)
_PAWNS = ("chef", "crown", "wizard", "cowboy")
PIECES = {
    CANDY_LAND.command: _PAWNS,
    CARE_BEARS.command: ("cupcake", "clover", "moon", "rainbow"),
    NUMBER_TRACK.command: _PAWNS,
}


class _Games(Mapping[str, "Game[Any]"]):
    def __getitem__(self, id: str) -> "Game[Any]":
        if id not in iter(self):
            raise KeyError(id)
        return cast("Game[Any]", import_module(f"{__name__}.{id.replace('-', '_')}").GAME)

    def __iter__(self) -> Iterator[str]:
        return (tile.command for tile in TILES)

    def __len__(self) -> int:
        return len(TILES)


GAMES = _Games()


def tiles_on_offer(settings: Settings) -> list[Choice]:
    return [tile for tile in TILES if settings.games is None or tile.command in settings.games]
