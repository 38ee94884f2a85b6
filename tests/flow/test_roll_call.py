"""Every screen shows whose it is, and after a long absence the app asks again."""

import pytest

from kidsplay.core.choices import Answer
from kidsplay.core.needs import Needs
from kidsplay.flow.host.presence import ABSENCE_SECONDS
from kidsplay.teaching.history import HISTORY
from tests.fakes import Room
from tests.flow.parents.conftest import read_digits
from tests.flow.test_family import LEO, MIA, family, linger, seats
from tests.flow.test_own_time import use_up
from tests.playing import play_turns

MIAS_LESSONS = ("lessons", MIA, "go")
MIAS_SCREENS = {
    "lessons": MIAS_LESSONS,
    "map": (*MIAS_LESSONS, "colors"),
    "meet-colors": (*MIAS_LESSONS, "colors", "meet-colors", "skip"),
    "coloring": (*MIAS_LESSONS, "coloring"),
    "easel": (*MIAS_LESSONS, "coloring", "page-castle", "part-sky"),
    "stickers": (*MIAS_LESSONS, "stickers"),
    "start": ("candy-land", MIA, "go", "options"),
    "animals": ("candy-land", MIA, "go", "crown"),
    "game": ("candy-land", MIA, "go", "go"),
}


def at(screen, **settings):
    room = family(hands_on=False, **settings)
    room.tap(*MIAS_SCREENS[screen])
    assert room.screen == screen
    return room


def left_alone(room):
    room.wait(ABSENCE_SECONDS)
    room.host.stir()


def asleep(room):
    room.clock.slept += ABSENCE_SECONDS
    room.host.stir()


def hidden(room):
    room.host.set_hidden(True)
    room.clock.slept += ABSENCE_SECONDS
    room.host.set_hidden(False)


def next_day(room):
    room.clock.day += 1
    room.host.stir()


@pytest.mark.parametrize("screen", MIAS_SCREENS)
def test_her_screens_show_her_and_are_as_she_left_them_when_she_signs_in_again(screen):
    room = at(screen)
    before = room.stage.scene
    assert room.stage.players == (0,)
    asleep(room)
    assert (room.screen, room.stage.scene.chosen, room.stage.players) == ("who", frozenset(), ())
    room.tap(MIA, "go")
    assert (room.screen, room.stage.players) == (screen, (0,))
    assert screen == "meet-colors" or room.stage.scene == before


@pytest.mark.parametrize("absence", [left_alone, asleep, hidden, next_day])
@pytest.mark.parametrize(("screen", "then"), [("map", "lessons"), ("easel", "lessons"), ("game", "start")])
def test_the_next_child_gets_his_own_and_nothing_goes_on_her_record(absence, screen, then):
    room = at(screen)
    absence(room)
    hers = room.store.load(HISTORY, 1)
    assert room.screen == "who"
    linger(room, 1)
    room.tap(LEO, "go")
    linger(room, 1)
    assert (room.screen, room.stage.players, room.store.load(HISTORY, 1)) == (then, (1,), hers)


def test_the_word_or_the_stroke_that_ends_an_absence_does_nothing_else():
    room = at("lessons")
    room.wait(ABSENCE_SECONDS)
    room.say("colors")
    room.tap(MIA, "go", "coloring", "page-castle")
    room.wait(ABSENCE_SECONDS)
    room.stage.scene.hand_in(Answer("part-sky", "touch"))
    room.tap(MIA, "go")
    assert (room.screen, room.stage.scene.artwork.fills) == ("easel", ())


def test_an_empty_room_is_not_asked_and_neither_is_a_child_who_only_took_her_time():
    room = at("map")
    room.wait(ABSENCE_SECONDS - 10)
    room.host.stir()
    assert room.screen == "map"
    said = room.said
    room.wait(3600)
    assert room.said == said


def test_a_guest_has_the_star_but_with_nobody_set_up_nothing_is_shown_or_asked():
    room = family()
    room.tap("lessons", "guest", "go")
    assert (room.screen, room.stage.players) == ("lessons", (None,))
    room = Room().open()
    room.tap("lessons")
    left_alone(room)
    assert (room.screen, room.stage.players) == ("lessons", ())


def test_one_of_the_table_can_sign_in_for_a_paused_game():
    room = family(hands_on=False)
    room.tap("candy-land", MIA, LEO, "go", "go")
    play_turns(room, 3)
    room.tap("stop")
    left_alone(room)
    room.tap(LEO, "go")
    assert [seat.child for seat in seats(room)] == [1, 2]
    assert room.prompt()["positions"] == room.of("turn")[-1]["positions"]


def test_resuming_goes_straight_to_the_game_which_shows_whose_it_is():
    room = at("game")
    room.tap("draw", "home", "resume")
    assert room.screen == "game"
    room.close()
    restarted = Room(room.store).open()
    restarted.tap("resume")
    assert restarted.prompt()["positions"] == room.of("turn")[-1]["positions"]
    assert restarted.stage.players == (room.store.child(1).portrait,)


def test_a_portrait_that_was_chosen_and_left_does_not_sign_the_next_child_in():
    room = family()
    room.tap("lessons", MIA)
    left_alone(room)
    room.tap("go")
    assert (room.screen, room.stage.scene.chosen) == ("who", frozenset())


def test_an_adult_in_the_corner_is_not_asked_but_the_children_after_her_are():
    room = at("game")
    room.tap("stop", "parents")
    read_digits(room)
    asleep(room)
    assert (room.screen, room.stage.players) == ("parents", ())
    room.tap("back")
    assert room.screen == "who"


def test_an_absence_ends_the_game_that_she_was_let_finish():
    room = at("game", mia=Needs(play_minutes=10))
    use_up(room)
    left_alone(room)
    assert (room.screen, room.stage.scene.sleepers) == ("rest", (0,))
