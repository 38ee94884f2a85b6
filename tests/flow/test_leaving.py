"""Handing a piece to the computer takes intent, and lasts for one sitting."""

import pytest

from kidsplay.core.needs import Needs
from kidsplay.core.seats import Rule
from kidsplay.teaching.stickers import ALBUM
from tests.fakes import Room, every_language
from tests.flow.test_family import LEO, MIA, family, seats
from tests.flow.test_own_time import use_up
from tests.playing import check_transcript, hand_over, play_to_the_party, play_turns

MIAS_PIECE = "chef"


def paused(game="candy-land", **settings):
    room = family(hands_on=False, **settings)
    room.tap(game, MIA, LEO, "go", "go")
    play_turns(room, 2)
    room.tap("stop")
    return room


def without_mia(**settings):
    room = paused(**settings)
    hand_over(room, MIAS_PIECE)
    assert away(room) == [1]
    return room


def away(room):
    return [seat.child for seat in room.store.last_game().seats if seat.away]


def mia_plays(room):
    return [(seat.away, seat.rule) for seat in seats(room) if seat.child == 1] == [(False, Rule.YOUNGER)]


def offered(room):
    return [choice.command for choice in room.stage.choices]


@every_language
def test_what_is_said_to_a_child_who_stays_then_leaves_and_comes_back(language):
    room = paused(language=language)
    room.events.clear()
    room.tap(MIAS_PIECE)
    room.listen()
    room.tap("stay")
    room.listen()
    room.tap(MIAS_PIECE)
    room.clock.run_until(lambda: "wave" in offered(room), 30)
    room.listen()
    room.tap("wave")
    room.wait(9)
    room.tap(MIAS_PIECE)
    room.listen()
    check_transcript("games/leaving", room.transcript(), language)


def test_one_tap_on_her_own_face_comes_to_nothing():
    room = paused()
    room.tap(MIAS_PIECE)
    assert (room.screen, room.commands) == ("leaving", ["stay", "home"])
    room.wait(60)
    assert (room.screen, away(room)) == ("pause", [])


@pytest.mark.parametrize("seconds", [0, 2, 4])
def test_she_can_turn_back_all_through_the_goodbye(seconds):
    room = paused()
    room.tap(MIAS_PIECE)
    room.clock.run_until(lambda: "wave" in offered(room), 30)
    room.tap("wave")
    room.wait(seconds)
    room.tap("stay")
    assert (room.screen, away(room)) == ("pause", [])


def test_she_is_back_when_the_game_is_resumed():
    room = without_mia()
    room.tap("home", "resume")
    assert mia_plays(room)
    assert not any("new rule" in text for text in room.said)


def test_she_is_back_when_they_sign_in_the_next_day():
    room = without_mia()
    room.close()
    tomorrow = Room(room.store)
    tomorrow.clock.day += 1
    tomorrow.open().tap("candy-land", "resume")
    assert mia_plays(tomorrow)
    assert tomorrow.prompt()["positions"] == room.of("turn")[-1]["positions"]


def test_she_is_back_when_she_signs_in_at_a_game_that_was_left_open():
    room = without_mia()
    room.clock.day += 1
    room.host.stir()
    room.tap(MIA, "go")
    assert mia_plays(room)


def test_she_gets_her_sticker_by_name_and_plays_again():
    room = without_mia(game="number-track", lessons=())
    room.events.clear()
    room.tap("go")
    play_to_the_party(room)
    assert (len(room.store.load(ALBUM, 1).earned), room.said.count("Mia!")) == (1, 1)
    room.tap("yes")
    assert mia_plays(room)


def test_coming_back_is_no_way_around_her_rest():
    room = without_mia(mia=Needs(play_minutes=10))
    use_up(room)
    room.tap(MIAS_PIECE)
    room.listen()
    assert (away(room), room.said[-1]) == ([1], "You've played a lot today. It's time for a rest.")
    room.tap("home", "resume")
    assert [seat.away for seat in seats(room)] == [True, False]
