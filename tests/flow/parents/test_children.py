import json
from dataclasses import replace

import pytest

from kidsplay.core.family import MOST_CHILDREN, animal_of
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from tests.fakes import clips
from tests.flow.parents.conftest import enter, page


def add(room, name, age=7):
    name_and_age(room, name, age)
    room.tap("accept")


def name_and_age(room, name, age=7):
    room.tap("add_child")
    enter(room, name)
    room.tap(f"age:{age}")


@pytest.mark.parametrize(
    ("age", "family", "answer", "rule"),
    [
        (4, Rule.CLASSIC, "use_younger", Rule.YOUNGER),
        (4, Rule.OLDER, "use_younger", Rule.YOUNGER),
        (5, Rule.CLASSIC, "use_older", Rule.OLDER),
        (6, Rule.YOUNGER, "use_older", Rule.YOUNGER | Rule.OLDER),
        (6, Rule.CLASSIC, "not_now", None),
    ],
)
def test_a_new_child_is_offered_the_rule_for_her_age(room, age, family, answer, rule):
    room.session.preferences.change(rule=family)
    add(room, "Ann", age)
    room.tap(answer)
    assert room.store.child(1).rule == rule


@pytest.mark.parametrize(("age", "family"), [(3, Rule.YOUNGER), (5, Rule.OLDER), (7, Rule.CLASSIC)])
def test_nothing_is_suggested_past_six_or_with_the_switch_on(room, age, family):
    room.session.preferences.change(rule=family)
    add(room, "Ann", age)
    assert "rename" in room.commands


@pytest.mark.parametrize(
    ("choice", "rule"),
    [("younger", Rule.YOUNGER), ("older", Rule.OLDER), ("both", ~Rule.CLASSIC), ("classic", Rule.CLASSIC)],
)
def test_a_child_s_own_rule_is_three_taps_away_in_a_class_of_24(room, choice, rule):
    last = [room.store.add_child(f"Child {number:02}", 5) for number in range(24)][-1]
    room.tap("children", f"child:{last.id}", f"rule:{choice}")
    assert room.store.child(last.id).rule == rule


def test_an_empty_name_is_refused_and_going_back_keeps_what_was_typed(room):
    room.tap("add_child")
    enter(room, "  ")
    assert "at least one letter" in page(room)
    enter(room, "Ann")
    room.tap("back")
    assert room.stage.scene.entry.text == "Ann"
    room.tap("back")
    assert room.store.children() == ()


@pytest.mark.parametrize("name", ["Zoëlla", "D'Arcy", "小明", "[b]{0}", "{player}"])
def test_a_name_is_previewed_as_text_and_never_logged(room, name):
    name_and_age(room, name)
    room.listen()
    assert room.system_voice.requested[-1] == f"{name}!"
    assert room.store.child(1).spoken_name is None
    room.tap("accept")
    assert room.store.child(1).spoken_name.text == name
    assert name not in json.dumps(room.events, ensure_ascii=False)


@pytest.mark.parametrize(
    ("typed", "clip"), [("Mia", "Mia!"), ("ZOË", "Zoey!"), ("D\u2019Andre", "D'Andre!"), ("Sam B.", "Sam!")]
)
def test_a_common_name_is_played_in_the_narrators_voice_and_then_used(room, typed, clip):
    name_and_age(room, typed)
    room.listen()
    assert (room.speaker.played[-1], room.system_voice.requested) == (clips()[clip].file, [])
    room.tap("accept")
    assert room.store.child(1).spoken_name.text == typed


def test_a_name_that_sounds_wrong_is_not_used(room):
    name_and_age(room, "Mia")
    room.tap("decline")
    assert room.store.child(1).spoken_name is None


def test_a_second_sam_gets_a_hint_and_if_kept_is_told_apart_by_the_animal(room):
    room.store.add_child("Sam", 4)
    room.tap("add_child")
    enter(room, "sam")
    assert "There is a Sam already, with the cat." in page(room)
    room.tap("change")
    enter(room, "Sam")
    room.tap("keep", "age:7", "accept", "back", "children")
    assert [tile.text for tile in room.stage.scene.rows[0].buttons] == ["Sam (cat)", "Sam (dog)"]


