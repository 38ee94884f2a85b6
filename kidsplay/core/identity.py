"""What tells that a child on one device is a child on another, and whose details are the later ones."""

import hashlib
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document, highest
from kidsplay.core.family import Child
from kidsplay.core.text import N_, plain

Look = tuple[str, int]  # a name's fingerprint, and an age


def fingerprint(text: str) -> str:
    """Enough to compare by, so that a last name, a birth date or a former name need not be kept."""
    return hashlib.sha256(plain(text).encode()).hexdigest()[:8] if text else ""


def look_of(child: Child) -> Look:
    return fingerprint(child.name), child.age


@dataclass(frozen=True)
class Identity:
    ids: tuple[str, ...] = ()  # random: one from the first export, and those of every record merged in
    last_name: str = ""  # fingerprints, from a class list
    born: str = ""
    age_known: bool = True  # False for a list's bare name, until an adult sets the age
    former: tuple[Look, ...] = ()  # before a rename or a birthday
    changed: Mapping[str, Annotated[int, Meta(ge=0, le=2**62)]] = field(
        default_factory=dict
    )  # when, by field

    def after_changing(self, fields: Iterable[str]) -> "Identity":
        # Past all that is known, since an offline tablet's clock may be years behind another's.
        now = max(time.time_ns() // 1_000_000, 1 + max(self.changed.values(), default=0))
        return replace(self, changed={**self.changed, **dict.fromkeys(fields, now)})

    def after_editing(self, before: Child, after: Child) -> "Identity":
        fields = [name for name, value in vars(after).items() if value != getattr(before, name)]
        former = {*self.former, look_of(before)} - {look_of(after)}
        known = self.age_known or "age" in fields
        return replace(self, former=tuple(sorted(former)), age_known=known).after_changing(fields)

    def merged(self, other: "Identity") -> "Identity":
        return Identity(
            tuple(sorted({*self.ids, *other.ids})),
            max(self.last_name, other.last_name),
            max(self.born, other.born),
            self.age_known or other.age_known,
            tuple(sorted({*self.former, *other.former})),
            highest(self.changed, other.changed),
        )


IDENTITY = Document("identity", N_("What matches a child between devices"), Identity, merge=Identity.merged)


@dataclass(frozen=True)
class Person:
    """All that is stored of one child. The documents stay JSON, which takes a tenth of the memory."""

    child: Child  # with id 0 if not from this device
    identity: Identity = field(default_factory=Identity)
    documents: Mapping[str, bytes] = field(default_factory=dict)  # by name, without the identity
