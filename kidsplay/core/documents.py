"""How to declare a small record that is stored as JSON, such as a child's stickers."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from kidsplay.core.merge_rules import MergeRule

T = TypeVar("T")

Json = dict[str, Any]
Rewrite = Callable[[Json], Json]
LAST_DAY = date.max.toordinal()
Day = Annotated[int, msgspec.Meta(ge=1, le=LAST_DAY)]  # a date is stored as its ordinal

SET_ASIDE = "-unread"  # ends the name of a document that is kept because it could not be read


class Unreadable(Exception):
    """A stored record is damaged, or comes from a later release."""


class PastLimit(Unreadable):
    """It is larger than the app would ever have made it. The message names the limit, for the adult."""


@dataclass(frozen=True)
class Document(Generic[T]):
    """For example, `STICKERS = Document("stickers", "A child's stickers", Album)`.

    `shape` is a dataclass. Its annotations are checked on reading, and its defaults stand for a document that
    was never saved, so a new field with a default needs no upgrade.
    """

    name: str
    title: str  # for the adult, who is told if it cannot be read
    shape: type[T]
    upgrades: tuple[Rewrite, ...] = ()  # the first turns format 1 into format 2, and so on
    # Between the stored layout and the shape's fields, where the two differ.
    unfold: Rewrite = dict
    fold: Rewrite = dict
    # For a child's document that travels in backups: how each of its fields merges. See `replicas.py`.
    merge_rules: Mapping[str, MergeRule] = field(default_factory=dict, compare=False)

    @property
    def format(self) -> int:
        return 1 + len(self.upgrades)

    def read(self, stored: Json) -> T:
        """Raises Unreadable."""
        try:
            if stored["format"] not in range(1, self.format + 1):
                raise Unreadable
            for upgrade in self.upgrades[stored["format"] - 1 :]:
                stored = upgrade(stored)
            return msgspec.convert(self.unfold(stored), self.shape)
        except (msgspec.ValidationError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise Unreadable from error

    def write(self, value: T) -> Json:
        return {"format": self.format, **msgspec.to_builtins(self.fold(vars(value)))}

    def decode(self, body: bytes | None) -> T:
        """None was never saved. Raises Unreadable."""
        return self.shape() if body is None else self.read(parsed(body))

    def encode(self, value: T) -> bytes:
        return msgspec.json.encode(self.write(value))

    def salvage(self, body: bytes) -> T:
        """With only the fields, and entries of fields, that can be read by themselves. Raises Unreadable."""
        stored, blank = parsed(body), self.write(self.shape())

        def fits(name: str, value: object) -> bool:
            with suppress(Unreadable):
                self.read(blank | {name: value})
                return True
            return False

        kept = {}
        for name in blank.keys() & stored.keys() - {"format"}:
            value = stored[name]
            if isinstance(value, dict):
                value = {key: entry for key, entry in value.items() if fits(name, {key: entry})}
            elif isinstance(value, list):
                value = [entry for entry in value if fits(name, [entry])]
            if fits(name, value):
                kept[name] = value
        return self.read(blank | kept)


def parsed(body: bytes) -> Json:
    """Raises Unreadable."""
    try:
        return msgspec.json.decode(body, type=Json)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable from error


def readable_entries(mapping: object, shape: Any) -> dict[Any, Any]:
    """Those whose values have that shape. What is no mapping has none."""
    entries = {}
    for key, value in mapping.items() if isinstance(mapping, dict) else ():
        with suppress(msgspec.ValidationError):
            entries[key] = msgspec.convert(value, shape)
    return entries
