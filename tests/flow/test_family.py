"""Each child's own app: who sits down, what they are called, what they need and how long they play."""

from dataclasses import replace

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.family import GROWN_UP
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.seats import Rule
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.mastery import MASTERY, Mastery
from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room, pack
from tests.flow.parents.conftest import enter, read_digits
from tests.playing import check_transcript, play_to_the_party, play_turns
from tests.teaching.pupils import School, knowing

MIA, LEO, GRANDMA = "child_1", "child_2", "child_3"


def family(mia=None, leo=None, **settings):
    room = Room(**settings)
    for name, age, needs in (("Mia", 3, mia), ("Leo", 5, leo), ("Grandma", GROWN_UP, None)):
        child = room.store.add_child(name, age)
        room.store.save_child(replace(child, name_accepted=True, rule=Rule.YOUNGER if age == 3 else None))
        room.store.save(NEEDS, needs or Needs(), child.id)
    room.session.preferences.reload()
    return room.open()


def seats(room):
    assert room.screen == "game"
    return room.stage.scene.seats


def test_the_welcome_holds_up_no_child_and_is_shown_for_one_run():
    room = Room().open()
    assert room.commands[0] == "candy-land"
    room.tap("candy-land", "home")
    assert "welcome" in room.commands
    assert "welcome" not in Room(room.store).open().commands
    assert "welcome" not in Room(kiosk=True).open().commands


def test_the_welcome_leads_past_the_gate_to_the_rule_and_to_adding_children():
    room = Room().open()
    room.tap("welcome")
    assert room.screen == "gate"
    read_digits(room)
    room.tap("younger", "add_child")
    enter(room, "Mia")
    room.tap("age:3", "accept", "play")
    assert (room.screen, room.store.settings().rule) == ("home", Rule.YOUNGER)
    assert "welcome" not in room.commands
    assert room.store.child(1).spoken_name.text == "Mia"


def test_green_with_nobody_chosen_starts_nothing():
    room = family()
    room.tap("candy-land", "go", "go")
    room.listen()
    assert room.screen == "who"
    assert "Touch your picture" in room.said[-1]
    assert room.stage.scene.labels == {MIA: "Mia", LEO: "Leo", GRANDMA: "Grandma", "guest": "Guest"}


def test_the_star_adds_a_guest_and_the_game_to_continue_shows_whose_it_is():
    room = family()
    room.tap("candy-land", LEO, "guest", MIA, "go", "go")
    assert [(seat.child, seat.friend) for seat in seats(room)] == [(1, False), (None, False), (2, False)]
    room.tap("draw", "home")
    room.prompt()
    assert room.stage.scene.owners == (0, None, 1)


def test_a_stray_touch_opens_nobodys_lessons():
    room = family()
    room.tap("lessons", LEO)
    assert (room.screen, GRANDMA in room.commands) == ("who", False)
    room.tap(MIA, "go", "colors")
    room.prompt()
    assert room.stage.scene.next == "meet-colors"


def test_named_children_are_never_called_by_their_bears():
    room = family(seed=3, hands_on=False)
    room.tap("care-bears", MIA, LEO, "go", "options", "friend", "go")
    play_to_the_party(room)
    theirs = [pack().names[f"{seat.piece}_bear"] for seat in room.stage.scene.seats if not seat.friend]
    assert [text for text in room.said if any(bear in text for bear in theirs)] == [
        f"You're playing as {bear}!" for bear in theirs
    ]
    check_transcript("games/care-bears-by-name", room.transcript())
    assert room.system_voice.requested == []


def test_a_grown_up_plays_last_by_the_classic_rule_with_no_coach_and_no_progress():
    room = family(teach=True, rule=Rule.YOUNGER, seed=5)
    room.tap("candy-land", GRANDMA, LEO, "go", "go")
    assert [(seat.child, seat.rule) for seat in seats(room)] == [(2, Rule.YOUNGER), (3, Rule.CLASSIC)]
    play_to_the_party(room)
    assert "Grandma!" in room.said
    for document, empty in ((MASTERY, Mastery()), (ALBUM, Album()), (HISTORY, History())):
        assert room.store.load(document, 3) == empty != room.store.load(document, 2)


