"""A player is read once, so whatever changes meanwhile must still reach every screen."""

import pytest

from kidsplay.core.needs import NEEDS, Needs
from kidsplay.flow.allowance import TIME_PLAYED
from kidsplay.flow.host.presence import ABSENCE_SECONDS
from kidsplay.teaching.mastery import MASTERY
from tests.flow.parents.conftest import read_digits
from tests.flow.test_family import LEO, MIA, family, linger, seats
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


def test_a_child_stays_signed_in_after_her_settings_change():
    room = in_the_corner_during_a_lesson()
    room.session.preferences.change(color_blind=True)
    room.tap("carry_on", "skip")
    wait_for_the_map(room)
    room.tap("back")
    assert (room.screen, room.stage.players) == ("lessons", (0,))


def test_the_next_lesson_counts_for_the_language_that_it_is_spoken_in():
    room = in_the_corner_during_a_lesson()
    room.store.save(NEEDS, Needs(language="es"), 1)
    room.tap("carry_on", "skip")
    wait_for_the_map(room)
    room.store.discard(MASTERY, 1)
    room.tap("meet-colors")
    room.listen()
    wait_for_the_map(room)
    assert {skill.kind for skill in room.store.load(MASTERY, 1).records} == {"color@es", "task", "level"}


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


def siblings_game(**mias_needs):
    room = family(Needs(play_minutes=10, **mias_needs), hands_on=False)
    room.tap("candy-land", MIA, LEO, "go", "go")
    play_turns(room, 4)
    return room


def test_her_brother_can_go_on_with_their_game_while_she_rests():
    room = siblings_game()
    room.tap("home")
    use_up(room)
    room.tap("resume")
    assert [(seat.child, seat.away) for seat in seats(room)] == [(1, True), (2, False)]
    assert room.prompt()["positions"] != [0, 0]


def test_a_child_who_does_not_sign_in_spends_no_time_and_is_told_how_to_come_back():
    room = siblings_game()
    room.wait(ABSENCE_SECONDS)
    room.host.stir()
    room.tap(LEO, "go")
    mia, before = seats(room)[0], room.store.load(TIME_PLAYED, 1)
    assert (mia.away, "I'll play for Max." in room.said) == (True, True)
    linger(room, 60)
    assert room.store.load(TIME_PLAYED, 1) == before
    room.tap("stop")
    room.listen()
    assert room.said[-2:] == ["Mia!", "To play again, touch your picture."]
    room.tap(mia.piece, "go")
    assert not seats(room)[0].away


def test_the_start_screen_is_set_for_those_who_sign_in():
    room = family()
    room.tap("candy-land", MIA, LEO, "go")
    room.wait(ABSENCE_SECONDS)
    room.host.stir()
    room.tap(LEO, "go", "go")
    assert [seat.child for seat in seats(room) if not seat.friend] == [2]


def test_the_roll_is_called_in_the_language_of_whoever_was_playing_too():
    room = siblings_game(language="es")
    room.wait(ABSENCE_SECONDS)
    room.host.stir()
    room.listen()
    assert [each[:5] for each in room.said[-2:]] == ["¡Hola", "Hello"]


def test_a_resting_child_wears_the_moon_and_her_parents_see_whose_time_is_over():
    room = family(Needs(play_minutes=10))
    use_up(room)
    room.tap("candy-land")
    assert (room.screen, room.stage.scene.sleepers) == ("who", (0,))
    room.tap("home", "parents")
    read_digits(room)
    room.tap("more_time")
    room.prompt()
    assert room.stage.scene.rows[0].label == "Resting: Mia."
