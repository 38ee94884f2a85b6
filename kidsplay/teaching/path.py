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

WELL, BADLY = 0.75, 0.55  # shares of first answers that were right. Guessing between two gives a half.
PLAYS_TO_MOVE_ON = 3  # nobody is kept from the next lesson for good by not mastering this one
REST = 2  # a lesson with nothing left to teach waits until the others have been played this much more
JUST_NOW = 3  # lessons


@dataclass(frozen=True)
class Visit:
    """The last time that a lesson was finished."""

    score: Annotated[float, Meta(ge=0, le=1)]
    sticker: str


@dataclass(frozen=True)
class Trail:
    visits: Mapping[str, Visit] = field(default_factory=dict)
    opened: tuple[str, ...] = ()  # by a parent
    suggested: str = ""  # by a parent, until it has been played

    def after(self, lesson: str, visit: Visit) -> "Trail":
        suggested = "" if lesson == self.suggested else self.suggested
        return replace(self, visits={**self.visits, lesson: visit}, suggested=suggested)


TRAIL = Document(
    "trail",
    N_("A child's map of the lessons"),
    Trail,
    merge_rules={"visits": LatestEach(), "opened": Members(), "suggested": Latest()},
)


@dataclass(frozen=True)
class Path:
    lessons: Sequence[Lesson]  # those on offer, in the course's order
    mastery: Mastery
    trail: Trail
    age: int

    def plays(self, lesson: Lesson) -> int:
        return self.mastery.plays.get(lesson.id, 0)

    def is_open(self, lesson: Lesson) -> bool:
        return self.is_ready_for(lesson) or lesson.id in (*self.trail.opened, self.trail.suggested)

    def is_ready_for(self, lesson: Lesson) -> bool:
        before = self._before(lesson)
        return (
            before is None
            or before.age < self.age
            or self.plays(lesson) > 0
            or self._score(before) >= WELL
            or self.plays(before) >= PLAYS_TO_MOVE_ON
        )

    @property
    def next(self) -> Lesson:
        """A parent's suggestion; a step back after trouble; a new lesson; or else the least played."""
        by_id = {lesson.id: lesson for lesson in self.lessons}
        if self.trail.suggested in by_id:
            return by_id[self.trail.suggested]
        history = [by_id[id] for id in self.mastery.plays if id in by_id]
        trouble = bool(history) and self._score(history[-1]) < BADLY
        easier = self._before(history[-1]) if trouble else None
        if easier and easier not in history[-JUST_NOW:]:
            return easier

        def rank(lesson: Lesson) -> tuple[bool, int, int]:
            plays = self.plays(lesson)
            rest = REST if plays and not _has_more_to_teach(lesson, self.mastery) else 0
            # What is meant for the youngest waits the longest, for as long as all goes well.
            return [lesson] == history[-1:], plays + rest, 0 if trouble else max(0, self.age - lesson.age)

        return min(filter(self.is_ready_for, self.lessons), key=rank)

    def _before(self, lesson: Lesson) -> Lesson | None:
        return next((each for each in self.lessons if each.id == lesson.after), None)

    def _score(self, lesson: Lesson) -> float:
        """Release 0.1.0 kept no scores, and a task can be learned in a game, so its skill stands in."""
        visit = self.trail.visits.get(lesson.id)
        return visit.score if visit else self.mastery.strength(task_skill(lesson.id))


def _has_more_to_teach(lesson: Lesson, mastery: Mastery) -> bool:
    skills = task_skill(lesson.id), *(skill for skill in FACTS if asked_in(skill) == lesson.id)
    return not all(map(mastery.knows, skills))