@pytest.mark.parametrize("need", ["one_switch", "color_blind", "reduced_motion", "picture_prompts"])
@pytest.mark.parametrize("device", [False, True])
def test_a_need_comes_and_goes_with_its_child(need, device):
    room = family(Needs(**{need: not device}), **{need: device})

    def in_effect(*taps):
        room.tap(*taps)
        room.prompt()
        return getattr(room.stage.settings, need)

    assert in_effect(), "anybody may be at the home screen"
    assert in_effect("lessons", LEO, "go") == device
    assert in_effect("home", "lessons", MIA, "go") != device
    assert in_effect("home", "candy-land", MIA, LEO, "go", "go")


def test_a_deaf_child_is_shown_what_is_asked_and_the_voice_goes_on():
    room = family(Needs(picture_prompts=True), hands_on=False)
    room.tap("candy-land", MIA, LEO, "go", "go")
    play_turns(room, 4)
    room.listen()
    assert room.stage.cues[-1] == PointAt("draw")
    assert room.stage.settings.voice_volume == 1
    school = School()
    school.session.players.change_needs(school.session.players.of(school.child), picture_prompts=True)
    school.sit("find-colors", knowing, until=lambda step: hasattr(step, "right"))
    assert school.desk.wish.color == school.steps[-1].right


def test_the_ring_speaks_and_the_ear_rests_only_on_its_childs_turn():
    room = family(Needs(one_switch=True, scan_aloud=True), hands_on=False)
    room.tap("candy-land", MIA, LEO, "go", "go")
    for hers in (True, False, True):
        room.listen()
        room.wait(1)
        room.host.name_buttons(room.stage.choices[:1])
        room.wait(0.1)
        assert (room.said[-1] == "Draw!", room.ear.words is None) == (hers, hers)
        room.tap("draw")


def linger(room, minutes):
    for _ in range(round(4 * minutes)):
        room.host.stir()
        room.wait(15)


def test_one_childs_time_ends_and_the_others_play_on_and_tomorrow_she_does_too():
    room = family(Needs(play_minutes=10))
    assert room.stage.time_left is None
    room.tap("candy-land", MIA, "go")
    linger(room, 5)
    assert room.stage.time_left == 0.5
    linger(room, 5)
    assert room.screen == "rest"
    room.wait(15)
    room.tap("candy-land", MIA)
    room.listen()
    assert (room.stage.scene.chosen, "time for a rest" in room.said[-1]) == (frozenset(), True)
    room.tap(LEO, "go", "go")
    assert (room.screen, room.stage.time_left) == ("game", None)
    room.clock.day += 1
    room.tap("home", "candy-land", "who", MIA, "go", "go")
    assert (room.screen, room.stage.time_left) == ("game", 1)


def test_a_childs_own_time_outlasts_the_devices_and_a_parent_can_give_the_others_more():
    room = family(Needs(play_minutes=30), play_minutes=10)
    room.tap("candy-land", LEO, "go")
    linger(room, 10)
    room.wait(15)
    room.tap("candy-land", LEO, "guest", MIA)
    room.prompt()
    assert room.stage.scene.chosen == {MIA}
    room.tap("home", "parents")
    read_digits(room)
    room.tap("more_time", "more_minutes", "home", "candy-land", LEO, "go")
    room.prompt()
    assert room.stage.time_left == 0.5


def test_play_goes_into_each_players_history_and_so_does_what_is_learned():
    room = family()
    room.tap("care-bears", MIA, "guest", "go", "go")
    linger(room, 2)
    room.wait(600)
    ((day, activity, seconds, _),) = room.store.load(HISTORY, 1).played
    assert (day, activity, 120 <= seconds <= 180) == (room.clock.day, "care-bears", True)
    assert room.store.load(HISTORY, 2) == History()
    school = School()
    school.sit("find-colors", knowing)
    known = {str(skill): school.clock.day for skill in school.mastery.records if school.mastery.knows(skill)}
    assert known.items() <= school.store.load(HISTORY, 1).learned.items()
    assert known
