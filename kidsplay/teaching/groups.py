"""Whom to help tomorrow, and with what: a class in small groups, each at one level of one lesson."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from kidsplay.teaching.adult_steps import AdultStep
from kidsplay.teaching.summary import Summary

LARGEST_GROUP = 6
LARGEST_FAMILY = 3  # so few are told apart at a glance, and need no groups

Need = Literal["help", "ready", "together"]


@dataclass(frozen=True)
class Group:
    step: AdultStep
    members: tuple[Summary, ...]


@dataclass(frozen=True)
class Plan:
    groups: dict[Need, tuple[Group, ...]]
    unplaced: tuple[Summary, ...]  # no lesson has found their level yet
    is_for_a_class: bool

    @property
    def is_worth_showing(self) -> bool:
        return self.is_for_a_class and any(self.groups.values())

    def children_in(self, need: Need) -> int:
        return len({member.child.id for group in self.groups[need] for member in group.members})


def plan_for(summaries: Sequence[Summary]) -> Plan:
    """Each child is in one group, unless she is stuck in both subjects. Help comes before more."""
    stuck_at = Counter(step for each in summaries for step in each.stuck)
    stuck = sorted(stuck_at, key=lambda step: (-stuck_at[step], step.age))
    in_need = (_small(step, [each for each in summaries if step in each.stuck]) for step in stuck)
    ready = [each for each in summaries if _further(each) and not each.stuck]
    rest = [each for each in summaries if each.nearest_steps and not (each.stuck or _further(each))]
    groups: dict[Need, tuple[Group, ...]] = {
        "help": tuple(group for groups in in_need for group in groups),
        "ready": tuple(_sharing(ready, _further)),
        "together": tuple(_sharing(rest, lambda each: each.nearest_steps)),
    }
    unplaced = tuple(each for each in summaries if not (each.nearest_steps or each.stuck))
    return Plan(groups, unplaced, len(summaries) > LARGEST_FAMILY)


def _further(summary: Summary) -> list[AdultStep]:
    return [step for step in summary.nearest_steps if step.subject in summary.ready_for_more]


def _sharing(left: Sequence[Summary], steps_of: Callable[[Summary], Sequence[AdultStep]]) -> Iterator[Group]:
    """The step that most of them share comes first, so that few are left by themselves."""
    while left:
        ((step, _),) = Counter(step for each in left for step in steps_of(each)).most_common(1)
        yield from _small(step, [each for each in left if step in steps_of(each)])
        left = [each for each in left if step not in steps_of(each)]


def _small(step: AdultStep, members: Sequence[Summary]) -> Iterator[Group]:
    """Seven make a four and a three, not a six and a one, and the youngest stay together."""
    count = ceil(len(members) / LARGEST_GROUP)
    if count > 1:
        members = sorted(members, key=lambda each: each.child.age)
    for at in range(count):
        first, end = (ceil(each * len(members) / count) for each in (at, at + 1))
        yield Group(step, tuple(members[first:end]))
