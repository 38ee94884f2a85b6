"""The level within one sitting: a step back on trouble, and a step up once a level is passed."""

from kidsplay.teaching.place import Place
from kidsplay.teaching.script import Lesson, Rung

TROUBLE, AMONG_THE_LAST = 2, 4  # answers that went badly
SETTLING = 3  # right in a row at a level, before the next
BIG_STEPS_FROM = 5  # a level for this age or more brings a new idea, and a sitting has room for one


class Climb:
    def __init__(self, lesson: Lesson, place: Place) -> None:
        self._rungs = lesson.rungs
        self._highest = 0 if place.only_first_step(lesson) else len(self._rungs) - 1
        self._step_to(lesson.levels.index(place.to_play(lesson).level), place)

    @property
    def rung(self) -> Rung:
        return self._rungs[self._at]

    def after_round(self, went_well: list[bool], place: Place) -> None:
        """A silence or a call for help is trouble here, though it is never held against a child."""
        self._lately += went_well
        trouble = self._lately[-AMONG_THE_LAST:].count(False)
        is_fragile = place.stuck or (self._retrying and self.rung in place.too_hard)
        if self._at and trouble >= (1 if is_fragile else TROUBLE):
            self._highest = self._at - 1
            self._step_to(self._highest, place)
        elif (
            self._at < self._highest
            and self._lately[-SETTLING:].count(True) == SETTLING
            and place.is_past(self.rung)
            and not place.is_resting(self._rungs[self._at + 1])
        ):
            self._step_to(self._at + 1, place)

    def _step_to(self, at: int, place: Place) -> None:
        self._at, self._lately = at, list[bool]()
        self._retrying = self.rung in place.too_hard
        if self.rung.level.age >= BIG_STEPS_FROM and not place.mastery.knows(self.rung.skill):
            self._highest = at
