"""Several records of one child, made into one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from kidsplay.core.documents import SET_ASIDE, Document, Unreadable
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.files import BadFile
from kidsplay.core.profiles import PROFILE, Person
from kidsplay.core.replicas import Author, Replica
from kidsplay.core.text import N_, tr
from kidsplay.flow.backups.documents import RECORDS, SHELVES
from kidsplay.flow.making.shelf import MOST_WORKS, Index, ShelfKind, lineage_of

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
        alive = found - index.removed("works")
        # A version that another has replaced is no loss.
        lineages = set(map(lineage_of, alive))
        gone = {lineage_of(id): id for id in sorted(found - alive) if lineage_of(id) not in lineages}
        if self._note_removed(label, set(gone.values()), ours):
            assert self._restorer
            index = index.edited(Index((*index.value.works, *gone.values())), self._restorer)
            alive |= set(gone.values())
        if len(alive) > MOST_WORKS:
            message = N_("That would give {name} more than {most:,} {things}. Remove some first.")
            raise BadFile(tr(message, name=self._ours.child.name, most=MOST_WORKS, things=tr(label)))
        self._keep(here, index)
        self._changed |= {kind.work(id).name: b"" for id in ours - alive}
        if [id for id in alive if self._merge_work(kind.work(id))]:
            self._result.gains.append(label)

    def _merge_work(self, document: Document[Any]) -> bool:
        """Whether another record has a later state of it."""
        if not self._differs(document.name):
            return False
        bodies = [
            each.documents[document.name]
            for each in (self._ours, *self._others)
            if document.name in each.documents
        ]

        def revision(body: bytes) -> int:
            try:
                return int(document.decode(body).revision)
            except Unreadable:
                return -1

        if (
            latest := max(bodies, key=revision) if len(bodies) > 1 else bodies[0]
        ) == self._ours.documents.get(document.name):
            return False
        self._changed[document.name] = latest
        return True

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
