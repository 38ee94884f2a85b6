"""One device's copy of a child's document: its value, and the edits by which it merges with other copies.

The rest of the app sees only values. The store compares each value that it is given with the last, and notes
the difference as edits, by the rules that the `Document` declares.
"""

import secrets
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import msgspec

from kidsplay.core.documents import Document, Json, Unreadable, parsed, readable_entries
from kidsplay.core.merge_rules import MIXED_ORIGIN, Edit, Edits, Element, Time

T = TypeVar("T")

Seen = Mapping[str, Time]  # a version vector: for each author, the last of their edits that is known


class Author:
    """One run of the app on one device.

    An id that was stored would be shared by every copy of the folder, and two tablets that were set up from
    one would then count as one. A run's id is never shared.
    """

    def __init__(self) -> None:
        self._id, self._last = secrets.token_hex(6), 0

    def edit_after(self, times: Iterable[int]) -> Edit:
        """A hybrid logical clock: the time of day, but past all that is known, since a clock may be wrong."""
        self._last = max(time.time_ns() // 1_000_000, 1 + max((self._last, *times)))
        return Edit(self._last, self._id)


class _Ledger(msgspec.Struct):
    """Stored beside the value's own fields."""

    edits: dict[str, dict[str, Edits]] = {}
    seen: dict[str, Time] = {}
    origin: str = MIXED_ORIGIN  # of what an older release stored without edits


@dataclass(frozen=True)
class Replica(Generic[T]):
    document: Document[T]
    value: T
    edits: Mapping[str, Mapping[str, Edits]] = field(default_factory=dict)  # by field, and by element
    seen: Seen = field(default_factory=dict)

    @staticmethod
    def decode(document: Document[T], body: bytes | None) -> "Replica[T]":
        """None was never saved. Raises Unreadable."""
        value, ledger = document.decode(body), _ledger_in(body)
        for name, rule in document.merge_rules.items():
            edits = ledger.edits.setdefault(name, {})
            if rule.is_whole and edits.keys() - {""}:
                raise Unreadable
            for place, (key, element) in enumerate(rule.split(getattr(value, name)).items()):
                if not edits.get(_text(key)) and (inherited := rule.inherited(element, place, ledger.origin)):
                    edits[_text(key)] = inherited
        return Replica(document, value, ledger.edits, ledger.seen)

    @staticmethod
    def salvage(document: Document[T], body: bytes) -> "Replica[T]":
        """Without the values that cannot be read, and as if they had never been set. Raises Unreadable."""
        value, ledger = document.salvage(body), _salvaged_ledger(parsed(body))
        edits = {}
        for name, rule in document.merge_rules.items():
            unset = rule.split(getattr(document.shape(), name))
            kept = {
                _text(key)
                for key, element in rule.split(getattr(value, name)).items()
                if element != unset.get(key)
            }
            edits[name] = {key: each for key, each in ledger.edits.get(name, {}).items() if key in kept}
        mended = msgspec.structs.asdict(_Ledger(edits, ledger.seen, ledger.origin))
        return Replica.decode(document, msgspec.json.encode(document.write(value) | mended))

    def encode(self) -> bytes:
        edits = {name: elements for name, elements in self.edits.items() if elements}
        return msgspec.json.encode({**self.document.write(self.value), "edits": edits, "seen": self.seen})

    def edited(self, value: T, author: Author) -> "Replica[T]":
        result, seen = replace(self, value=value), dict(self.seen)
        for name, rule in self.document.merge_rules.items():
            before, after = self._elements(name), result._elements(name)
            after |= {key: Element() for key in before if key not in after}
            for key, element in after.items():
                if element.value != (old := before.get(key, Element())).value:
                    edit = author.edit_after(seen.values())
                    after[key], seen[edit.author] = rule.edited(old, element.value, edit), edit.time
            result = result._with(name, after, self)
        return replace(result, seen=seen)

    def merged(self, other: "Replica[T]") -> "Replica[T]":
        result = replace(self, seen=seen_by_all([self.seen, other.seen]))
        for name, rule in self.document.merge_rules.items():
            ours, theirs = self._elements(name), other._elements(name)
            both = {
                key: rule.merged(ours.get(key, Element()), theirs.get(key, Element()))
                for key in ours | theirs
            }
            in_order = sorted(both.items(), key=lambda each: (rule.position(each[1]), each[0]))
            result = result._with(name, dict(in_order), self, other)
        return result

    def conflicts(self, other: "Replica[T]") -> list[str]:
        """The fields that the two were given different choices for, neither knowing of the other's."""

        def is_news(edits: Edits, to: Replica[T]) -> bool:
            return bool(edits) and not has_seen(to.seen, {edits[-1].author: edits[-1].time})

        found = []
        for name, rule in self.document.merge_rules.items():
            if rule.is_choice:
                (ours,), (theirs,) = self._elements(name).values(), other._elements(name).values()
                if ours.value != theirs.value and is_news(ours.edits, other) and is_news(theirs.edits, self):
                    found.append(name)
        return found

    def is_same_as(self, other: "Replica[T]") -> bool:
        return self.seen == other.seen and all(
            self._elements(name) == other._elements(name) for name in self.document.merge_rules
        )

    def adds_to(self, other: "Replica[T]") -> bool:
        """Whether it has a value that the other lacks. A removal adds nothing."""
        for name, rule in self.document.merge_rules.items():
            ours, theirs = (rule.split(getattr(each.value, name)) for each in (self, other))
            if any(value != theirs.get(key) for key, value in ours.items()):
                return True
        return False

    def removed(self, name: str) -> set[str]:
        """The keys of that field's tombstones."""
        return {key for key, element in self._elements(name).items() if element.value is None}

    def _keys(self, name: str) -> dict[str, Any]:
        return {_text(key): key for key in self.document.merge_rules[name].split(getattr(self.value, name))}

    def _elements(self, name: str) -> dict[str, Element]:
        values = self.document.merge_rules[name].split(getattr(self.value, name))
        edits = self.edits.get(name, {})
        elements = {
            (text := _text(key)): Element(value, edits.get(text, ())) for key, value in values.items()
        }
        return elements | {key: Element(None, each) for key, each in edits.items() if key not in elements}

    def _with(self, name: str, elements: Mapping[str, Element], *sources: "Replica[T]") -> "Replica[T]":
        keys = {text: key for each in (self, *sources) for text, key in each._keys(name).items()}
        values = {
            keys[text]: element.value
            for text, element in elements.items()
            if text in keys and element.value is not None
        }
        edits = {text: element.edits for text, element in elements.items() if element.edits}
        value: Any = self.value
        joined = replace(value, **{name: self.document.merge_rules[name].join(values)})
        return replace(self, value=joined, edits={**self.edits, name: edits})


def seen_by_all(vectors: Iterable[Seen]) -> Seen:
    return dict(sorted(entry for seen in vectors for entry in seen.items()))


def has_seen(seen: Seen, other: Seen) -> bool:
    return all(seen.get(author, -1) >= last for author, last in other.items())


def seen_in(bodies: Iterable[bytes]) -> Seen:
    """Of all these documents together."""
    vectors = []
    for body in bodies:
        with suppress(Unreadable):
            vectors.append(_ledger_in(body).seen)
    return seen_by_all(vectors)


def _ledger_in(body: bytes | None) -> _Ledger:
    try:
        return msgspec.json.decode(body or b"{}", type=_Ledger)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable from error


def _salvaged_ledger(stored: Json) -> _Ledger:
    edits = {
        name: {
            key: tuple(readable_entries(dict(enumerate(each)), Edit).values())
            for key, each in readable_entries(lists, list).items()
        }
        for name, lists in readable_entries(stored.get("edits"), dict).items()
    }
    origin = readable_entries(stored, str).get("origin", MIXED_ORIGIN)
    return _Ledger(edits, readable_entries(stored.get("seen"), Time), origin)


def _text(key: object) -> str:
    return "/".join(map(str, key)) if isinstance(key, tuple) else str(key)
