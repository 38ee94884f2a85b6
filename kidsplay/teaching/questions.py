"""A question with its three steps of help, and what an answer to it proves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kidsplay.core.beats import Beat, Beats
from kidsplay.core.choices import Answer, Choice
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.skills import Skill


@dataclass(frozen=True, kw_only=True)
class Question:
    """The asker adds the fading, the pointing hand, and a first word such as "Yes!" to the praise."""

    choices: tuple[Choice, ...]
    right: str  # a choice's command
    ask: Beats
    again: Beats = ()  # first help; defaults to `ask`
    explain: Beats  # second help, once the other choices have faded
    together: Beats = ()  # third help, before the hand points at the answer
    praise: Beats  # says what is true, so it also fits a child who needed all the help
    missed: Mapping[str, Beats] = field(default_factory=dict)  # by command: what that choice really is
    # In order, the choices that lead up to the right one. Taking them one by one is no miss, and no evidence.
    on_the_way: Mapping[str, Beat] = field(default_factory=dict)
    nudge: Beats = ()  # once a sibling who was asked at the same time has answered
    things: tuple[str, ...] = ()  # what a child who counts aloud is counting
    # Where they are in sight, a child may count them by touch first. It is given those touched so far.
    on_counting: Callable[[Sequence[str]], Beat] | None = field(default=None, compare=False)

    skill: Skill | None = None
    task: Skill | None = None  # a second skill: the kind of task
    stands_for: Mapping[str, Skill] = field(default_factory=dict)  # each command's skill, to notice mix-ups
    # Saying "red" to "Find red" is an echo, and touching red paint for a red car is matching, not naming.
    shown_by: Literal["either", "touch", "voice"] = "either"

    @property
    def skills(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in (self.skill, self.task) if skill)

    @property
    def others(self) -> tuple[str, ...]:
        return tuple(choice.command for choice in self.choices if choice.command != self.right)

    def attempts(self, answer: Answer, touch_only: bool = False) -> tuple[Attempt, ...]:
        """The evidence in a first answer. A word that is not on offer is none: it may be a bystander's."""
        spoken = answer.by == "voice"
        if answer.command not in (self.right, *self.others) or answer.aided or answer.unsure:
            return ()
        if not self.others or (spoken and (touch_only or self.shown_by == "touch")):
            return ()
        right, chance = answer.command == self.right, 1 / len(self.choices)
        attempts = [Attempt(self.task, right, chance)] if self.task else []
        if self.skill and (spoken or self.shown_by != "voice"):
            others = tuple(self.stands_for[other] for other in self.others if other in self.stands_for)
            attempts.append(Attempt(self.skill, right, chance, self.stands_for.get(answer.command), others))
        return tuple(attempts)
