"""The kiosk's day, and what happens when something unexpected goes wrong."""

from dataclasses import replace

import pytest

from kidsplay.flow.activities import new_lesson
from kidsplay.storage import open_store
from tests.fakes import Room
from tests.playing import game_room, play_turns


def failing(room, times):
    """Make the next animations raise."""
    room.errors_expected, perform = True, room.stage.perform
    failures = iter(range(times))

    async def perform_badly(cue):
        if room.stage.scene.screen == "game" and next(failures, None) is not None:
            raise RuntimeError("a broken animation")
        await perform(cue)

    room.stage.perform = perform_badly


def test_after_an_error_the_child_is_back_in_the_game_within_seconds():
    room = game_room()
    play_turns(room, 2)
    failing(room, 1)
    failed = room.clock.time
    room.tap("draw")
    assert room.prompt()["positions"] == room.of("turn")[2]["positions"]
    assert room.clock.time - failed < 3
    assert len(room.errors) == 1


def test_an_error_outside_the_flow_is_handled_alike():
    room = game_room()
    room.errors_expected = True
    play_turns(room, 2)
    room.app.fail(RuntimeError("in drawing"))
    assert room.prompt()["positions"] == room.of("turn")[1]["positions"]


def test_a_game_that_fails_twice_is_set_aside():
    room = game_room()
    play_turns(room, 2)
    failing(room, 100)
    room.tap("draw")
    room.wait(30)
    assert (room.screen, len(room.errors), room.store.last_game()) == ("home", 2, None)
    assert "set aside" in room.stage.notices[0]


def test_a_saved_game_that_will_not_load_is_set_aside():
    room = game_room()
    room.errors_expected = True
    play_turns(room, 2)
    room.tap("home")
    room.store.save_game(replace(room.store.last_game(), state={"nonsense": 1}))
    room.tap("resume")
    assert room.screen == "home"
    assert "resume" not in room.commands


def test_a_kiosk_left_alone_forgets_its_visitors_and_not_the_family(tmp_path):
    family = open_store(tmp_path, print)
    family.add_child("Zoë", 3)
    family.close()

    store = open_store(tmp_path, print, visitors=True)
    room = Room(store, kiosk=True, idle_seconds=60).open()
    room.tap("candy-land")
    assert room.screen == "start", "the family's children are not shown"
    room.tap("go")
    play_turns(room, 2)
    room.session.preferences.change(captions=False, idle_seconds=30)
    room.wait(120)
    assert (room.screen, room.ear.config.enabled, store.last_game()) == ("attract", False, None)
    assert room.said[-1].startswith("Goodbye")
    assert (room.session.settings.captions, room.session.settings.idle_seconds) == (True, 60)

    room.wait(3600)
    room.tap("play", "candy-land", "go")
    room.listen()
    assert room.ear.config.enabled
    assert sum(line.startswith("Welcome to") for line in room.said) == 2, "new visitors hear how to play"
    store.close()
    family = open_store(tmp_path, print)
    assert [child.name for child in family.children()] == ["Zoë"]
    family.close()


def test_a_restarted_kiosk_goes_straight_back_to_the_running_game():
    first = game_room(kiosk=True)
    play_turns(first, 2)
    first.close()
    assert Room(first.store, kiosk=True).open().prompt()["positions"] == first.of("turn")[-1]["positions"]


def test_a_touch_during_the_goodbye_keeps_the_game():
    room = game_room(kiosk=True)
    play_turns(room, 2)
    assert room.clock.run_until(lambda: room.said[-1].startswith("Goodbye"), 200)
    room.wait(0.5)
    room.host.stir()
    assert room.prompt()["positions"] == room.of("turn")[-1]["positions"]


@pytest.mark.parametrize("idle_seconds", [20, 23, 27, 31])
def test_a_touch_during_the_goodbye_keeps_the_lesson(idle_seconds):
    room = Room(kiosk=True, idle_seconds=idle_seconds).open(new_lesson("find-colors"))
    room.tap("skip")
    assert room.clock.run_until(lambda: room.said[-1].startswith("Goodbye"), 200)
    room.wait(0.5)
    room.host.stir()
    assert room.screen == "find-colors"
    assert "skip" not in room.commands, "it goes on, and does not start over"
    assert room.speaker.sounding <= 1


def test_a_bug_in_reading_the_last_game_is_reported_and_the_app_lives_on(monkeypatch):
    room = game_room()
    room.errors_expected = True
    play_turns(room, 2)
    with monkeypatch.context() as patch:
        patch.setattr(room.store, "last_game", lambda: room.store._rows("SELECT no_such_column FROM games"))
        room.tap("home")
        room.wait(5)
    assert room.errors
    room.tap("resume")
    assert room.prompt()["positions"] == room.of("turn")[-1]["positions"]
