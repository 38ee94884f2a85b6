"""A player is read once, so whatever changes meanwhile must still reach every screen."""

import pytest

from kidsplay.core.needs import NEEDS, Needs
from kidsplay.flow.host.presence import ABSENCE_SECONDS
from kidsplay.teaching.mastery import MASTERY
from tests.flow.parents.conftest import read_digits
from tests.flow.test_family import LEO, MIA, family
from tests.flow.test_own_time import use_up
from tests.playing import play_to_the_party, play_turns


def gates_until_the_game(room):
    gates = 0
    while (screen := room.screen) != "game":
        if screen == "gate":
            gates += 1
            read_digits(room)
        else:
            room.tap("go" if screen == "start" or room.stage.scene.chosen else "guest")
    return gates


def in_the_corner_during_a_lesson():
    room = family()
    room.tap("lessons", MIA, "go", "colors", "meet-colors", "stop", "parents")
    read_digits(room)
    return room


def wait_for_the_map(room):
    assert room.clock.run_until(lambda: room.host.screen == "map", 900)


def test_a_resumed_guest_passes_the_gate_once():
    room = family(Needs(play_minutes=10), hands_on=False)
    room.tap("candy-land", "guest", "go", "go")
    play_turns(room, 2)
    room.tap("home")
    use_up(room)
    room.wait(ABSENCE_SECONDS + 1)
    room.tap("resume")
    assert gates_until_the_game(room) == 1


def test_a_guest_who_takes_over_passes_the_gate_once():
    room = family(Needs(play_minutes=10), hands_on=False)
    use_up(room)
    room.tap("candy-land", LEO, "go", "go")
    play_turns(room, 2)
    room.wait(ABSENCE_SECONDS + 1)
    room.host.stir()
    assert gates_until_the_game(room) == 1


def test_the_pause_at_the_party_keeps_its_language():
    room = family(Needs(language="es"), hands_on=False)
    room.tap("candy-land", MIA, "guest", "go", "go")
    play_to_the_party(room)
    room.tap("stop")
    room.listen()
    assert (room.ear.config.language.code, room.said[-1][:17]) == ("es", "Hagamos una pausa")


@pytest.mark.parametrize(
    "taps", [("lessons", MIA, "go", "again", "colors"), ("candy-land", MIA, "go", "go", "draw", "stop", "go")]
)
def test_after_a_touch_the_ear_opens_for_a_child_whose_ring_speaks(taps):
    room = family(Needs(one_switch=True, scan_aloud=True), hands_on=False)
    room.tap(*taps)
    room.prompt()
    assert room.clock.run_until(lambda: room.ear.words is not None, 40)


def test_a_child_stays_chosen_after_her_settings_change():
    room = in_the_corner_during_a_lesson()
    room.session.preferences.change(color_blind=True)
    room.tap("carry_on", "skip")
    wait_for_the_map(room)
    room.tap("back", "number-track")
    assert (room.screen, room.stage.scene.chosen) == ("who", {MIA})


def test_the_next_lesson_counts_for_the_language_that_it_is_spoken_in():
    room = in_the_corner_during_a_lesson()
    room.store.save(NEEDS, Needs(language="es"), 1)
    room.tap("carry_on", "skip")
    wait_for_the_map(room)
    room.store.discard(MASTERY, 1)
    room.tap("meet-colors")
    room.listen()
    wait_for_the_map(room)
    assert {skill.kind for skill in room.store.load(MASTERY, 1).records} == {"color@es", "task"}


def test_the_piece_of_a_removed_child_writes_nothing_in_her_name(monkeypatch):
    room = family(hands_on=True, teach=True)
    room.tap("candy-land", MIA, LEO, "go", "go")
    play_turns(room, 6)
    room.tap("stop", "parents")
    read_digits(room)
    room.tap("children", "child:1", "remove", "confirm", "back", "carry_on")
    owners, save = set(), room.store.save
    monkeypatch.setattr(room.store, "save", lambda *what: owners.update(what[2:]) or save(*what))
    play_turns(room, 10)
    assert owners - {None} == {2}
