"""What the narrator and the pieces have to say about a move, and what is shown with it."""

from dataclasses import replace

import pytest

from kidsplay.core.beats import Cameo, Together
from kidsplay.core.facts import Moves
from kidsplay.core.lines import Name
from kidsplay.core.seats import Seat
from kidsplay.games import GAMES
from kidsplay.games.candy_land.cues import Hop
from kidsplay.games.care_bears.board import SYMBOLS
from kidsplay.resources import languages
from tests.fakes import pack

MIA, LEO = {"name": Name("Mia", "Mia")}, {"name": Name("Leo", "Leo")}
FRIEND = {"friend": True}


def turn(id, outcome, *players, **state):
    game = GAMES[id]
    seats = tuple(Seat(piece, **player) for piece, player in zip(game.pieces, players, strict=False))
    before = replace(game.start(game.pieces[: len(seats)], 1, "classic"), **state)
    return game.tell(game.play(before, seats, game.action.command, iter([outcome])), seats)


def heard(*beats):
    """In each line's first wording. A character's sentences have its name before them."""
    lines = (line for beat in beats for line in beat.lines)
    return " ".join(
        each.clip_key for line in lines for each in pack().sentences(line, pack().wordings(line.id)[0])
    )


def cameos(beat):
    cues = beat.cue.cues if isinstance(beat.cue, Together) else (beat.cue,)
    return [(cue.manner, cue.seats) for cue in cues if isinstance(cue, Cameo)]


@pytest.mark.parametrize(
    ("card", "positions", "words"),
    [
        ("red", (1, 0), "You hop to the next red space."),
        ("red", (8, 0), "Now you're in the candy cane forest!"),
        ("red", (121, 0), "You're almost at the castle!"),
        ("peanut", (1, 3), "Now you're in front!"),
    ],
)
def test_the_narrator_notices_where_a_child_has_got_to(card, positions, words):
    assert words in heard(*turn("candy-land", card, MIA, LEO, positions=positions))


@pytest.mark.parametrize(
    ("card", "leo_at", "hop_to", "words"),
    [
        ("red", 7, 7, "Leo! Look who came to visit!"),
        ("red", 4, 7, "Leo! Look who's hopping by!"),
        ("double_red", 4, 7, "Leo! Look who's hopping by!"),
        ("double_red", 7, 14, "Leo! Look who's hopping by!"),
    ],
)
def test_siblings_are_named_during_the_very_hop_by_hand_or_not(card, leo_at, hop_to, words):
    beats = turn("candy-land", card, MIA, LEO, positions=(1, leo_at))
    (meeting,) = (beat for beat in beats if "Leo" in heard(beat))
    assert (heard(meeting), cameos(meeting)) == (words, [("wave", (0, 1))])
    assert Hop(hop_to) in meeting.cue.cues
    assert isinstance(meeting.fact, Moves)
    assert [((each.found,), each.move) for each in meeting.fact.searches] == [(meeting.lines, meeting.cue)]


@pytest.mark.parametrize("language", languages())
def test_no_meeting_ends_on_a_name_that_would_run_into_the_next_turns(language):
    wordings = [*pack(language).wordings("playmates.passes"), *pack(language).wordings("playmates.shares")]
    assert [each for each in wordings if each.rstrip("!?.").endswith("}")] == []


@pytest.mark.parametrize(
    ("players", "card", "positions", "words", "shown"),
    [
        ((FRIEND, MIA), "red", (1, 0), "chef: My favorite color!", ("cheer", (0,))),
        ((FRIEND, MIA), "red", (1, 3), "chef: Hot soup, coming through!", ("wave", (0, 1))),
        ((FRIEND, MIA), "orange", (0, 0), "chef: Oh, how delicious!", ("cheer", (0,))),
        ((FRIEND, MIA), "gumdrop", (60, 0), "chef: Oh, crumbs!", ("groan", (0,))),
        ((FRIEND, MIA), "red", (133, 0), "chef: Come on, there's cake for everyone!", ("cheer", (0,))),
        ((MIA, FRIEND), "red", (1, 3), "crown: After you, my dear!", ("wave", (1, 0))),
        ((MIA, FRIEND), "gumdrop", (60, 0), "crown: Never mind, you can wear my crown.", ("hug", (1, 0))),
    ],
)
def test_a_computer_friend_says_and_shows_what_it_feels(players, card, positions, words, shown):
    beats = turn("candy-land", card, *players, positions=positions)
    assert [cameos(beat) for beat in beats if words in heard(beat)] == [[shown]]


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_a_symbols_first_chip_brings_its_feeling(symbol):
    (feeling,) = (beat for beat in turn("care-bears", symbol, MIA, LEO) if "for feeling" in heard(beat))
    assert heard(feeling).startswith(f"A {symbol} is")
    assert feeling.cue.picture == f"bears/{symbol}"


def test_its_later_chips_do_not():
    assert "feeling" not in heard(*turn("care-bears", "heart", MIA, LEO, placed=((1,), ())))


@pytest.mark.parametrize(
    ("players", "words", "helper"),
    [
        ((MIA, LEO), "Leo! Your bear has a hug to give. clover: Have a hug, and some of my luck.", 1),
        ((MIA, FRIEND), "clover: Have a hug, and some of my luck.", 1),
        ((FRIEND, FRIEND, LEO), "Leo! Your bear has a hug to give. moon: Here's a warm, sleepy hug.", 2),
    ],
)
def test_a_falling_star_gets_comfort_from_another_bear(players, words, helper):
    beats = turn("care-bears", "minus", *players, placed=((1,),) * len(players))
    assert [heard(beat) for beat in beats if cameos(beat) == [("hug", (helper, 0))]] == [words]
