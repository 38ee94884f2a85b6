"""How a move in a board game grows with the child: from matching, to color words, to number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kidsplay.core.choices import Answer
from kidsplay.teaching.mastery import LUCKY_CHANCE, PROMISING, Attempt, Mastery
from kidsplay.teaching.questions import Question, level_attempt
from kidsplay.teaching.skills import Skill, level_skill, task_skill

NO_WAITING_FROM = 5  # the age at which every step opens together
TROUBLE = -0.5  # a step's evidence when its last answer went badly, and few before it went well


class MoveStep(NamedTuple):
    name: str
    task: Skill  # which a right answer shows

    @property
    def level(self) -> Skill:
        return level_skill("board-games", self.name)


BY_EAR = MoveStep("by-ear", task_skill("find-colors"))
NAMING = MoveStep("naming", task_skill("name-colors"))
HOW_MANY = MoveStep("how-many", task_skill("how-many"))


def is_in_trouble(step: MoveStep, mastery: Mastery) -> bool:
    return mastery.evidence(step.level) < TROUBLE


def open_steps(steps: Sequence[MoveStep], matching: Skill, mastery: Mastery, age: int) -> Iterator[MoveStep]:
    """Of those that the child has the means for, in their order. All wait until she can match."""
    ready = mastery.evidence(matching) >= PROMISING
    if not ready:
        return
    for step in steps:
        passed = max(mastery.evidence(step.level), mastery.evidence(step.task)) >= PROMISING
        if ready or passed or age >= NO_WAITING_FROM:
            yield step
        # A child who would rather not speak goes on all the same.
        ready = passed or (ready and step == NAMING and is_in_trouble(step, mastery))


@dataclass(frozen=True, kw_only=True)
class StepQuestion(Question):
    step: MoveStep
    among_misses: bool = False

    def put_to(self, mastery: Mastery) -> "StepQuestion":
        """A right answer among misses is likely luck: one who always says "two" is right now and then."""
        return replace(self, among_misses=mastery.evidence(self.step.level) < 0)

    def attempts(
        self, answer: Answer, touch_only: bool = False, *, ring_talks: bool = False, counted_for: bool = False
    ) -> tuple[Attempt, ...]:
        """Whatever the answer, it steers how often the step comes. Even a silence does, which proves nothing.

        A miss also counts against what was chosen, or a child who always takes red would seem to know red.
        """
        shown = super().attempts(answer, touch_only, ring_talks=ring_talks, counted_for=counted_for)
        shown = tuple(each for each in shown if not (each.right and self.among_misses))
        shown += tuple(
            Attempt(each.mistaken_for, False, each.chance)
            for each in shown
            if each.mistaken_for and not each.right
        )
        went_well = answer.command == self.right and not answer.aided
        went_well &= self.shown_by != "voice" or answer.by == "voice"
        return (
            level_attempt(self.step.level, went_well, 0),
            *(replace(each, chance=max(each.chance, LUCKY_CHANCE)) for each in shown),
        )
