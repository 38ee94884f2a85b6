"""What a device remembers about its children as a whole: above all, which of them were removed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Time
from kidsplay.core.profiles import Person
from kidsplay.core.replicas import Author, Seen, seen_in
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Removal:
    """A child's tombstone. It holds no name."""

    time: Time
    seen: Seen  # how much of the child's record the adult removed, so that no later work goes with it


Removals = Mapping[str, Removal]  # by each of the child's ids


@dataclass(frozen=True)
class Roster:
    removals: Removals = field(default_factory=dict)  # made here or on any other device
    once_here: tuple[str, ...] = ()  # those of their ids that this device has had
    typed_group: str = ""  # the `Profile.group` of children who are typed in here

    def removal_of(self, ids: Iterable[str]) -> Removal | None:
        return max((self.removals[id] for id in ids if id in self.removals), key=_order, default=None)

    def removing(self, person: Person, author: Author) -> "Roster":
        ids = person.profile.ids
        earlier = self.removal_of(ids)
        removal = Removal(
            author.edit_after([earlier.time] if earlier else []).time, seen_in(person.documents.values())
        )
        return self.learning(dict.fromkeys(ids, removal)).parting_with(ids)

    def learning(self, removals: Removals) -> "Roster":
        later = {id: max(each, self.removals.get(id, each), key=_order) for id, each in removals.items()}
        return replace(self, removals={**self.removals, **later})

    def parting_with(self, ids: Iterable[str]) -> "Roster":
        return replace(self, once_here=tuple(dict.fromkeys((*self.once_here, *ids))))


def _order(removal: Removal) -> tuple[int, list[tuple[str, int]]]:
    return removal.time, sorted(removal.seen.items())


ROSTER = Document("roster", N_("The list of removed children"), Roster)
