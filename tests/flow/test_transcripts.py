"""Whole games, kept as text for a reviewer to read aloud."""

import pytest

from kidsplay.core.seats import Rule
from tests.fakes import every_language
from tests.playing import check_transcript, game_room, play_to_the_party

GAMES = {
    "candy-land-two-children": ("candy-land", 2, {"seed": 5}),
    "candy-land-with-a-friend": ("candy-land", 1, {"seed": 8}),
    "candy-land-four-children": ("candy-land", 4, {"seed": 2}),
    "candy-land-younger": ("candy-land", 2, {"seed": 4, "rule": Rule.YOUNGER}),
    "candy-land-older": ("candy-land", 2, {"seed": 3, "rule": Rule.OLDER}),
    "candy-land-coached": ("candy-land", 1, {"seed": 6, "teach": True}),
    "candy-land-hands-on": ("candy-land", 1, {"seed": 8, "hands_on": True}),
    "care-bears-hands-on": ("care-bears", 2, {"seed": 3, "hands_on": True, "rule": Rule.YOUNGER}),
    "care-bears-with-a-friend": ("care-bears", 1, {"seed": 3}),
    "care-bears-four-children": ("care-bears", 4, {"seed": 1}),
    "care-bears-coached": ("care-bears", 2, {"seed": 2, "teach": True, "rule": Rule.YOUNGER}),
    "number-track-with-a-friend": ("number-track", 1, {"seed": 1}),
}


@pytest.mark.parametrize("name", GAMES)
@every_language
def test_a_whole_game_reads_as_recorded(name, language):
    game, players, settings = GAMES[name]
    room = game_room(game, players, language=language, **settings)
    play_to_the_party(room)
    check_transcript(f"games/{name}", room.transcript(), language)
