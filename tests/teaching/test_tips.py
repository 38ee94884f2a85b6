"""What adults are told to try, and the words for each level."""

from datetime import date

import pytest

from kidsplay.core.family import Child
from kidsplay.core.settings import Settings
from kidsplay.teaching.adult_steps import worded
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.script import Rung
from kidsplay.teaching.skills import FACTS, Skill
from kidsplay.teaching.summary import summary_of
from kidsplay.teaching.tips import released_tip

KNOWN, SHOWN = SkillRecord(4, unbounded=4), SkillRecord(0)
SLIPPED, HARD = SkillRecord(-1, unbounded=-2), SkillRecord(-1, unbounded=-6)
BLUE_AND_PURPLE = {(Skill("color", "blue"), Skill("color", "purple")): 3.0}
SOME_COLORS = {"color:red": KNOWN, "color:green": KNOWN}


def amounts_to(most):
    return {f"amount:{number}": KNOWN for number in range(1, most + 1)}


def mixing_up(*amounts):
    return {tuple(Skill("amount", each) for each in amounts): 3.0}


def mastery_of(records, confusions=None):
    plays = {"meet-colors": 5, "touch-and-count": 5}
    return Mastery({Skill.parse(skill): each for skill, each in records.items()}, confusions or {}, plays)


def summary(records, confusions=None):
    def load(document, _child):
        return mastery_of(records, confusions) if document is MASTERY else document.shape()

    return summary_of(Child(1, "Ann", 4, 0), "Ann", load, Settings(), date(2026, 1, 2))


@pytest.mark.parametrize(
    ("records", "confusions", "words"),
    [
        ({"amount:1": KNOWN, "color:red": SHOWN}, None, "Toward the next step"),
        ({"amount:1": KNOWN, "color:red": SLIPPED}, None, "Toward the next step"),
        ({"level:mend-pattern/by-turns": HARD}, None, "Toward the next step"),
        ({"numeral:7": HARD, "color:red": SHOWN}, None, "The number 7 is still hard"),
        ({"amount:1": KNOWN, "amount:5": HARD}, None, "Counting out 2 is still hard"),
        ({"level:give/to-three": HARD, "color:red": HARD}, None, "ask for up to 3 spoons"),
        ({"level:glance/to-three": HARD}, None, "To help with “See at a glance”"),
        ({**SOME_COLORS, "level:find-colors/among-two": HARD}, BLUE_AND_PURPLE, "mixes up blue and purple"),
        ({"level:find-colors/among-two": HARD}, BLUE_AND_PURPLE, "To help with “Find a color”"),
        ({**SOME_COLORS, "level:give/to-three": HARD}, BLUE_AND_PURPLE, "To help with “Give so many”"),
        (amounts_to(5), mixing_up("8", "9"), "Toward the next step"),
        (amounts_to(8), mixing_up("10", "9"), "mixes up 9 and 10"),
        ({"color:blue": KNOWN, "color:purple": KNOWN}, BLUE_AND_PURPLE, "Toward the next step"),
    ],
)
def test_a_tip_is_about_what_is_really_hard(records, confusions, words):
    assert words in summary(records, confusions).tip


def test_a_next_lesson_that_is_not_the_one_she_needs_help_with_says_why():
    colors, counting = summary(
        {"level:meet-colors/among-two": HARD, "level:meet-colors/far-apart": HARD}
    ).next
    assert colors.text == "A break from “Meet a color”"
    assert "break" not in counting.text


def test_a_mix_up_of_two_kinds_from_a_damaged_backup_is_no_tip():
    odd = {(Skill("amount", "3"), Skill("color", "red")): 4.0}
    assert "Toward the next step" in summary(SOME_COLORS, odd).tip


@pytest.mark.parametrize("since", [0, 0.588], ids=["untouched", "after a right answer"])
def test_a_released_record_cannot_tell_a_slip_from_trouble_and_claims_none(since):
    marks = summary({"color:red": SkillRecord(-1 + since, unbounded=since)}).progress.marks
    assert (marks[0].standing, marks[0].hard) == ("learning", False)


def test_one_slip_does_not_put_a_child_in_a_group_for_younger_ones():
    passed = {f"level:{each}": KNOWN for each in ("touch-and-count/together", "touch-and-count/touch-each")}
    steps = summary({**passed, "level:count-along/to-five": SLIPPED}).nearest_steps
    assert {step.age for step in steps} == {4}


def test_a_released_record_keeps_its_tip():
    records = {"color:red": SkillRecord(4), "color:green": SkillRecord(1), "numeral:2": SkillRecord(-1)}
    assert "red things" in summary({}).tip
    assert "Look for the number 2" in summary(records, dict.fromkeys(BLUE_AND_PURPLE, 1.0)).tip
    assert "blue and purple" in summary(records, BLUE_AND_PURPLE).tip
    assert "board game" in released_tip(Mastery(dict.fromkeys(FACTS, SkillRecord(4))))


def test_what_was_only_shown_is_not_asked_yet_once_a_child_has_played_again():
    def colors(records):
        section = summary({"color:red": SHOWN, **records}).progress.sections[0]
        return section.marks[0].standing, section.score

    assert colors({"amount:1": SkillRecord(4)}) == ("learning", "Not asked yet")
    assert colors({"amount:1": KNOWN}) == ("unmet", "Not asked yet")
    assert colors({"color:red": SLIPPED}) == ("learning", "Still learning")
    assert colors({"color:blue": KNOWN}) == ("unmet", "Knows 1")


def test_a_lesson_in_which_a_child_is_stuck_is_not_said_to_be_unasked():
    marks = summary({"level:sort-colors/far-apart": HARD}).progress.marks
    assert [str(mark.skill) for mark in marks if mark.standing != "unmet"] == ["task:sort-colors"]


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.id)
def test_each_level_has_words_of_its_own_for_adults(lesson):
    details = [worded(Rung(lesson, level)).detail for level in lesson.levels]
    assert all(details) and len(set(details)) == len(details), "see teaching/adult_steps.py"
