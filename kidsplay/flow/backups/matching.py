"""Which child in a file is which child on this device. docs/backups.md has the rules as a table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kidsplay.core.identity import Look, Person, look_of
from kidsplay.core.text import plain

A_CLASS = 3  # so many children who are all a year older show that a year has passed


@dataclass(frozen=True)
class Match:
    """For one child in the file. With no candidates, it is certain."""

    same_as: int | None = None  # the id here; None is a new child
    candidates: tuple[int, ...] = ()  # of whom the adult may choose one, or none


@dataclass(frozen=True, eq=False)
class _Known:
    person: Person

    @cached_property
    def look(self) -> Look:
        return look_of(self.person.child)

    @cached_property
    def looks(self) -> set[Look]:
        return {self.look, *self.person.identity.former}

    @cached_property
    def first_name(self) -> str:
        return plain(self.person.child.name).split()[0]

    @cached_property
    def names(self) -> set[str]:
        return {name for name, _ in self.looks}


def matches(ours: Sequence[Person], theirs: Sequence[Person], is_list: bool) -> list[Match]:
    """One for each of `theirs`."""
    here, there = list(map(_Known, ours)), list(map(_Known, theirs))
    owners = {id: each for each in reversed(here) for id in each.person.identity.ids}
    sure = {new: owners[id] for new in there for id in new.person.identity.ids if id in owners}
    namesakes = {new: [old for old in here if _may_be(new, old)] for new in there}
    paired = dict(sure)

    def left_for(new: _Known, test: Callable[[_Known, _Known], bool] = _may_be) -> list[_Known]:
        taken = set(paired.values())
        return [old for old in namesakes[new] if old not in taken and test(new, old)]

    def only_pairs(test: Callable[[_Known, _Known], bool]) -> dict[_Known, _Known]:
        """Those in which neither has a rival."""
        found = {new: left_for(new, test) for new in there if new not in paired}
        claims = Counter(old for olds in found.values() for old in olds)
        return {new: olds[0] for new, olds in found.items() if len(olds) == 1 and claims[olds[0]] == 1}

    for certain in (_same_by("born", "last_name"), _same_by("born")):
        paired |= only_pairs(certain)
    sure = dict(paired)
    for likely in (_same_by("last_name"), _alike_now, _alike_once, _ageless):
        if is_list:  # its namesakes bring nothing that could go to the wrong one, so any order will do
            for new in there:
                if new not in paired and (olds := left_for(new, likely)):
                    paired[new] = olds[0]
        else:
            paired |= only_pairs(likely)
    paired |= _by_portrait({new: left_for(new, _alike_now) for new in there if new not in paired})
    for years in (1, -1):
        older = only_pairs(_older_by(years))
        if len(older) >= A_CLASS and len(older) > len(paired):
            paired |= older
    # One name in common between two groups is more likely a popular name than one child.
    in_common = sum(bool(olds) for olds in namesakes.values())
    if not (is_list or sure) and in_common == 1 and min(len(here), len(there)) > 1:
        paired = {new: old for new, old in paired.items() if _same_by("last_name")(new, old)}

    by_first_name: dict[str, list[_Known]] = defaultdict(list)
    for old in here:
        by_first_name[old.first_name].append(old)

    def match(new: _Known) -> Match:
        found = Match(paired[new].person.child.id if new in paired else None)
        if new in sure:
            return found
        alike = (old for old in by_first_name[new.first_name] if _may_be_mistyped(new, old))
        open_to = (old for old in dict.fromkeys((*namesakes[new], *alike)) if old not in sure.values())
        near = (old for old in open_to if old is paired.get(new) or _near_in_age(new, old))
        return replace(found, candidates=tuple(old.person.child.id for old in near))

    return list(map(match, there))


def _by_portrait(twins: dict[_Known, list[_Known]]) -> dict[_Known, _Known]:
    """Namesakes of one age, if they have the same portraits on both devices: a child goes by those."""
    pairs = {}
    for new, olds in twins.items():
        portraits = {old.person.child.portrait: old for old in olds}
        if len(olds) > 1 and portraits.keys() == {
            each.person.child.portrait for each in twins if each.look == new.look
        }:
            pairs[new] = portraits[new.person.child.portrait]
    return pairs


def _may_be(new: _Known, old: _Known) -> bool:
    one, other = new.person.identity, old.person.identity
    marks = (one.born, other.born), (one.last_name, other.last_name)
    return not new.names.isdisjoint(old.names) and not any(a and b and a != b for a, b in marks)


def _may_be_mistyped(new: _Known, old: _Known) -> bool:
    """As "Mia" and "Mia Okafor" may be, or one name with two birth dates. Only the adult can say."""
    one, other = (plain(each.person.child.name) for each in (new, old))
    last_names = {each.person.identity.last_name for each in (new, old)} - {""}
    return len(last_names) < 2 and (one == other or new.first_name in (one, other))


def _same_by(*marks: str) -> Callable[[_Known, _Known], bool]:
    """For namesakes, whose marks never differ."""
    return lambda new, old: all(getattr(each.person.identity, mark) for each in (new, old) for mark in marks)


def _older_by(years: int) -> Callable[[_Known, _Known], bool]:
    return lambda new, old: new.look[1] - old.look[1] == years


def _alike_now(new: _Known, old: _Known) -> bool:
    return new.look == old.look


def _alike_once(new: _Known, old: _Known) -> bool:
    return not new.looks.isdisjoint(old.looks)


def _ageless(new: _Known, old: _Known) -> bool:
    return not (new.person.identity.age_known and old.person.identity.age_known)


def _near_in_age(new: _Known, old: _Known) -> bool:
    return abs(new.look[1] - old.look[1]) <= 1 or _alike_once(new, old) or _ageless(new, old)
