"""Single questions inside other lessons, so that they crowd out nothing new.

A review brings back a skill that is known. A riddle asks about one that a child is taken to have, by her
age or by what else she can do, and so finds her place. A loose end is a color or number of her own age that
she has met, and that no lesson on her way has settled.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from kidsplay.core.choices import SILENCE, Answer
from kidsplay.teaching.catalog import asked_in
from kidsplay.teaching.ladder import below
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.place import Place
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Lesson, Round, Rung, Script, advance
from kidsplay.teaching.skills import Skill, task_skill

RIDDLES_AT_A_TIME = 3  # skills, so that the answer keeps changing and yet each is soon settled
JUST_TOLD = 2  # the latest skills of a lesson, which a child could pick out from memory
MOST_MISSED = 2


def due_reviews(lessons: Collection[Lesson], mastery: Mastery, today: int) -> Iterator[tuple[Skill, Lesson]]:
    """Each with the one of these lessons that asks it. A skill is kept up by one that rests on it."""
    kept_up = {lower for skill in mastery.records if mastery.knows(skill) for lower in below(skill)}
    for skill in sorted(mastery.records.keys() - kept_up):
        if mastery.due(skill, today):
            yield from ((skill, lesson) for lesson in lessons if lesson.id == asked_in(skill))


def loose_ends(
    lessons: Collection[Lesson], place: Place, now: Round, ring_talks: bool
) -> Iterator[tuple[Skill, Lesson]]:
    """The easiest first. They stop once she has missed two more of a kind than she knows."""
    mastery = now.mastery
    for lesson, level in place.rungs:
        is_being_taught = now.task == task_skill(lesson.id) and not place.is_past(Rung(lesson, level))
        if lesson not in lessons or level.age > place.age or is_being_taught:
            continue
        for skill in level.teaches:
            alike = [each for each in mastery.records if each.kind == skill.kind]
            missed = sum(mastery.evidence(each) < 0 for each in alike) - sum(map(mastery.knows, alike))
            is_open = mastery.standing(skill) == "learning" and not mastery.finds_hard(skill)
            is_fresh = skill not in now.recent[-JUST_TOLD:]
            if is_open and is_fresh and missed < MOST_MISSED and _can_show(skill, lesson, now, ring_talks):
                yield skill, lesson


def quiz(skill: Skill, lesson: Lesson, now: Round) -> Script:
    """A round of that lesson about the skill, up to its first question."""
    script = (lesson.quiz or lesson.usual_start.play)(
        replace(now, task=task_skill(lesson.id), target=skill, recent=())
    )
    direction = advance(script, None)
    while direction is not None:
        answer = yield direction
        direction = None if isinstance(direction, Question) else advance(script, answer)


def taken_on_trust(lessons: Collection[Lesson], place: Place) -> dict[Skill, Rung]:
    """What is taught at the levels of these lessons that she is past, and so would never be asked."""
    behind = (rung for rung in place.rungs if rung.level.teaches and rung.lesson in lessons)
    return {skill: rung for rung in behind if place.is_past(rung) for skill in rung.level.teaches}


def next_riddle(trusted: dict[Skill, Rung], now: Round, ring_talks: bool) -> Skill | None:
    """One that is begun, or else is high on the ladder, where a right answer settles the most."""
    mastery = now.mastery
    unknown = [
        skill
        for skill, rung in trusted.items()
        if not mastery.knows(skill) and _can_show(skill, rung.lesson, now, ring_talks)
    ]
    lessons = [trusted[skill].lesson for skill in unknown]
    unknown.sort(
        key=lambda skill: (
            lessons.index(trusted[skill].lesson),
            mastery.evidence(skill) <= 0,
            -len(below(skill)),
            -abs(mastery.evidence(skill)),
        )
    )
    fresh = [skill for skill in unknown[:RIDDLES_AT_A_TIME] if (skill,) != now.recent[-1:]]
    if unknown and not fresh:  # the last that is left waits for a known one, or it could just be repeated
        fresh = [each for each in trusted if each.kind == unknown[0].kind and mastery.knows(each)]
    return now.any_of(fresh, "riddle") if fresh else None


def _can_show(skill: Skill, lesson: Lesson, now: Round, ring_talks: bool) -> bool:
    """With the voice off or a ring that talks, some questions give their answer away."""
    script = quiz(skill, lesson, now)
    direction = advance(script, None)
    while not isinstance(direction, Question | None):
        direction = advance(script, SILENCE)
    attempts = (
        direction.attempts(Answer(direction.right, "touch"), ring_talks=ring_talks) if direction else ()
    )
    return any(attempt.skill == skill for attempt in attempts)
