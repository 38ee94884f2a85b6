"""How to declare a small record that is stored as JSON, such as a child's stickers."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")
K = TypeVar("K")

Json = dict[str, Any]
Rewrite = Callable[[Json], Json]


class Unreadable(Exception):
    """A stored record is damaged, or comes from a later release."""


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
    # This device's and another's, as one. Merging the same again must change nothing, so it cannot add up.
    merge: Callable[[T, T], T] | None = None
    dated: tuple[str, ...] = ()  # fields that an adult chooses: the later choice wins over `merge`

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
        try:
            return self.shape() if body is None else self.read(msgspec.json.decode(body))
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise Unreadable from error

    def encode(self, value: T) -> bytes:
        return json.dumps(self.write(value), separators=(",", ":")).encode()


def highest(ours: Mapping[K, T], theirs: Mapping[K, T], rank: Callable[[T], Any] = lambda x: x) -> dict[K, T]:
    """For a `merge`: every key, in our order and then theirs, with the higher of its values."""
    return {key: max(ours.get(key, value), value, key=rank) for key, value in {**ours, **theirs}.items()}
