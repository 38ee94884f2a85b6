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

    # What a right answer shows. Leave out whatever the desk or the narrator has just given away.
    skill: Skill | None = None
    task: Skill | None = None  # a second skill: the kind of task
    # How it must be given, to show them. Saying "red" to "Find red" is an echo, and touching red paint for a
    # red car is matching, not naming.
    shown_by: Literal["either", "touch", "voice"] = "either"
    stands_for: Mapping[str, Skill] = field(default_factory=dict)  # each command's skill, to notice mix-ups
    level: Skill | None = None  # at which it is asked, which the lesson's loop fills in
    beyond: bool = False  # it asks more than its level, so a miss says nothing against that

    @property
    def skills(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in (self.skill, self.task) if skill)

    @property
    def others(self) -> tuple[str, ...]:
        return tuple(choice.command for choice in self.choices if choice.command != self.right)

    def attempts(
        self, answer: Answer, touch_only: bool = False, *, ring_talks: bool = False, counted_for: bool = False
    ) -> tuple[Attempt, ...]:
        """The evidence in a first answer. A word that is not on offer is none: it may be a bystander's.

        A ring that talks says each choice's word, which can then be echoed with a switch. A child who was
        `counted_for` has heard the answer, and seen it on a tag.
        """
        spoken = answer.by == "voice"
        if answer.command not in (self.right, *self.others) or answer.aided or answer.unsure:
            return ()
        if not self.others or (spoken and touch_only):
            return ()
        right, chance = answer.command == self.right, 1 / len(self.choices)
        attempts = (
            [level_attempt(self.level, right, chance)] if self.level and (right or not self.beyond) else []
        )
        shows = {"either": True, "touch": not (spoken or ring_talks), "voice": spoken}[self.shown_by]
        if shows and not counted_for:
            others = tuple(self.stands_for[other] for other in self.others if other in self.stands_for)
            mistaken_for = self.stands_for.get(answer.command)
            attempts += [Attempt(self.task, right, chance)] if self.task else []
            attempts += [Attempt(self.skill, right, chance, mistaken_for, others)] if self.skill else []
        return tuple(attempts)


def level_attempt(level: Skill, right: bool, chance: float) -> Attempt:
    """However many choices there are, a miss undoes two or three right answers.

    So a level's evidence grows only for a child who gets about three in four right.
    """
    return Attempt(level, right, max(chance, 1 / 3))
