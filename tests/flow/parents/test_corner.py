import random
from dataclasses import fields

import pytest

from kidsplay.core.ear import Heard, Level, MicrophonesFound
from kidsplay.core.parents import Options, ShowLevel, Switch, Typing
from kidsplay.core.pin import pin_matches
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings, shown_on
from kidsplay.flow.parents import corner, settings
from kidsplay.flow.session import Quit
from tests.fakes import Room
from tests.flow.parents.conftest import enter, in_corner, page, read_digits

PAGES = {"play": "play", "sound": "sound", "access": "access", "microphone_page": "microphone"}
SHOWN = [(button, name, shown) for button, page in PAGES.items() for name, shown in shown_on(page).items()]
FOR_INSTALLERS = {
    "games",
    "lessons",
    "idle_seconds",
    "rotation",
    "touch_matrix",
    "vosk_model",
    "kiosk_shows_children",
}


def test_the_first_thing_is_the_younger_player_switch(room):
    first = room.stage.scene.rows[0]
    assert isinstance(first, Switch)
    room.tap("older", first.command)
    assert room.store.settings().rule == Rule.YOUNGER | Rule.OLDER
    room.tap(first.command)
    assert room.store.settings().rule == Rule.OLDER


def test_no_setting_is_forgotten():
    in_tables = {name for _, name, _ in SHOWN}
    on_own_pages = {"language", "rule", "pin_hash", "microphone_device", "full_screen"}
    assert in_tables | on_own_pages | FOR_INSTALLERS == {field.name for field in fields(Settings)}


@pytest.mark.parametrize(("button", "name", "shown"), SHOWN, ids=[name for _, name, _ in SHOWN])
def test_every_value_can_be_chosen_and_is_stored_and_applied(room, button, name, shown):
    room.tap(button, *(["one_switch"] if name.startswith("scan_") else []))
    for value in shown.buttons or [not getattr(Settings(), name)]:
        room.tap(f"{name}:{value}" if shown.buttons else name)
        assert getattr(room.store.settings(), name) == value
        assert room.stage.settings == room.store.settings()


def test_a_value_from_a_file_is_not_shown_as_another():
    row = settings.rows_of("sound", Settings(voice_volume=0.05), pytest.fail)[2]
    assert not any(button.chosen for button in row.buttons)


def test_the_corner_closes_when_left_alone_on_any_page(room):
    room.tap("microphone_page", "try")
    room.wait(corner.UNTOUCHED_SECONDS - 1)
    assert not room.task.finished
    room.wait(2)
    assert room.task.finished
    assert room.ear.words is None


def test_taking_back_is_offered_only_when_there_is_a_turn(room):
    assert not {"take_back", "leave_kiosk"} & set(room.commands)
    taken = []
    other = in_corner(Room(), lambda: taken.append(True))
    other.tap("take_back", "keep")
    assert (taken, other.task.finished) == ([], False)
    other.tap("take_back", "confirm")
    assert taken == [True]
    assert other.task.finished


def test_quit_asks(room):
    room.tap("quit", "keep", "quit")
    with pytest.raises(Quit):
        room.tap("confirm")


def test_the_only_green_button_leaves_the_corner_and_changes_nothing():
    room = in_corner(Room(), pytest.fail)
    rows = [row for row in room.stage.scene.rows if isinstance(row, Options)]
    assert [each.command for row in rows for each in row.buttons if each.tone == "go"] == ["carry_on"]
    room.tap("carry_on")
    assert room.task.result is True


def test_a_doubled_tap_presses_nothing_on_the_next_page_but_works_a_switch_twice(room):
    def pressed_again(first, second, seconds):
        room.tap(first)
        room.wait(seconds)
        room.host.press(second, "touch")
        return [each["command"] for each in room.of("command")[-2:]] == [first, second]

    assert pressed_again("younger", "younger", 0.35)
    assert not pressed_again("sound", "back", 0.5)
    assert not pressed_again("back", "quit", 0.5)
    assert not pressed_again("quit", "confirm", 0.5)
    assert pressed_again("keep", "sound", 0.65)


def test_a_kiosk_can_be_left_and_shows_nothing_of_the_family():
    room = in_corner(Room(kiosk=True))
    assert not {"children", "add_child", "pin", "files", "quit"} & set(room.commands)
    room.tap("privacy")
    assert "erase" not in room.commands
    with pytest.raises(Quit):
        room.tap("back", "leave_kiosk", "keep", "leave_kiosk", "confirm")


def test_setting_and_removing_a_pin(room):
    room.tap("pin", "set_pin")
    enter(room, "123")
    assert "too short" in page(room)
    enter(room, "1234")
    enter(room, "1235")
    assert "not the same" in page(room)
    assert room.store.settings().pin_hash is None
    enter(room, "1234")
    enter(room, "1234")
    assert pin_matches("1234", room.store.settings().pin_hash)
    room.tap("remove_pin", "keep")
    assert room.session.settings.pin_hash
    room.tap("remove_pin", "confirm")
    assert room.store.settings().pin_hash is None


def test_erasing_everything_needs_a_confirmation(room):
    room.store.add_child("Ann", 4)
    room.tap("younger", "privacy")
    assert repr(str(room.session.data_dir.absolute()))[1:-1] in page(room)
    room.tap("erase", "keep")
    assert room.store.children()
    room.tap("erase", "confirm")
    assert (room.store.children(), room.session.settings) == ((), Settings())
    assert room.system_voice.forgotten == 1


def test_choosing_and_trying_a_microphone(room):
    room.tap("microphone_page", "device", "device:2")
    assert room.ear.config.device == "USB"
    room.session.listener.receive(Level(0.4))
    assert room.stage.cues[-1] == ShowLevel(0.4)
    room.tap("try")
    room.session.listener.receive(Heard(("red",)))
    assert "Heard “red”" in page(room)
    room.tap("back")
    assert room.ear.words is None


def test_many_microphones_come_in_pages_and_can_be_looked_for_again(room):
    names = ["A", "B", "C", "D"]
    room.ear.find_microphones = lambda: room.session.listener.receive(MicrophonesFound(tuple(names)))
    room.tap("microphone_page", "device", "previous")
    assert "Page 2 of 2" in page(room) and "device:5" not in room.commands
    names.append("E")
    room.tap("look_again", "next", "device:5")
    assert room.ear.config.device == "E"


def test_the_green_button_leaves_the_welcome_too_and_back_does_not():
    room = Room()
    read_digits(room.start(corner.welcome(room.session)))
    room.tap("corner", "back", "corner", "carry_on")
    assert room.task.finished


@pytest.mark.parametrize("seed", range(3))
def test_wandering_through_the_corner_finds_no_dead_end(seed):
    luck, room, titles = random.Random(seed), in_corner(Room()), set()
    for _ in range(1200):
        if room.prompt() is None:
            in_corner(room)
        titles.add(getattr(room.stage.scene, "title", ""))
        if isinstance(room.stage.scene, Typing):
            room.stage.scene.entry.type(luck.choice(["", " ", "Zoë", "{0}", "\n", "x" * 40]))
        room.tap(luck.choice([each for each in room.commands if each not in ("home", "quit")] or ["home"]))
    room.close()
    assert len(titles) > 12
