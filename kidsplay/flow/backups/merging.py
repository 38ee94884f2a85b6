"""Two records of one child, made into one. Nothing here is ever taken away by the other."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from kidsplay.core.documents import Document, Unreadable
from kidsplay.core.ear import VOICE
from kidsplay.core.family import Child
from kidsplay.core.identity import Person, look_of
from kidsplay.core.needs import NEEDS
from kidsplay.core.text import N_
from kidsplay.flow.making.shelf import PICTURES, SCENES, Kept, Places
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.path import TRAIL
from kidsplay.teaching.stickers import ALBUM

T = TypeVar("T")

# All that travels with a child, by what the preview calls it.
RECORDS: dict[str, Document[Any]] = {
    N_("progress"): MASTERY,
    N_("stickers"): ALBUM,
    N_("map"): TRAIL,
    N_("history"): HISTORY,
    N_("own settings"): NEEDS,
    N_("learned voice"): VOICE,
}
SHELVES = {N_("pictures"): PICTURES, N_("sticker scenes"): SCENES}
TRAVELING: dict[str, Document[Any]] = {each.name: each for each in (*RECORDS.values(), *PICTURES, *SCENES)}


@dataclass
class Merged:
    """What merging brings to one of this device's children."""

    person: Person  # with only the documents that change
    gains: list[str] = field(default_factory=list)  # keys of RECORDS and SHELVES
    no_room: int = 0  # pictures and scenes
    unreadable: list[Document[Any]] = field(default_factory=list)  # ours, which the other's will replace


def merged(ours: Person, theirs: Person) -> Merged:
    child = _merged_child(ours, theirs)
    identity = ours.identity.merged(theirs.identity)
    former = {*identity.former, look_of(ours.child), look_of(theirs.child)} - {look_of(child)}
    bodies: dict[str, bytes] = {}
    result = Merged(Person(child, replace(identity, former=tuple(sorted(former))), bodies))

    def our(document: Document[T]) -> T:
        try:
            return document.decode(ours.documents.get(document.name))
        except Unreadable:
            result.unreadable.append(document)
            return document.shape()

    def differs(document: Document[Any]) -> bool:
        return theirs.documents.get(document.name) not in (None, ours.documents.get(document.name))

    for label, document in RECORDS.items():
        if differs(document):
            assert document.merge
            here, there = our(document), document.decode(theirs.documents[document.name])
            sides = {name: _later(name, ours, theirs) for name in document.dated}
            chosen = {
                name: getattr(here if side is ours else there, name) for name, side in sides.items() if side
            }
            if (both := replace(document.merge(here, there), **chosen)) != here:
                bodies[document.name] = document.encode(both)
                result.gains.append(label)
    for label, places in SHELVES.items():
        if any(map(differs, places)):
            brought = [place.decode(theirs.documents.get(place.name)) for place in places]
            added, no_room = _shelved(list(map(our, places)), brought, places)
            bodies |= added
            result.no_room += no_room
            result.gains += [label] if added else []
    return result


def _later(name: str, ours: Person, theirs: Person) -> Person | None:
    """Whose field an adult set last, if that is known."""
    here, there = (each.identity.changed.get(name, 0) for each in (ours, theirs))
    return None if here == there else ours if here > there else theirs


def _merged_child(ours: Person, theirs: Person) -> Child:
    """Undated fields are settled by their values, so that both devices come to the same."""

    def side(name: str, rank: Callable[[Person], Any]) -> Child:
        return max(ours, theirs, key=lambda each: (each.identity.changed.get(name, 0), rank(each))).child

    name = side("name", lambda each: (len(each.child.name), each.child.name)).name
    # How a name is said means nothing for another name.
    named = tuple(each for each in (ours, theirs) if each.child.name == name)
    said = max(
        named,
        key=lambda each: (
            max(each.identity.changed.get(field, 0) for field in ("say_as", "name_accepted")),
            each.child.name_accepted,
            each.child.say_as,
        ),
    ).child
    return replace(
        ours.child,
        name=name,
        say_as=said.say_as,
        name_accepted=said.name_accepted,
        age=side("age", lambda each: (each.identity.age_known, each.child.age)).age,
        rule=side("rule", lambda each: -1 if each.child.rule is None else each.child.rule.value).rule,
        coached=side("coached", lambda each: each.child.coached).coached,
    )


def _shelved(ours: list[Kept], theirs: list[Kept], places: Places) -> tuple[dict[str, bytes], int]:
    """The places that change, and how many works find none. A work that was carried on is not doubled."""
    here, there = ({kept.artwork for kept in side if not kept.artwork.blank} for side in (ours, theirs))
    only_here = {at: kept.artwork for at, kept in enumerate(ours) if kept.artwork in here - there}
    latest_first = sorted(theirs, key=lambda kept: -kept.order)
    brought = list(dict.fromkeys(kept.artwork for kept in latest_first if kept.artwork in there - here))
    placed = {}
    for work in brought:
        if (at := next((at for at, old in only_here.items() if work.continues(old)), None)) is not None:
            placed[work] = at
            del only_here[at]
    new = [
        work
        for work in brought
        if work not in placed and not any(later.continues(work) for later in only_here.values())
    ]
    free = [at for at, kept in enumerate(ours) if kept.artwork.blank]
    placed |= dict(zip(new, free, strict=False))
    newest = max(kept.order for kept in ours) + len(brought)
    bodies = {
        places[at].name: places[at].encode(Kept(work, newest - brought.index(work)))
        for work, at in placed.items()
    }
    return bodies, max(len(new) - len(free), 0)
