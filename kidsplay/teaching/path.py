"""A child's way through one subject: which lessons are open, and which comes next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Latest, LatestEach, Members
from kidsplay.core.text import N_
from kidsplay.teaching.catalog import asked_in
from kidsplay.teaching.place import Place
from kidsplay.teaching.script import Lesson, Rung
from kidsplay.teaching.skills import FACTS, task_skill

GOOD_SCORE, POOR_SCORE = 0.75, 0.55  # shares of right first answers; guessing between two gives a half
RECENT_LESSONS = 3  # after a poor score, the prerequisite comes next unless it was among the last so many
PLAYS_A_YEAR = 2  # a lesson that was played this much more waits as long as one for a year older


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
    place: Place
    trail: Trail

    def plays(self, lesson: Lesson) -> int:
        return self.place.mastery.plays.get(lesson.id, 0)

    def is_open(self, lesson: Lesson) -> bool:
        return self.opens_by_itself(lesson) or lesson.id in (*self.trail.opened, self.trail.suggested)

    def opens_by_itself(self, lesson: Lesson) -> bool:
        return self.plays(lesson) > 0 or self._is_ready_for(lesson)

    @property
    def next(self) -> Lesson:
        """A suggestion; the prerequisite after a poor score; where she is stuck; or else her nearest step."""
        by_id = {lesson.id: lesson for lesson in self.lessons}
        if self.trail.suggested in by_id:
            return by_id[self.trail.suggested]
        history = [by_id[id] for id in self.place.mastery.plays if id in by_id]
        trouble = bool(history) and self._score(history[-1]) < POOR_SCORE
        easier = self._prerequisite(history[-1]) if trouble else None
        is_fresh = easier not in history[-RECENT_LESSONS:]
        if easier and is_fresh and (self._is_ready_for(easier) or not self.place.has_begun):
            return easier
        if (stuck := self.place.stuck) and not trouble and self._is_due(stuck.lesson, history):
            return stuck.lesson
        rank = self._by_level if self.place.has_begun else self._by_age
        ready = filter(self._is_ready_for, self.lessons)
        return min(ready, key=lambda lesson: ([lesson] == history[-1:], rank(lesson, trouble)))

    @property
    def next_step(self) -> Rung:
        """The next lesson, with the level at which it will start."""
        return self.place.to_play(self.next)

    def _is_due(self, lesson: Lesson, history: Sequence[Lesson]) -> bool:
        return (
            lesson in self.lessons and lesson not in history[-RECENT_LESSONS:] and self._is_ready_for(lesson)
        )

    def _by_level(self, lesson: Lesson, trouble: bool) -> tuple[int, ...]:
        """Something to learn comes before what she can do, except after trouble. What is too hard is last."""
        place = self.place
        rung = place.to_play(lesson)
        if rung in place.too_hard and (trouble or place.is_resting(rung)):
            return 2, self.plays(lesson)
        if place.is_past(rung):
            plays, age = self.plays(lesson), rung.level.age
            return int(not trouble), plays > 0, plays + (age if trouble else -age)
        return int(trouble), PLAYS_A_YEAR * rung.level.age + self.plays(lesson)

    def _by_age(self, lesson: Lesson, trouble: bool) -> tuple[int, ...]:
        """Until she has played a level. It is how 0.2.0 chose, so that its records report the same lesson."""
        skills = task_skill(lesson.id), *(skill for skill in FACTS if asked_in(skill) == lesson.id)
        plays, is_learned = self.plays(lesson), all(map(self.place.mastery.knows, skills))
        return plays + 2 * (plays > 0 and is_learned), 0 if trouble else max(0, self.place.age - lesson.age)

    def _is_ready_for(self, lesson: Lesson) -> bool:
        place, before = self.place, self._prerequisite(lesson)
        if before is None:
            return True
        if not place.has_begun:
            went_well = self._score(before) >= GOOD_SCORE or self.plays(before) >= 3
            return before.age < place.age or self.plays(lesson) > 0 or went_well
        is_too_far = place.stuck and lesson.levels[0].age > min(place.age, place.stuck.level.age + 1)
        return place.is_ready_for(lesson) and not is_too_far

    def _prerequisite(self, lesson: Lesson) -> Lesson | None:
        return next((each for each in self.lessons if each.id == lesson.prerequisite), None)

    def _score(self, lesson: Lesson) -> float:
        """Release 0.1.0 kept no scores, and a task can be learned in a game, so its skill stands in."""
        result = self.trail.visits.get(lesson.id)
        return result.score if result else self.place.mastery.strength(task_skill(lesson.id))
