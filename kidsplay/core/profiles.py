"""Who a child is on every device: their ids, and what adults have set, in the form in which it merges."""

import hashlib
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec
from msgspec import Meta

from kidsplay.core.documents import Day, Document
from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.merge_rules import Latest, Union
from kidsplay.core.seats import Rule
from kidsplay.core.text import N_, plain


@dataclass(frozen=True)
class Naming:
    """These change as one, since how a name is said means nothing for another name."""

    accepted: bool
    say_as: str
    name: str

    @staticmethod
    def of(child: Child) -> "Naming":
        return Naming(child.name_accepted, child.say_as, child.name)


@dataclass(frozen=True)
class Listing:
    """What a class list last said. A list changes only what it now says differently."""

    name: str = ""
    age: int | None = None
    day: Day = 1  # on which that was the age
    language: str | None = None


@dataclass(frozen=True)
class Profile:
    ids: tuple[str, ...] = ()  # several, once records have been joined
    # Where these two are None, the child goes by a stand-in, which never wins a merge.
    naming: Naming | None = None
    age: int | None = None
    rule: Rule | None = None
    coached: bool = False
    # Only one that an adult has picked. Each device hands out the first ones from those that it has free.
    portrait: Annotated[int, Meta(ge=0, lt=MOST_CHILDREN)] | None = None
    group: str = ""  # shared by the children of one class list, or by those typed in on one device
    listing: Listing | None = None

    @staticmethod
    def new(child: Child, group: str) -> "Profile":
        return Profile((new_id(),), Naming.of(child), child.age, child.rule, child.coached, group=group)

    def describing(self, child: Child) -> "Profile":
        naming, age = self.naming and Naming.of(child), None if self.age is None else child.age
        return replace(self, naming=naming, age=age, rule=child.rule, coached=child.coached)

    def after_editing(self, before: Child, after: Child) -> "Profile":
        return replace(
            self.describing(after),
            naming=self.naming if Naming.of(after) == Naming.of(before) else Naming.of(after),
            age=self.age if after.age == before.age else after.age,
            portrait=self.portrait if after.portrait == before.portrait else after.portrait,
        )

    def applied_to(self, child: Child) -> Child:
        """All but the portrait, which may be taken."""
        naming = self.naming or Naming.of(child)
        return replace(
            child,
            name=naming.name,
            say_as=naming.say_as,
            name_accepted=naming.accepted,
            age=self.age or child.age,
            rule=self.rule,
            coached=self.coached,
        )


PROFILE = Document(
    "profile",
    N_("A child's profile"),
    Profile,
    merge_rules={
        "ids": Union(lambda ours, theirs: tuple(sorted({*ours, *theirs}))),
        **dict.fromkeys(("naming", "age", "rule", "coached", "portrait", "group", "listing"), Latest()),
    },
)


@dataclass(frozen=True)
class Person:
    """All that is stored of one child. The documents stay JSON, which takes a tenth of the memory."""

    child: Child  # with id 0 if not from this device
    documents: Mapping[str, bytes] = field(default_factory=dict)  # by name

    @property
    def profile(self) -> Profile:
        return PROFILE.decode(self.documents.get(PROFILE.name))


def new_id() -> str:
    return uuid.uuid4().hex


def id_by_content(person: Person) -> str:
    """For a record that has no id, so that it gets the same one each time that it is read."""
    return digest(msgspec.json.encode([person.child, sorted(person.documents.items())]))


def group_id(names: Iterable[str]) -> str:
    """The same on every device that is given these first names."""
    return digest("\n".join(sorted(map(plain, names))).encode())


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
