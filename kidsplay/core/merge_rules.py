"""How one field of a child's document comes together when two devices have each changed it.

A rule splits a field into elements, such as the entries of a mapping, and keeps for each the edits that
account for its value. Every `merged` is commutative, associative and idempotent, so devices that have seen
the same edits hold the same value, in whatever order and however often they merged.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

Time = Annotated[int, Meta(ge=-(2**62), le=2**62)]
MOST_COUNTED = 10**6
Counters = Mapping[str, Annotated[int, Meta(ge=0, le=MOST_COUNTED)]]  # a field that merges by `Counts`

# Releases before 0.3.0 kept no edits. What they stored is dated from here, before every real edit.
LONG_AGO = -(10**9)
# The author of such a record if it had been merged, and so may repeat what any other holds.
MIXED_ORIGIN = ""


class Edit(NamedTuple):
    """Edits are ordered by their time, and ties by their author, so that every device orders them alike."""

    time: Time  # of a hybrid logical clock: see `replicas.Author`
    author: str
    amount: Annotated[float, Meta(ge=-MOST_COUNTED, le=MOST_COUNTED)] = 0
    base: Annotated[float, Meta(ge=-MOST_COUNTED, le=MOST_COUNTED)] = 0  # what its author added that to
    unbounded_base: Annotated[float, Meta(ge=-MOST_COUNTED, le=MOST_COUNTED)] = 0  # the same, never clamped


Edits = tuple[Edit, ...]


class Element(NamedTuple):
    """With edits but no value, it is a tombstone: it remembers a removal."""

    value: Any = None
    edits: Edits = ()  # the earliest first


class MergeRule:
    """By default the field is a mapping, and each entry is an element."""

    is_whole = False  # the field is one element, whose key is empty
    is_choice = False  # of two that were made apart, one has to lose

    def split(self, field: Any) -> Mapping[Any, Any]:
        return dict(field)

    def join(self, values: dict[Any, Any]) -> Any:
        return values

    def edited(self, before: Element, value: Any, edit: Edit) -> Element:
        raise NotImplementedError

    def merged(self, one: Element, other: Element) -> Element:
        raise NotImplementedError

    def inherited(self, value: Any, place: int, origin: str) -> Edits:
        """For a value that was stored with no edits, at that place in its field, by that record."""
        return ()

    def position(self, element: Element) -> Edits:
        """What a merged mapping is sorted by."""
        return element.edits[-1:]


class LatestEach(MergeRule):
    """For each entry, the last writer wins. Removing an entry is an edit like any other."""

    def edited(self, before: Element, value: Any, edit: Edit) -> Element:
        return Element(value, (edit,))

    def merged(self, one: Element, other: Element) -> Element:
        return max(one, other, key=lambda element: (element.edits, _rank(element.value)))


class Members(LatestEach):
    """For a tuple without repeats, from which things can also be taken. The one last added is last."""

    def split(self, field: Any) -> Mapping[Any, Any]:
        return dict.fromkeys(field, True)

    def join(self, values: dict[Any, Any]) -> Any:
        return tuple(values)


class _Whole(MergeRule):
    is_whole = True

    def split(self, field: Any) -> Mapping[Any, Any]:
        return {"": field}

    def join(self, values: dict[Any, Any]) -> Any:
        return values.get("")


class Latest(_Whole, LatestEach):
    """For the whole field, the last writer wins."""

    is_choice = True


class LatestUnreported(Latest):
    """For a child's own choice, whose conflicts no adult needs to hear of."""

    is_choice = False


@dataclass(frozen=True)
class Union(_Whole):
    """For a field that needs no edits, since `of` loses nothing and counts nothing twice."""

    of: Callable[[Any, Any], Any]

    def edited(self, before: Element, value: Any, edit: Edit) -> Element:
        return Element(value)

    def merged(self, one: Element, other: Element) -> Element:
        return Element(self.of(one.value, other.value))


@dataclass(frozen=True)
class Counts(MergeRule):
    """Each entry is a count that only grows. What each device added is kept apart, and summed."""

    latest_last: bool = False  # or else in the order in which they first came

    def edited(self, before: Element, value: Any, edit: Edit) -> Element:
        added = (value or 0) - (before.value or 0)
        return Element(value, (*before.edits, edit._replace(amount=added))) if added > 0 else before

    def merged(self, one: Element, other: Element) -> Element:
        edits = (*one.edits, *other.edits)
        inherited = inherited_in(edits, lambda edit: (edit.amount, edit.time))
        made = made_in(edits)
        mixed = sum(edit.amount for edit in inherited if edit.author == MIXED_ORIGIN)
        apart = sum(edit.amount for edit in inherited) - mixed
        total = round(max(mixed, apart) + sum(edit.amount for edit in made))
        return Element(min(max(total, 0), MOST_COUNTED), (*inherited, *made))

    def inherited(self, value: Any, place: int, origin: str) -> Edits:
        return (Edit(LONG_AGO + place, origin, value),)

    def position(self, element: Element) -> Edits:
        return element.edits[-1:] if self.latest_last else element.edits[:1]


def incremented(counters: Counters, key: str, by: int = 1) -> Counters:
    """Never past the bound, or the document could not be read again."""
    return {**counters, key: min(counters.get(key, 0) + by, MOST_COUNTED)}


def inherited_in(edits: Iterable[Edit], rank: Callable[[Edit], Any]) -> list[Edit]:
    """Of those from an older release, each author's highest: the others are earlier copies of it."""
    return sorted({edit.author: edit for edit in sorted(edits, key=rank) if edit.time < 0}.values())


def made_in(edits: Iterable[Edit]) -> list[Edit]:
    """The others, each once."""
    return sorted({edit for edit in edits if edit.time >= 0})


def _rank(value: Any) -> tuple[bool, Any]:
    """Where neither value is known to be the later: the one that is set, and then the higher."""
    return value is not None, value if isinstance(value, int | float | str) else msgspec.json.encode(value)
