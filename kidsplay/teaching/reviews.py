"""Old skills come back as single questions inside other lessons, so that they crowd out nothing new."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.teaching.catalog import asked_in
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Lesson, Round, Script, advance
from kidsplay.teaching.skills import Skill, task_skill


def due_reviews(lessons: Collection[Lesson], mastery: Mastery, today: int) -> Iterator[tuple[Skill, Lesson]]:
    """The longest unasked first, each with the one of these lessons that asks it."""
    for skill in sorted(mastery.records, key=lambda each: mastery.records[each].day):
        if mastery.due(skill, today):
            yield from ((skill, lesson) for lesson in lessons if lesson.id == asked_in(skill))


def review(skill: Skill, lesson: Lesson, now: Round) -> Script:
    """A round of that lesson, up to its first question."""
    yield (beat(line("lesson.remember")),)
    script = (lesson.quiz or lesson.play)(replace(now, task=task_skill(lesson.id), target=skill, recent=()))
    direction = advance(script, None)
    while direction is not None:
        answer = yield direction
        direction = None if isinstance(direction, Question) else advance(script, answer)
