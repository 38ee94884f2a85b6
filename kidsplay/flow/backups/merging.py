"""Several records of one child, made into one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from kidsplay.core.documents import SET_ASIDE, Document, Unreadable
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.files import BadFile
from kidsplay.core.profiles import PROFILE, Person
from kidsplay.core.replicas import Author, Replica
from kidsplay.core.text import N_, tr
from kidsplay.flow.artworks.shelf import MOST_WORKS, ON_SHELF, Index, Kept, ShelfKind
from kidsplay.flow.backups.documents import RECORDS, SHELVES

T = TypeVar("T")


class Conflict(NamedTuple):
    """An adult set this field on each of two devices, before they had merged."""

    field: str
    here: Any
    there: Any
    kept: Any


@dataclass
class Merged:
    person: Person  # with only the documents that change
    portrait: int | None = None  # that an adult picked last
    gains: list[str] = field(default_factory=list)  # keys of RECORDS and SHELVES
    conflicts: list[Conflict] = field(default_factory=list)
    # What one record still has, and an adult has removed from another: how many, by those keys.
    removed: dict[str, int] = field(default_factory=dict)
    loses: bool = False  # some of that is on this device


def merged(ours: Person, others: Sequence[Person], restorer: Author | None = None) -> Merged:
    """With a `restorer`, what was removed comes back, as their edit. Raises BadFile."""
    return _Merge(ours, others, restorer).run()


def joined(kept: Person, other: Person, author: Author) -> Person:
    """Two of this device's records as one, with the first one's name and portrait. Raises BadFile."""
    person = merged(kept, [other]).person
    replica = Replica.decode(PROFILE, person.documents[PROFILE.name])
    profile = replace(replica.value, naming=kept.profile.naming, portrait=kept.profile.portrait)
    documents = {**person.documents, PROFILE.name: replica.edited(profile, author).encode()}
    return Person(profile.applied_to(kept.child), documents)


class _Merge:
    def __init__(self, ours: Person, others: Sequence[Person], restorer: Author | None) -> None:
        self._ours, self._others, self._restorer = ours, others, restorer
        self._changed: dict[str, bytes] = {}
        self._result = Merged(ours)

    def run(self) -> Merged:
        here, profile, _ = self._together(PROFILE)
        self._keep(here, profile)
        for label, document in RECORDS.items():
            if self._differs(document.name):
                self._merge_record(label, document)
        for label, kind in SHELVES.items():
            self._merge_shelf(label, kind)
        person = Person(profile.value.applied_to(self._ours.child), self._changed)
        return replace(self._result, person=person, portrait=profile.value.portrait)

    def _merge_record(self, label: str, document: Document[Any]) -> None:
        here, both, each = self._together(document)
        if document is VOICE:
            words = {word: said for one in each for word, said in one.value.words.items()}
            if self._note_removed(label, words.keys() - both.value.words.keys(), here.value.words):
                assert self._restorer
                both = both.edited(LearnedVoice({**words, **both.value.words}), self._restorer)
        self._keep(here, both)
        if both.adds_to(here):
            self._result.gains.append(label)

    def _merge_shelf(self, label: str, kind: ShelfKind) -> None:
        here, index, _ = self._together(kind.index)
        ours = set(kind.ids_in(self._ours.documents))
        found = ours.union(*(kind.ids_in(other.documents) for other in self._others))
        alive, gone = _sorted_out(found, index)
        if self._note_removed(label, gone, ours):
            assert self._restorer
            index = index.edited(
                Index({**index.value.works, **dict.fromkeys(sorted(gone), ON_SHELF)}), self._restorer
            )
            alive |= gone
        if len(alive) > MOST_WORKS:
            message = N_("That would give {name} more than {most:,} {things}. Remove some first.")
            raise BadFile(tr(message, name=self._ours.child.name, most=MOST_WORKS, things=tr(label)))
        self._keep(here, index)
        self._changed |= {kind.work(id).name: b"" for id in ours - alive}
        if brought := {name: body for id in alive for name, body in self._later_state(kind.work(id)).items()}:
            self._changed |= brought
            self._result.gains.append(label)

    def _later_state(self, work: Document[Kept]) -> dict[str, bytes]:
        """Empty unless another record has one."""
        ours = self._ours.documents.get(work.name)
        bodies = list(
            dict.fromkeys(
                filter(None, (each.documents.get(work.name) for each in (self._ours, *self._others)))
            )
        )

        def revision(body: bytes) -> int:
            with suppress(Unreadable):
                return work.decode(body).revision
            return -1

        latest = max(bodies, key=revision) if len(bodies) > 1 else next(iter(bodies), ours)
        return {work.name: latest} if latest and latest != ours else {}

    def _together(self, document: Document[T]) -> tuple[Replica[T], Replica[T], list[Replica[T]]]:
        """Ours, the merge of all, and each."""
        here = self._replica(document, self._ours)
        theirs = [self._replica(document, other) for other in self._others]
        both = reduce(Replica.merged, theirs, here)
        for there in theirs:
            for name in here.conflicts(there):
                values = (getattr(each.value, name) for each in (here, there, both))
                self._result.conflicts.append(Conflict(name, *values))
        return here, both, [here, *theirs]

    def _replica(self, document: Document[T], person: Person) -> Replica[T]:
        body = person.documents.get(document.name)
        try:
            return Replica.decode(document, body)
        except Unreadable:  # on this device, for a backup's have been checked
            self._changed |= {document.name: b"", document.name + SET_ASIDE: body or b""}
            return Replica.decode(document, None)

    def _differs(self, name: str) -> bool:
        return any(
            other.documents.get(name) not in (None, self._ours.documents.get(name)) for other in self._others
        )

    def _keep(self, here: Replica[T], both: Replica[T]) -> None:
        if not both.is_same_as(here) or both.document.name in self._changed:
            self._changed[both.document.name] = both.encode()

    def _note_removed(self, label: str, removed: set[str], here: Any) -> bool:
        """Whether they are to come back."""
        if removed:
            self._result.removed[label] = len(removed)
            self._result.loses |= not removed.isdisjoint(here)
        return bool(removed and self._restorer)


def _sorted_out(found: set[str], index: Replica[Index]) -> tuple[set[str], set[str]]:
    """Of the works that any record has: those that stay, and the last versions of those that were removed.

    A version gives way only to a later one that is at hand, since a backup may lack that.
    """
    successors, removed = index.value.works, index.removed("works")
    alive, gone = set[str](), set[str]()
    for id in found:
        versions = [id]
        while (later := successors.get(versions[-1], ON_SHELF)) not in (ON_SHELF, *versions):
            versions.append(later)
        if found.isdisjoint(versions[1:]):
            (gone if versions[-1] in removed else alive).add(id)
    return alive, gone
