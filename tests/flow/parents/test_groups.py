"""Whom a teacher is told to help, and suggesting a lesson to a group."""

import csv
import io
from dataclasses import replace

import platformdirs
import pytest

from kidsplay.flow.learner import Learner
from kidsplay.teaching.catalog import COURSE, on_offer
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.skills import level_skill, task_skill
from tests.flow.parents.test_progress import scene
from tests.teaching.test_tips import HARD, KNOWN


def enroll(room, name, passed_to=3, stuck_at=(), age=4):
    passed = (
        skill
        for lesson in COURSE
        for level in lesson.levels
        if level.age <= passed_to
        for skill in (lesson.skill_at(level), task_skill(lesson.id))
    )
    records = dict.fromkeys(passed, KNOWN) | {level_skill(*each.split("/")): HARD for each in stuck_at}
    child = room.store.add_child(name, age)
    room.store.save(MASTERY, Mastery(records, plays={"meet-colors": 5, "how-many": 5}), child.id)
    return child


@pytest.fixture
def school(room):
    enroll(room, "Ann", stuck_at=["give/to-three"])
    enroll(room, "Ben", stuck_at=["give/to-three", "find-colors/among-two"])
    enroll(room, "Cy", passed_to=5)
    for number in range(7):
        enroll(room, f"Kid{number}")
    room.store.add_child("Zed", 4)
    return room


def groups(room):
    return [(card.group.step.name, [each.label for each in card.group.members]) for card in scene(room).cards]


def shining(room, child):
    learner = Learner(room.session.players.with_id(child), room.session.clock)
    return learner.path(on_offer("counting", None)).next.id


def test_a_class_opens_on_who_is_stuck_and_where_and_every_child_is_accounted_for(school):
    school.tap("overview")
    tabs = [tab.text for tab in scene(school).tabs]
    assert tabs == ["Need help (2)", "Ready for more (1)", "Small groups (7)", "Everyone (11)"]
    assert groups(school) == [
        ("Give so many (up to 3)", ["Ann", "Ben"]),
        ("Find a color (among two)", ["Ben"]),
    ]
    school.tap("tab:ready")
    assert [(card.group.step.age, len(card.children)) for card in scene(school).cards] == [(6, 1)]
    school.tap("tab:together")
    assert [(card.group.step.age, len(card.children)) for card in scene(school).cards] == [(4, 4), (4, 3)]
    assert scene(school).note == "In no group until their next lesson: Zed."
    school.tap("group:1:child:10")
    assert scene(school).summary.label == "Kid6"
    school.tap("back")
    assert scene(school).need == "together"


def test_one_press_puts_the_lesson_next_for_the_whole_group_and_another_takes_it_back(school):
    for child in (1, 2):  # a lesson never shines twice running, unless it is suggested
        school.store.save(MASTERY, school.store.load(MASTERY, child).played("give"), child)
    before = [shining(school, child) for child in (1, 2, 3)]
    assert "give" not in before
    school.tap("overview")
    listed, page_key = groups(school), scene(school).page_key
    school.tap("suggest:0")
    assert [shining(school, child) for child in (1, 2, 3)] == ["give", "give", before[2]]
    assert (groups(school), scene(school).cards[0].suggest.text) == (listed, "Suggested")
    assert scene(school).page_key != page_key, "so that a double click is one press"
    school.tap("tab:all")
    assert scene(school).rows[0].next[1].id == "give"
    school.tap("tab:help", "suggest:0")
    assert [shining(school, child) for child in (1, 2, 3)] == before


def test_a_group_no_longer_counts_as_suggested_once_a_member_is_given_another_lesson(school):
    school.tap("overview", "suggest:0", "suggest:1")
    assert scene(school).suggestions == (False, True)


def test_a_hidden_lesson_cannot_be_suggested(school):
    school.store.save_settings(replace(school.store.settings(), lessons=("colors", "how-many")))
    school.session.preferences.reload()
    school.tap("overview")
    assert {"suggest:0", "suggest:1"} & {*school.commands} == {"suggest:1"}


def test_the_paper_and_the_spreadsheet_say_the_same(school):
    school.tap("overview", "save:csv", "done", "save:html", "done")
    table, html = (
        file.read_text("utf-8-sig") for file in sorted(platformdirs.user_documents_path().iterdir())
    )
    ann, _, cy, *_ = csv.DictReader(io.StringIO(table))
    assert (ann["needs help with"], ann["ready for more in"]) == ("Give so many (up to 3)", "")
    assert (cy["needs help with"], cy["ready for more in"]) == ("", "Colors / Counting")
    assert "color:red" in ann["not asked yet"].split() and "task:give" not in ann["not asked yet"].split()
    assert "<bdi>Ann</bdi>, <bdi>Ben</bdi>" in html
    assert "Needs help with: Give so many (up to 3)" in html
    assert "0 of " not in html


def test_a_family_has_no_groups(room):
    enroll(room, "Ann", stuck_at=["give/to-three"])
    room.tap("overview")
    assert (scene(room).view, scene(room).tabs) == ("overview", ())


def test_a_class_of_an_earlier_release_opens_on_the_table(room):
    for name in ("Ann", "Ben", "Cy", "Di"):
        child = room.store.add_child(name, 4)
        room.store.save(MASTERY, Mastery({task_skill("give"): SkillRecord(-1)}, plays={"give": 5}), child.id)
    room.tap("overview")
    assert (scene(room).view, len(scene(room).tabs)) == ("overview", 4)
