"""What an import does with one child."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.profiles import Person
from kidsplay.core.text import plain
from kidsplay.flow.backups.merging import Merged

# When and where the child was removed: before this import, or on the file's device.
Removed = Literal["earlier", "there", "there, but changed here", "there, with a namesake"]


@dataclass(frozen=True)
class Outcome:
    key: str  # by which its question is answered
    before: tuple[Child, ...]  # several, if another device has joined them
    in_the_file: Person | None
    candidates: tuple[int, ...] = ()  # the ids of namesakes who may be this child
    removal: Removed | None = None
    at_stake: tuple[int, int] = (0, 0)  # the lessons and pictures that a removal would take
    after: Person | None = None  # with only the documents that change; None if the child is not here then
    merged: Merged | None = None
    restored: bool = False  # the adult has asked for `merged.removed`

    @property
    def changes(self) -> bool:
        if self.after is None:
            return bool(self.before)
        return bool(self.after.documents) or self.before != (self.after.child,)

    @property
    def is_question(self) -> bool:
        return bool(self.candidates or self.removal or (self.merged and self.merged.removed))

    @property
    def drops_something(self) -> bool:
        """A child, a picture or a voice that one side has, and the other has removed."""
        if self.removal:
            return self.after is None
        return bool(self.merged and self.merged.removed and not (self.restored or self.candidates))


def with_portraits(
    outcomes: Sequence[Outcome], children: Mapping[int, Child], is_list: bool
) -> list[Outcome]:
    """No two share one. A child takes the one that an adult picked if it is free, or keeps their own."""
    staying = {each.key: each.after.child for each in outcomes if each.after}
    concerned = {child.id for each in outcomes for child in each.before}
    taken = {child.portrait for child in children.values() if child.id not in concerned}
    own = {key: child.portrait for key, child in staying.items() if child.id}
    picked = {each.key: each.merged.portrait for each in outcomes if each.merged and each.key in own}
    portraits = _traded(own, {key: wish for key, wish in picked.items() if wish not in (None, *taken)})
    taken |= set(portraits.values())
    for key, child in staying.items():
        if not (is_list or key in own or child.portrait in taken):
            portraits[key] = child.portrait
            taken.add(child.portrait)
    free = (portrait for portrait in range(MOST_CHILDREN) if portrait not in taken)
    # By name, so that a list gives the same animals on each tablet, however it is sorted.
    ids = {each.key: each.in_the_file.profile.ids for each in outcomes if each.in_the_file}
    by_name = sorted(staying.keys() - portraits.keys(), key=lambda key: (plain(staying[key].name), ids[key]))
    portraits |= {key: next(free, 0) for key in by_name}
    return [
        replace(
            each, after=replace(each.after, child=replace(each.after.child, portrait=portraits[each.key]))
        )
        if each.after
        else each
        for each in outcomes
    ]


def _traded(own: Mapping[str, int], wishes: Mapping[str, Any]) -> dict[str, int]:
    """Two can trade. Whoever wishes for a portrait that another would have too keeps their own."""
    while True:
        portraits = {**own, **wishes}
        wearers = Counter(portraits.values())
        granted = {key: wish for key, wish in wishes.items() if wearers[wish] == 1}
        if len(granted) == len(wishes):
            return portraits
        wishes = granted
