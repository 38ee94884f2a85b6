"""A child's way through one subject: which lessons are open, and which comes next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Latest, LatestEach, Members
from kidsplay.core.text import N_
from kidsplay.teaching.catalog import asked_in
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.script import Lesson
from kidsplay.teaching.skills import FACTS, task_skill

GOOD_SCORE, POOR_SCORE = 0.75, 0.55  # shares of right first answers; guessing between two gives a half
PLAYS_TO_MOVE_ON = 3  # nobody is kept from the next lesson for good by not mastering this one
REST_PLAYS = 2  # a lesson with nothing left to teach counts as played this many times more
RECENT_LESSONS = 3  # after a poor score, the prerequisite comes next unless it was among the last so many


@dataclass(frozen=True)
class LessonResult:
    """Of the last time that a lesson was finished."""

    score: Annotated[float, Meta(ge=0, le=1)]
    sticker: str


@dataclass(frozen=True)
class Trail:
    """What is stored of a child's way through the lessons, each by its id."""

    visits: Mapping[str, LessonResult] = field(default_factory=dict)
    opened: tuple[str, ...] = ()  # by a parent
    suggested: str = ""  # by a parent, until it has been played

    def after(self, lesson: str, result: LessonResult) -> "Trail":
        suggested = "" if lesson == self.suggested else self.suggested
        return replace(self, visits={**self.visits, lesson: result}, suggested=suggested)


TRAIL = Document(
    "trail",
    N_("A child's map of the lessons"),
    Trail,
    merge_rules={"visits": LatestEach(), "opened": Members(), "suggested": Latest()},
)


@dataclass(frozen=True)
class LessonPath:
    lessons: Sequence[Lesson]  # those on offer, in the course's order
    mastery: Mastery
    trail: Trail
    age: int

    def plays(self, lesson: Lesson) -> int:
        return self.mastery.plays.get(lesson.id, 0)

    def is_open(self, lesson: Lesson) -> bool:
        return self.is_ready_for(lesson) or lesson.id in (*self.trail.opened, self.trail.suggested)

    def is_ready_for(self, lesson: Lesson) -> bool:
        prerequisite = self._prerequisite(lesson)
        return (
            prerequisite is None
            or prerequisite.age < self.age
            or self.plays(lesson) > 0
            or self._score(prerequisite) >= GOOD_SCORE
            or self.plays(prerequisite) >= PLAYS_TO_MOVE_ON
        )

    @property
    def next(self) -> Lesson:
        """A parent's suggestion; the prerequisite after a poor score; a new lesson; or the least played."""
        by_id = {lesson.id: lesson for lesson in self.lessons}
        if self.trail.suggested in by_id:
            return by_id[self.trail.suggested]
        history = [by_id[id] for id in self.mastery.plays if id in by_id]
        trouble = bool(history) and self._score(history[-1]) < POOR_SCORE
        easier = self._prerequisite(history[-1]) if trouble else None
        if easier and easier not in history[-RECENT_LESSONS:]:
            return easier

        def rank(lesson: Lesson) -> tuple[bool, int, int]:
            plays = self.plays(lesson)
            rest = REST_PLAYS if plays and not _has_more_to_teach(lesson, self.mastery) else 0
            # Unless the last score was poor, a lesson waits the longer the younger the age that it is for.
            return [lesson] == history[-1:], plays + rest, 0 if trouble else max(0, self.age - lesson.age)

        return min(filter(self.is_ready_for, self.lessons), key=rank)

    def _prerequisite(self, lesson: Lesson) -> Lesson | None:
        return next((each for each in self.lessons if each.id == lesson.prerequisite), None)

    def _score(self, lesson: Lesson) -> float:
        """Release 0.1.0 kept no scores, and a task can be learned in a game, so its skill stands in."""
        result = self.trail.visits.get(lesson.id)
        return result.score if result else self.mastery.strength(task_skill(lesson.id))


def _has_more_to_teach(lesson: Lesson, mastery: Mastery) -> bool:
    skills = task_skill(lesson.id), *(skill for skill in FACTS if asked_in(skill) == lesson.id)
    return not all(map(mastery.knows, skills))
