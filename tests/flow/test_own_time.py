"""One child's own time is up, and the others' is not."""

import pytest

from kidsplay.core.beats import NightFalls
from kidsplay.core.needs import Needs
from kidsplay.flow.activities import new_game, new_lesson
from kidsplay.flow.allowance import TIME_PLAYED, TimePlayed
from tests.fakes import Room
from tests.flow.parents.conftest import read_digits
from tests.flow.test_family import GRANDMA, LEO, MIA, family, linger, seats
from tests.playing import hand_over, play_turns

LIMIT = 600
SOON = "It's almost time for a rest. Let's finish this one."


def use_up(room, seconds=LIMIT):
    room.store.save(TIME_PLAYED, TimePlayed(room.clock.day, seconds, LIMIT), 1)


@pytest.fixture
def room():
    return family(Needs(play_minutes=10), hands_on=False)


@pytest.mark.parametrize(
    "taps",
    [
        ("candy-land", "guest"),
        ("candy-land", GRANDMA),
        ("lessons", "guest"),
    ],
)
def test_while_she_rests_a_guest_needs_the_gate(room, taps):
    use_up(room)
    room.tap(*taps[:-1])
    room.prompt()
    before = room.stage.scene
    room.tap(taps[-1])
    assert (room.screen, room.said[-2]) == ("gate", "We need a grown-up to let someone new play.")
    room.tap("home")
    room.prompt()
    assert room.stage.scene == before
    room.tap(taps[-1])
    read_digits(room)
    assert room.screen == before.screen
    assert room.stage.scene != before


def test_so_does_one_more_guest_at_the_table(room):
    use_up(room)
    room.tap("candy-land", "guest")
    read_digits(room)
    room.tap("go", "chef", "crown")
    assert room.screen == "gate"
    room.tap("home")
    room.say("two_players")
    assert room.screen == "gate"
    room.tap("home", "go")
    assert [seat.friend for seat in seats(room)] == [False, True]


@pytest.mark.parametrize("opening", [new_game("candy-land", 2), new_lesson("find-colors")])
def test_so_does_an_opening_on_the_command_line(room, opening):
    use_up(room)
    room.close()
    restarted = Room(room.store).open(opening)
    assert restarted.screen == "gate"
    restarted.tap("home")
    assert restarted.screen == "home"


def test_so_do_a_guest_s_saved_game_and_a_guest_s_piece_that_was_handed_over(room):
    room.tap("candy-land", LEO, "guest", "go", "go")
    play_turns(room, 2)
    piece = next(seat.piece for seat in seats(room) if seat.child is None)
    room.tap("stop")
    hand_over(room, piece)
    use_up(room)
    room.tap(piece)
    assert room.screen == "gate"
    room.tap("home", "home", "resume")
    assert room.screen == "gate"


def test_the_gate_is_passed_once_for_a_guest_and_lasts_until_home(room):
    use_up(room)
    room.tap("candy-land", "guest")
    read_digits(room)
    room.tap("go", "go", "draw", "home", "lessons", "guest")
    assert room.screen == "gate"


def test_her_brother_needs_no_gate_and_tomorrow_neither_does_a_guest(room):
    use_up(room)
    room.tap("candy-land", LEO, "go", "options", "friend", "go", "draw", "home")
    room.clock.day += 1
    room.tap("candy-land", "who", "guest", "go", "go")
    assert room.screen == "game"


def test_her_warning_waits_for_her_turn_and_both_it_and_her_rest_name_her(room):
    room.tap("candy-land", MIA, LEO, "go", "go")
    room.listen()
    use_up(room, LIMIT - 60)
    linger(room, 0.5)
    play_turns(room, 1)
    room.listen()
    assert ("Leo!" in room.said[-2:], SOON in room.said) == (True, False)
    play_turns(room, 1)
    assert room.said[room.said.index(SOON) - 1] == "Mia!"
    assert NightFalls((0,)) in room.stage.cues

    room.tap("home")
    room.listen()
    assert (room.screen, room.stage.scene.sleepers) == ("rest", (0,))
    rest = "That was fun! Now it's time to rest. See you next time!"
    assert room.said[-4:] == ["Mia!", rest, "Leo!", "You can play some more."]


def test_she_is_warned_on_her_menu_in_her_own_language():
    room = family(Needs(play_minutes=10, language="es"))
    room.tap("lessons", MIA, "go")
    use_up(room, LIMIT - 60)
    linger(room, 0.5)
    assert room.said[room.said.index("Ya casi es hora de descansar.") - 1] == "¡Mia!"
    assert room.screen == "lessons"


def test_children_with_their_own_time_are_not_warned_of_the_guests():
    room = Room(play_minutes=2)
    players = room.session.players
    players.change_needs(players.of(room.store.add_child("Mia", 3)), play_minutes=30)
    linger(room.open(), 1)
    assert not any("almost time" in text for text in room.said)
    room.tap("lessons", "guest", "go")
    room.prompt()
    assert "It's almost time for a rest." in room.said


@pytest.mark.parametrize("gift", ["more_minutes", "start_over"])
@pytest.mark.parametrize(
    ("whom", "resting"), [("child:1", ["Leo"]), ("everyone", []), ("back", ["Mia", "Leo"])]
)
def test_more_time_goes_only_to_the_child_who_is_meant(gift, whom, resting):
    room = family(Needs(play_minutes=10), Needs(play_minutes=10))
    for child in (1, 2):
        room.store.save(TIME_PLAYED, TimePlayed(room.clock.day, LIMIT, LIMIT), child)
    room.tap("parents")
    read_digits(room)
    room.tap("more_time", gift, whom)
    room.prompt()
    everybody = room.session.players.everybody()
    assert [each.child.name for each in everybody if room.session.playtime.must_rest(each)] == resting