def test_a_grown_up_has_no_rule_coach_or_progress_to_set(room):
    add(room, "Grandma", "grown_up")
    assert room.store.child(1).grown_up
    assert not {"coach", "progress", "lessons", "rule:younger"} & set(room.commands)


def test_each_rules_switch_names_those_for_whom_it_does_not_hold(room):
    for name in ["Zed", "Émile", "Ann", "Bo", "Fay", "Gus"]:
        room.store.save_child(replace(room.store.add_child(name, 4), rule=Rule.OLDER))
    room.store.add_child("Al", 4)
    room.tap("younger")
    room.prompt()
    younger, older = room.stage.scene.rows[:2]
    assert younger.note == "Except for Ann, Bo, Émile, Fay and 2 more."
    assert older.note == "Now only for Ann, Bo, Émile, Fay and 2 more."


def test_one_page_shows_and_changes_who_has_which_rule(room):
    def chosen():
        room.prompt()
        return {button.command for button in room.stage.scene.buttons() if button.chosen}

    for name, age in (("Mia", 3), ("Leo", 6)):
        room.store.add_child(name, age)
    room.tap("rules", "younger")
    assert chosen() == {"younger:1", "family:1", "younger:2", "family:2"}
    room.tap("older:2", "younger:2")
    assert chosen() == {"younger:1", "family:1", "older:2"}
    assert [child.rule for child in room.store.children()] == [None, Rule.OLDER]
    room.tap("family:2")
    assert room.store.child(2).rule is None


def test_a_childs_needs_are_set_on_their_page_and_leave_the_devices_alone(room):
    add(room, "Ann")
    room.tap("needs", "one_switch", "scan_seconds:5.0", "back", "time", "play_minutes:20", "back")
    assert room.store.load(NEEDS, 1) == Needs(one_switch=True, scan_seconds=5, play_minutes=20)
    room.tap("back", "access")
    assert (room.store.settings(), "scan_aloud" in room.commands) == (Settings(), False)
    room.tap("back", "children", "child:1", "needs", "as_the_device")
    assert room.store.load(NEEDS, 1) == Needs(play_minutes=20)


def test_a_new_spelling_or_name_must_be_accepted_again(room):
    add(room, "Zoë")
    room.tap("say_name", "respell")
    enter(room, "Zo-ee")
    room.listen()
    assert room.system_voice.requested[-1] == "Zo-ee!"
    assert not room.store.child(1).name_accepted
    room.tap("accept")
    assert room.store.child(1).spoken_name.spoken == "Zo-ee"
    room.tap("rename")
    enter(room, "Chloe")
    child = room.store.child(1)
    assert (child.name, child.say_as, child.name_accepted) == ("Chloe", "", False)


def test_age_coach_and_portrait(room):
    other = room.store.add_child("Sam", 5)
    add(room, "Ann")
    assert room.store.child(2).coached, "the coach is on for a newly added child"
    room.tap("age", "age:6", "coach", "portrait")
    assert f"portrait:{other.portrait}" not in room.commands
    room.tap("portrait:25")
    child = room.store.child(2)
    assert (child.age, child.coached, animal_of(child.portrait)) == (6, False, animal_of(other.portrait))


def test_removing_needs_a_confirmation_and_forgets_the_name_s_clips(room):
    add(room, "Ann")
    room.tap("remove", "keep")
    assert room.store.child(1)
    room.tap("remove", "confirm")
    assert room.store.children() == ()
    assert room.system_voice.forgotten == 1


def test_all_300_children_are_on_some_page_and_one_more_is_refused(room):
    wanted = {f"child:{room.store.add_child('Sam', 4).id}" for _ in range(MOST_CHILDREN)}
    room.tap("children")
    for _ in range(13):
        wanted -= set(room.commands)
        room.tap("next")
    assert not wanted
    room.tap("add_child")
    assert "room for 300" in page(room)
