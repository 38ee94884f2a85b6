"""The order in which skills come, after Clements and Sarama's learning trajectories.

A child who has shown a skill has the ones below it too. Levels rest only on levels, since a child can get on
well at one by matching or copying, and that must reach no report.
"""

from functools import cache
from itertools import pairwise

from kidsplay.teaching.catalog import BY_ID, COURSE
from kidsplay.teaching.mastery import Attempt, Mastery
from kidsplay.teaching.script import Lesson, Rung
from kidsplay.teaching.skills import (
    AMOUNTS,
    RECITALS,
    Skill,
    amount_skill,
    numeral_skill,
    recital_skill,
    task_skill,
)

# Each runs from the easiest up. Colors have no order: children learn their words in any.
_TASKS = (
    ("meet-colors", "find-colors", "name-colors"),
    ("match-colors", "sort-colors"),
    ("match-colors", "odd-color"),
    ("match-colors", "copy-pattern", "extend-pattern"),
    ("copy-pattern", "mend-pattern"),
    ("touch-and-count", "how-many", "give"),
    ("more", "order-amounts"),
    ("one-more", "adding"),
    ("one-more", "taking-away"),
)


def footing(lesson: Lesson) -> Rung | None:
    """The level of its prerequisite that opens it: the last that is meant for a younger child."""
    if not lesson.prerequisite:
        return None
    before = BY_ID[lesson.prerequisite]
    younger = (level for level in reversed(before.levels) if before.age <= level.age < lesson.age)
    return Rung(before, next(younger, before.usual_start))


def _steps() -> list[tuple[Skill, Skill]]:
    """Each is a skill and one that rests on it."""
    runs = [
        [*map(amount_skill, AMOUNTS)],
        [*map(recital_skill, RECITALS)],
        # The first five numerals come before the rest, but in no order among themselves.
        *([numeral_skill(early), numeral_skill(late)] for early in AMOUNTS[:5] for late in AMOUNTS[5:]),
        *([*map(task_skill, tasks)] for tasks in _TASKS),
    ]
    for lesson in COURSE:
        runs.append([*map(lesson.skill_at, lesson.levels)])
        if opener := footing(lesson):
            runs.append([opener.skill, lesson.skill_at(lesson.usual_start)])
    return [step for run in runs for step in pairwise(run)]


_STEPS = _steps()
_LESSON_OF = {lesson.skill_at(level): lesson.id for lesson in COURSE for level in lesson.levels}


@cache
def below(skill: Skill) -> tuple[Skill, ...]:
    """All that it rests on."""
    return tuple(
        sorted({each for lower, upper in _STEPS if upper == skill for each in (lower, *below(lower))})
    )


def after(mastery: Mastery, attempt: Attempt, today: int) -> Mastery:
    """Only a skill that is known speaks for those below, or lucky guesses would pile up there."""
    mastery = mastery.after(attempt, today)
    if not (attempt.right and mastery.knows(attempt.skill)):
        return mastery
    # Getting on well in one lesson does not undo what has been missed in another.
    lesson = _LESSON_OF.get(attempt.skill)
    implied = (
        each for each in below(attempt.skill) if _LESSON_OF.get(each) == lesson or mastery.evidence(each) >= 0
    )
    return mastery.implying(implied, today)
