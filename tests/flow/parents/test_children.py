import json

import pytest

from kidsplay.core.family import MOST_CHILDREN, animal_of
from kidsplay.core.seats import Rule
from tests.flow.parents.conftest import enter, page


def add(room, name, age=5):
    room.tap("add_child")
    enter(room, name)
    room.tap(f"age:{age}")


@pytest.mark.parametrize(("answer", "rule"), [("use_younger", Rule.YOUNGER), ("not_now", None)])
def test_a_child_under_five_is_offered_the_younger_rule(room, answer, rule):
    add(room, "Ann", 4)
    room.tap(answer)
    assert room.store.child(1).rule == rule


def test_nothing_is_suggested_at_five_or_with_the_switch_on(room):
    add(room, "Ann", 5)
    room.tap("back", "younger")
    add(room, "Ben", 3)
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


@pytest.mark.parametrize("name", ["Zoë", "D'Andre", "小明", "[b]{0}", "{player}"])
def test_a_name_is_previewed_as_text_and_never_logged(room, name):
    add(room, name)
    room.tap("say_name")
    room.listen()
    assert room.system_voice.requested[-1] == f"{name}!"
    assert room.store.child(1).spoken_name is None
    room.tap("accept")
    assert room.store.child(1).spoken_name.text == name
    assert name not in json.dumps(room.events, ensure_ascii=False)


def test_a_new_spelling_or_name_must_be_accepted_again(room):
    add(room, "Zoë")
    room.tap("say_name", "accept", "respell")
    enter(room, "Zo-ee")
    room.listen()
    assert room.system_voice.requested[-1] == "Zo-ee!"
    assert not room.store.child(1).name_accepted
    room.tap("accept")
    assert room.store.child(1).spoken_name.spoken == "Zo-ee"
    room.tap("back", "rename")
    enter(room, "Chloe")
    child = room.store.child(1)
    assert (child.name, child.say_as, child.name_accepted) == ("Chloe", "", False)


def test_age_coach_and_portrait(room):
    other = room.store.add_child("Sam", 5)
    add(room, "Sam")
    room.tap("age", "age:6", "coach", "portrait")
    assert f"portrait:{other.portrait}" not in room.commands
    room.tap("portrait:25")
    child = room.store.child(2)
    assert (child.age, child.coached, animal_of(child.portrait)) == (6, True, animal_of(other.portrait))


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
