"""What a right answer earns."""

import math

import pytest

from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.teaching.mastery import SLIP, SkillRecord
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from tests.teaching.pupils import at_level, knowing, missing

LEVELS = {
    "how-many": "alone-to-ten",
    "glance": "in-a-second",
    "more": "two-apart",
    "numerals": "to-ten",
    "touch-and-count": "alone-to-ten",
    "count-along": "to-twenty",
}


@pytest.mark.parametrize("by", ["touch", "counting aloud"])
@pytest.mark.parametrize("lesson", LEVELS)
def test_a_right_answer_earns_as_much_as_it_is_unlikely_to_be_a_guess(lesson, by):
    def evidence():
        """Without its bounds, since an advanced child may be at the most already."""
        return school.mastery.records.get(question.skill or question.task, SkillRecord(0)).unbounded

    school = at_level(lesson, LEVELS[lesson], knows=ALL_SKILLS)
    school.sit(lesson, knowing, until=lambda step: isinstance(step, Question) and number_of(step.right) >= 3)
    question = school.steps[-1]
    before = evidence()
    if by == "touch":
        school.tap(question.right)
    else:
        school.say(*NUMBER_WORDS[: number_of(question.right)])
    # Saying a number does not show that she can read it, nor touching one that she can say it.
    proves_nothing = (lesson, by) in (("numerals", "counting aloud"), ("count-along", "touch"))
    earned = 0 if proves_nothing else math.log((1 - SLIP) * len(question.choices))
    assert evidence() - before == pytest.approx(earned, abs=0.002)


@pytest.mark.parametrize(
    ("lesson", "level"), [("more", "fewer"), ("how-many", "to-fifteen"), ("adding", "make-ten")]
)
def test_misses_beyond_a_lessons_task_take_nothing_off_the_report(lesson, level):
    school = at_level(lesson, level, knows=ALL_SKILLS, stored=False)
    school.sit(lesson, missing(lambda question: len(school.questions) <= 2))
    assert school.learner.place("counting").too_hard[0].level.id == level
    assert all(map(school.mastery.knows, ALL_SKILLS))
