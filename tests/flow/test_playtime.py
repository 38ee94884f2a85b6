"""The limit on play time, and the rest that follows."""

from datetime import date

import pytest

from kidsplay.flow.activities import new_lesson
from kidsplay.flow.allowance import TIME_PLAYED
from kidsplay.flow.resting import KIOSK_REST_SECONDS
from tests.fakes import Room
from tests.flow.test_family import linger
from tests.flow.test_play import enter_the_corner
from tests.playing import game_room, play_turns
from tests.storage.conftest import put_raw


def warned(room):
    return sum("almost time" in line for line in room.said)


def play_until_warned(room):
    while not warned(room):
        room.tap(room.commands[0])
        room.clock.run_until(lambda: warned(room) or room.host.prompting, 60)
    return room


def keep_busy(room, minutes):
    """On the start screen."""
    room.tap("candy-land")
    linger(room, minutes)


def resting(**settings):
    room = Room(**settings)
    room.session.preferences.change(play_minutes=10)
    room.open()
    keep_busy(room, 10)
    assert room.screen == "rest"
    return room


def test_it_warns_once_lets_the_game_finish_and_rests_until_the_gate():
    room = game_room(play_minutes=1, seed=5)
    play_turns(room, 2000)
    assert room.of("win")
    assert (warned(room), room.screen, room.ear.config.enabled) == (1, "rest", False)

    room.close()
    restarted = Room(room.store, play_minutes=1)
    assert restarted.open().screen == "rest"
    restarted.tap("parents", "home")
    assert restarted.screen == "rest"
    enter_the_corner(restarted)
    restarted.tap("start_over")
    assert (restarted.screen, restarted.ear.config.enabled) == ("home", True)


def test_time_that_runs_out_on_a_menu_brings_one_warning_and_then_the_rest():
    room = Room(play_minutes=1).open()
    keep_busy(room, 1)
    assert (room.screen, warned(room)) == ("rest", 1)


def test_rest_follows_the_game_of_the_warning_though_time_is_left():
    room = play_until_warned(game_room("number-track", play_minutes=2))
    while room.screen == "game":
        room.tap(room.commands[0])
    assert not room.session.playtime.used_up
    assert room.screen == "rest"
    assert not any("play again" in line for line in room.said)


def test_rest_follows_the_lesson_of_the_warning():
    room = Room(play_minutes=3).open(new_lesson("find-colors"))
    while room.screen != "rest":
        assert room.screen in ("find-colors", "stickers")
        room.listen()
        room.tap(room.commands[0])
    assert (warned(room), room.session.playtime.used_up) == (1, False)


@pytest.mark.parametrize(("command", "screen"), [("home", "rest"), ("stop", "pause")])
def test_home_and_pause_work_during_the_warning(command, screen):
    room = play_until_warned(game_room(play_minutes=2))
    room.host.press(command, "touch")
    assert room.screen == screen


def test_the_padlock_offers_a_few_more_minutes():
    room = resting()
    enter_the_corner(room)
    room.tap("more_minutes")
    keep_busy(room, 4)
    assert not room.session.playtime.over
    room.tap("home")
    keep_busy(room, 1)
    assert room.session.playtime.over


def test_the_padlock_offers_the_corner_and_going_on_resting():
    room = resting()
    for choices in (["keep_resting"], ["corner", "younger", "back"]):
        enter_the_corner(room)
        room.tap(*choices)
        assert (room.screen, room.ear.config.enabled) == ("rest", False)
    enter_the_corner(room)
    room.tap("corner", "play", "play_minutes:20", "back", "back")
    assert room.screen == "home"


@pytest.mark.parametrize("limits", [(0, 10), (0, 5), (5,)])
def test_a_limit_set_a_month_later_starts_afresh(limits):
    room = resting()
    *earlier, last = limits
    for minutes in earlier:
        room.session.preferences.change(play_minutes=minutes)
    room.clock.day += 30
    room.session.preferences.change(play_minutes=last)
    assert not room.session.playtime.over


