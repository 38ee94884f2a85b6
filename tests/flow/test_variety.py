"""The narration does not wear out, in one game or over many."""

import re
from functools import partial

import pytest

from kidsplay.core.seats import Seat
from kidsplay.flow.play.loop import play
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.teaching.history import HISTORY, History
from tests.fakes import Room
from tests.flow.repeats import Table, median_game, right_answer
from tests.playing import game_room, play_turns


def test_wordings_go_on_from_the_last_launch():
    store, greetings = Room().store, []
    for _ in range(2):
        room = Room(store).open()
        room.listen()
        room.tap("again")
        room.listen()
        greetings.append([text for text in room.said if "to play?" in text or "we play?" in text])
        room.close()
    assert greetings[0][1] != greetings[1][1]


@pytest.mark.parametrize(
    "table",
    [
        Table("candy-land", 2, "en", coach=True, hands_on=True),
        Table("candy-land", 1, "es"),
        Table("care-bears", 1, "en"),
        Table("care-bears", 2, "es", coach=True, hands_on=True),
        Table("number-track", 4, "en"),
    ],
    ids=str,
)
def test_in_a_median_game_no_sentence_comes_more_than_four_times(table):
    times, sentence = median_game(table, seeds=3)
    assert times <= 4, sentence


@pytest.mark.parametrize(("minutes", "explained"), [((0, 0), 6), ((20, 0), 6), ((20, 20), 1)])
def test_less_is_said_once_every_child_at_the_table_knows_the_game(minutes, explained):
    room = Room()
    for name, played in zip(("Mia", "Leo"), minutes, strict=True):
        history = History().after_playing("candy-land", 60 * played, room.clock.today())
        room.store.save(HISTORY, history, room.store.add_child(name, 4).id)
    seats = Seat("chef", child=1), Seat("crown", child=2)
    room.open(partial(play, saved=new_game(room.session, GAMES["candy-land"], seats, "classic", False)))
    play_turns(room, 10)
    assert sum(bool(re.match("(You got|It's) (one|two|the) ", text)) for text in room.said) == explained


def test_a_child_who_hesitates_hears_the_whole_instruction_however_brief_the_game_has_grown():
    room = game_room("candy-land", 2, hands_on=True)
    while len(room.of("turn")) < 12 or "draw" in room.commands:
        room.listen()
        room.tap(right_answer(room))
    room.listen()
    assert "space" not in room.said[-1]
    room.wait(10)
    assert room.said[-1].startswith("Find the next")
