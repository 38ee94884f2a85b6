"""Which child in a file is which child on this device.

The same id is one child. Within a class, the same name is one child. Anything else is a question for the
adult, since two children who are kept apart can be joined later, and a wrong join cannot be undone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from kidsplay.core.family import Child
from kidsplay.core.profiles import Profile
from kidsplay.core.text import plain

FEWEST_IN_A_CLASS = 3


@dataclass(frozen=True, eq=False)
class Known:
    """One child of either side."""

    child: Child
    profile: Profile
    other_names: frozenset[str] = frozenset()  # that a list's row may go by, as `plain` gives them

    @cached_property
    def name(self) -> str:
        return plain(self.child.name)

    @cached_property
    def names(self) -> frozenset[str]:
        """A child who was renamed is still known by the name that their list has."""
        return frozenset({self.name, *([plain(self.profile.listing.name)] if self.profile.listing else [])})

    @property
    def language(self) -> str:
        return (self.profile.listing and self.profile.listing.language) or ""


Group = Sequence[Known]


@dataclass(frozen=True)
class Pairing:
    """For one child in the file. The numbers are children's ids on this device."""

    same_as: tuple[int, ...] = ()  # several, if another device has joined them
    candidates: tuple[int, ...] = ()  # of whom the adult may choose one


def matches(ours: Group, theirs: Group, is_list: bool, removed: Set[str]) -> list[Pairing]:
    """One for each of `theirs`. A child with one of the `removed` ids is never matched by name."""
    owners = {id: old for old in ours for id in old.profile.ids}
    paired = {new: olds for new in theirs if (olds := {owners[id] for id in new.profile.ids if id in owners})}
    gone = {each for each in (*ours, *theirs) if not removed.isdisjoint(each.profile.ids)}

    def unpaired(olds: Iterable[Known], news: Iterable[Known]) -> tuple[list[Known], list[Known]]:
        settled = gone.union(paired, *paired.values())
        return [old for old in olds if old not in settled], [new for new in news if new not in settled]

    for here, there, is_class in _comparisons(ours, theirs):
        for pair_up in (_by_name, _by_other_names):
            pairs = list(pair_up(*unpaired(here, there), is_list))
            paired |= {new: {old} for old, new in pairs if is_class or old.child.age == new.child.age}

    namesakes = defaultdict(list)
    for old in set(ours).difference(*paired.values()):
        for word in _first_words(old.names):
            namesakes[word].append(old.child.id)

    def match(new: Known) -> Pairing:
        if new in paired:
            return Pairing(tuple(sorted(old.child.id for old in paired[new])))
        words = set() if new in gone else _first_words(new.names | new.other_names)
        return Pairing((), tuple(sorted({id for word in words for id in namesakes[word]})))

    return list(map(match, theirs))


def _comparisons(ours: Group, theirs: Group) -> Iterator[tuple[Group, Group, bool]]:
    """The groups in which to match by name, and whether they are one class. If not, ages must agree too."""
    shared = [(here, there, _shared(here, there)) for here in _groups(ours) for there in _groups(theirs)]
    shared.sort(key=lambda each: -each[2])
    classes = [(here, there) for here, there, count in shared if _is_one_class(count, here, there)]
    yield from ((here, there, True) for here, there in classes)
    placed = {each for groups in classes for group in groups for each in group}
    # A group that is mostly part of such a class: its afternoon half, or a latecomer who was typed in.
    for here, there, count in shared:
        if (here[0] in placed) != (there[0] in placed) and 2 * count > len(
            there if here[0] in placed else here
        ):
            yield here, there, count >= FEWEST_IN_A_CLASS
    # One class may also have come onto a device bit by bit.
    here, there = ([each for each in side if each not in placed] for side in (ours, theirs))
    if _is_one_class(_shared(here, there), here, there):
        yield here, there, True


def _is_one_class(shared: int, here: Group, there: Group) -> bool:
    return shared >= FEWEST_IN_A_CLASS and 2 * shared > max(len(here), len(there))


def _groups(children: Group) -> list[Group]:
    groups = defaultdict(list)
    for each in children:
        groups[each.profile.group].append(each)
    return list(groups.values())


def _shared(here: Group, there: Group) -> int:
    """How many names. Two Sams on one side and one on the other count once."""
    our_names = frozenset().union(*(old.names for old in here))
    their_names = frozenset().union(*(new.names | new.other_names for new in there))
    return min(
        sum(not old.names.isdisjoint(their_names) for old in here),
        sum(not our_names.isdisjoint(new.names | new.other_names) for new in there),
    )


def _by_name(here: Group, there: Group, is_list: bool) -> Iterator[tuple[Known, Known]]:
    namesakes: dict[str, tuple[list[Known], list[Known]]] = defaultdict(lambda: ([], []))
    for side, children in enumerate((here, there)):
        for each in sorted(children, key=lambda each: (each.language, each.child.age, each.child.portrait)):
            namesakes[each.name][side].append(each)
    for olds, news in namesakes.values():
        # A list's rows bring nothing that could go to the wrong one of two.
        if len(olds) == len(news) and (len(olds) == 1 or is_list or _marks(olds) == _marks(news)):
            yield from zip(olds, news, strict=True)
        elif is_list:
            for age in {new.child.age for new in news}:
                yield from zip(
                    *([each for each in side if each.child.age == age] for side in (olds, news)), strict=False
                )


def _marks(namesakes: Group) -> list[object]:
    """What tells them apart: their ages, or else the animals that one list gives them on every device."""
    ages: list[object] = [each.child.age for each in namesakes]
    return (
        ages
        if len(set(ages)) == len(ages)
        else [(each.profile.group, each.child.portrait) for each in namesakes]
    )


def _by_other_names(here: Group, there: Group, is_list: bool) -> set[tuple[Known, Known]]:
    """As "Sam" and "Sam B." are, if neither has a rival, or in a list none of that age."""
    olds = [(old, old.names) for old in here]
    news = [(new, new.names | new.other_names) for new in there]
    pairs = [(old, new) for old, ours in olds for new, theirs in news if not ours.isdisjoint(theirs)]
    of_one_age = [(old, new) for old, new in pairs if is_list and old.child.age == new.child.age]
    return _unrivaled(pairs) | _unrivaled(of_one_age)


def _unrivaled(pairs: Sequence[tuple[Known, Known]]) -> set[tuple[Known, Known]]:
    claims = Counter(each for pair in pairs for each in pair)
    return {(old, new) for old, new in pairs if claims[old] == claims[new] == 1}


def _first_words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in name.split()[:1]}