@pytest.mark.parametrize(("limits", "over"), [((20,), True), ((0, 15), False), ((15, 30), False)])
def test_the_first_release_s_record_keeps_a_rest_but_not_under_a_new_limit(limits, over):
    room = Room()
    put_raw(room.store, TIME_PLAYED.name, {"format": 1, "day": room.clock.day, "seconds": 1200})
    for minutes in limits:
        room.session.preferences.change(play_minutes=minutes)
    assert room.session.playtime.over == over


def test_a_menu_that_asks_nothing_new_is_warned_too_and_one_last_game_may_be_finished():
    room = Room(play_minutes=3).open()
    room.tap("candy-land")
    linger(room, 1.25)
    assert (warned(room), room.session.playtime.over) == (1, False)
    room.tap("go")
    assert (room.screen, warned(room), room.session.playtime.over) == ("game", 2, True)


@pytest.mark.parametrize("days", [1, 3 * 365, -3 * 365])
def test_any_other_day_brings_new_time(days):
    room = resting()
    room.close()
    later = Room(room.store)
    later.clock.day += days
    assert (later.open().screen, later.stage.time_left) == ("home", 1)


def test_a_rest_screen_left_on_overnight_wakes_without_a_word():
    room = resting()
    room.wait(60)
    said = room.said
    room.clock.day += 1
    room.wait(60)
    assert (room.screen, room.said, room.ear.config.enabled) == ("attract", said, False)
    room.tap("play", "candy-land", "go")
    assert (room.screen, room.ear.config.enabled) == ("game", True)


def test_a_clock_that_is_never_set_brings_new_time_when_it_starts_over():
    def switched_on(seconds_ago, store=None):
        room = Room(store, play_minutes=1)
        room.clock.day, room.clock.slept = date(1970, 1, 1).toordinal(), seconds_ago
        return room.open()

    room = switched_on(0)
    keep_busy(room, 2)
    assert switched_on(200, room.store).screen == "rest", "only the app was closed"
    assert switched_on(20, room.store).screen == "home"


def test_yesterday_s_warning_is_not_told_today():
    room = game_room(play_minutes=2)
    room.wait(20)
    room.clock.day += 1
    play_turns(room, 1)
    assert (warned(room), room.session.playtime.over) == (0, False)


def test_newcomers_who_touch_a_kiosk_s_rest_screen_get_their_turn():
    room = resting(kiosk=True)
    for _ in range(round(KIOSK_REST_SECONDS) + 10):
        room.host.stir()
        room.wait(1)
    room.tap("play")
    assert room.screen == "home"


def test_time_in_the_corner_is_not_play():
    room = Room(play_minutes=10).open()
    enter_the_corner(room)
    for _ in range(8):
        room.tap("younger")
        room.wait(15)
    assert room.store.load(TIME_PLAYED).seconds == 0


def test_a_kiosks_next_visitor_has_the_full_time():
    room = resting(kiosk=True)
    while room.screen == "rest":
        room.host.stir()
        room.wait(5)
    room.wait(200)
    assert (room.screen, room.store.load(TIME_PLAYED).seconds) == ("attract", 0)


def test_touching_the_gate_does_not_keep_a_kiosk_resting():
    room = resting(kiosk=True)
    room.tap("parents")
    for _ in range(25):
        room.host.stir()
        room.wait(5)
    assert room.screen == "attract"


def test_a_warning_that_the_pause_cut_short_is_told_again_once():
    room = play_until_warned(game_room(play_minutes=2))
    room.host.press("stop", "touch")
    room.tap("go")
    play_turns(room, 3)
    assert warned(room) == 2


@pytest.mark.parametrize(
    "way", [(), ("candy-land",), ("lessons",), ("lessons", "colors"), ("lessons", "coloring")]
)
def test_no_menu_stays_open_past_the_limit(way):
    room = Room(play_minutes=1).open()
    room.tap(*way)
    linger(room, 1.25)
    assert room.screen == "rest"
