"""Where a child stands in one subject: the levels behind her, the one to play, and where she is stuck."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kidsplay.teaching.catalog import on_offer
from kidsplay.teaching.ladder import footing
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.script import Lesson, Rung, Subject
from kidsplay.teaching.skills import task_skill

YOUNGEST, OLDEST = 3, 6  # the ages that the lessons tell apart
REST_DAYS, LONGEST_REST = 4, 14  # before a level that was too hard is tried again
SETTLED_IN = 3  # lessons of a subject. Before that, misses may only mean that it is all new.
LEVELS_AHEAD = 3  # passed, though meant for older children


@dataclass(frozen=True)
class Place:
    subject: Subject
    mastery: Mastery
    years: int  # the child's age, or 0 for a guest
    today: int

    @property
    def age(self) -> int:
        return min(max(self.years, YOUNGEST), OLDEST)

    @property
    def rungs(self) -> Iterator[Rung]:
        return (rung for lesson in on_offer(self.subject, None) for rung in lesson.rungs)

    @property
    def has_begun(self) -> bool:
        return any(rung.skill in self.mastery.records for rung in self.rungs)

    @cached_property
    def too_hard(self) -> tuple[Rung, ...]:
        """The levels at which the misses outweigh the right answers, the easiest first."""
        missed = (rung for rung in self.rungs if self.mastery.evidence(rung.skill) < 0)
        return tuple(sorted(missed, key=lambda rung: rung.level.age))

    @property
    def _trusted_age(self) -> int:
        return min((self.age, *(rung.level.age - 1 for rung in self.too_hard[:1])))

    def is_past(self, rung: Rung) -> bool:
        """She has passed it. Or, until there is trouble that low, she is older or knows the lesson's task."""
        lesson, level = rung
        if self.mastery.knows(rung.skill):
            return True
        if self.mastery.evidence(rung.skill) < 0:
            return False
        if level.age < self._trusted_age:
            return True
        return rung.is_early and self.mastery.knows(task_skill(lesson.id))

    def is_resting(self, rung: Rung) -> bool:
        """The more she has missed it, the longer: about two days for each miss."""
        if (record := self.mastery.records.get(rung.skill)) is None or record.evidence >= 0:
            return False
        return 0 <= self.today - record.day < min(max(REST_DAYS, -record.unbounded), LONGEST_REST)

    def is_ready_for(self, lesson: Lesson) -> bool:
        opener = footing(lesson)
        return opener is None or self.is_past(opener) or self.only_first_step(lesson)

    def only_first_step(self, lesson: Lesson) -> bool:
        """A child in trouble at the very start may have the easiest level of a lesson that must wait."""
        opener = footing(lesson)
        return (
            opener is not None
            and max(self._trusted_age, lesson.levels[0].age) < YOUNGEST
            and not self.is_past(opener)
            and self.is_past(opener.lesson.rungs[0])
        )

    def next_step(self, lesson: Lesson) -> Rung | None:
        """Its first level that she is not past."""
        return next((rung for rung in lesson.rungs if not self.is_past(rung)), None)

    def to_play(self, lesson: Lesson) -> Rung:
        """Her next step, or the one below while that rests."""
        if self.only_first_step(lesson):
            return lesson.rungs[0]
        if (step := self.next_step(lesson)) is None:
            return lesson.rungs[-1]
        return lesson.rungs[max(0, lesson.levels.index(step.level) - self.is_resting(step))]

    @cached_property
    def stuck(self) -> Rung | None:
        """Where an adult's help is needed: the easiest level that she keeps missing."""
        missed = [each for each in self.too_hard if self._is_expected(each) and self._keeps_missing(each)]
        lessons = sum(self.mastery.plays.get(lesson.id, 0) for lesson in on_offer(self.subject, None))
        return missed[0] if missed and lessons >= SETTLED_IN else None

    def _is_expected(self, rung: Rung) -> bool:
        """A level for her own age may take all year, except at the very start."""
        return rung.level.age < self.age or (rung.is_early and not rung.lesson.prerequisite)

    def _keeps_missing(self, rung: Rung) -> bool:
        """By more than a slip, and not for want of words that she has in another language.

        Only misses lead below the usual start, so a slip counts there if another lesson is too hard as well.
        """
        lesson, level = rung
        taught = next(
            (each.teaches for each in lesson.levels[lesson.levels.index(level) :] if each.teaches), ()
        )
        has_the_words = taught and all(map(self.mastery.in_any_language().knows, taught))
        elsewhere = any(each.lesson != lesson and each.level.age <= self.age for each in self.too_hard)
        is_hard = self.mastery.finds_hard(rung.skill) or (level.age < YOUNGEST and elsewhere)
        return is_hard and not has_the_words

    @property
    def is_ready_for_more(self) -> bool:
        """She has shown tasks at levels for older children, and next year's colors or amounts too."""
        knows, near = self.mastery.knows, [rung for rung in self.rungs if rung.level.age <= self.age + 1]
        ahead = (
            knows(rung.skill) and knows(task_skill(rung.lesson.id))
            for rung in self.rungs
            if rung.level.age > self.age
        )
        has_the_facts = all(
            knows(rung.skill) for rung in near if rung.level.teaches and rung.lesson.age == YOUNGEST
        )
        has_trouble = self.stuck or any(self.mastery.finds_hard(rung.skill) for rung in near)
        return has_the_facts and not has_trouble and sum(ahead) >= LEVELS_AHEAD
