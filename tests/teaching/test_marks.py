"""A color-blind child is told which shape each color wears."""

import re

import pytest

from kidsplay.core.beats import Exhibit
from kidsplay.core.needs import Needs
from kidsplay.teaching import free_play
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.marks import wears
from kidsplay.teaching.skills import COLORS
from tests.flow.test_family import LEO, MIA, family, play_turns
from tests.teaching.pupils import School, knowing, missing

IDEA = "Every color wears its own little shape. The same shape means the same color."


def explained(room):
    return [found[1].lower() for said in room.said if (found := re.fullmatch(r"(\w+) wears a \w+\.", said))]


@pytest.mark.parametrize("lesson", [lesson.id for lesson in COURSE if lesson.subject == "colors"])
def test_a_color_lesson_explains_the_idea_once_and_the_mark_of_each_answer(lesson):
    school = School(color_blind=True, stored=False)
    school.sit(lesson, knowing, until=lambda step: len(school.questions) > 3)
    assert school.said.count(IDEA) == 1
    assert set() != set(explained(school)) >= {each.right for each in school.questions[:3]} & set(COLORS)


def test_a_mark_is_no_hint_before_an_answer_and_is_part_of_the_help():
    school = School(advanced=True, color_blind=True, stored=False)
    school.sit("find-colors", missing(lambda question: True), until=lambda step: len(school.questions) > 1)
    before, _, after = school.transcript().partition("Now you try!")[2].partition("> ")
    color = school.questions[0].right
    assert "wears" not in before
    assert f"{color.title()} wears" in after.partition(f"> {color}")[0]


def test_nobody_else_hears_of_them():
    school = School(stored=False)
    school.sit("meet-colors", knowing)
    assert "wears" not in school.transcript()


def test_free_play_explains_the_color_that_was_touched():
    assert free_play.explanation("gray", 1, marks=True)[-1].lines == wears("gray").lines


def test_candy_land_shows_and_explains_each_color_once():
    room = family(Needs(color_blind=True), hands_on=False)
    room.tap("candy-land", MIA, LEO, "go", "go")
    play_turns(room, 14)
    colors = explained(room)
    assert room.said.count(IDEA) == 1
    assert len(colors) == len(set(colors)) > 1
    assert all(Exhibit(f"things/mark-{color}") in room.stage.cues for color in colors)
