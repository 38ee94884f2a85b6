"""What a right answer earns."""

import math

import pytest

from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.teaching.mastery import SLIP, SkillRecord
from kidsplay.teaching.questions import Question
from tests.teaching.pupils import School, knowing


@pytest.mark.parametrize("by", ["touch", "counting aloud"])
@pytest.mark.parametrize(
    "lesson", ["how-many", "glance", "more", "numerals", "touch-and-count", "count-along"]
)
def test_a_right_answer_earns_as_much_as_it_is_unlikely_to_be_a_guess(lesson, by):
    def evidence():
        """Without its bounds, since an advanced child may be at the most already."""
        return school.mastery.records.get(question.skill or question.task, SkillRecord(0)).unbounded

    school = School(advanced=True)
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
