"""Which of a child's documents travel in a backup, and checking those that arrive."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from kidsplay.core.acquaintances import ACQUAINTANCES
from kidsplay.core.documents import Document, PastLimit, Unreadable
from kidsplay.core.ear import VOICE
from kidsplay.core.favorites import FAVORITES
from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.core.needs import NEEDS
from kidsplay.core.profiles import PROFILE, Person, Profile, id_by_content
from kidsplay.core.replicas import Replica
from kidsplay.core.text import N_, tr
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.artworks.shelf import PICTURES, SCENES, Kept, work_too_large
from kidsplay.formats.backup import NEWER, UncheckedPerson
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.path import TRAIL
from kidsplay.teaching.stickers import ALBUM

# By what the preview calls them.
RECORDS: dict[str, Document[Any]] = {
    N_("progress"): MASTERY,
    N_("stickers"): ALBUM,
    N_("castle room"): ROOM,
    N_("map"): TRAIL,
    N_("visits"): ACQUAINTANCES,
    N_("history"): HISTORY,
    N_("own settings"): NEEDS,
    N_("favorite pieces"): FAVORITES,
    N_("learned voice"): VOICE,
}
SHELVES = {N_("pictures"): PICTURES, N_("sticker scenes"): SCENES}
REPLICATED: tuple[Document[Any], ...] = (PROFILE, *RECORDS.values(), PICTURES.index, SCENES.index)
MOST_A_WORK = 1 << 20  # the fullest takes a fifth of this
MOST_A_DOCUMENT = 8 << 20  # the largest is a fully learned voice, at 1.7 MB for each language
_COLUMNS = {"name": "naming", "age": "age", "rule": "rule"}  # of a child's line, with their profile's fields


class _Format(msgspec.Struct):
    format: int


def traveling(names: Iterable[str]) -> dict[str, Document[Any]]:
    """Those of these documents that a backup holds."""
    names = set(names)
    works = (kind.work(id) for kind in SHELVES.values() for id in kind.ids_in(names))
    return {each.name: each for each in (*REPLICATED, *works) if each.name in names}


def holdings_of(person: Person) -> tuple[int, int]:
    """How many lessons the child has finished, and how many pictures and scenes they have made."""
    works = sum(len(kind.ids_in(person.documents)) for kind in SHELVES.values())
    with suppress(Unreadable):
        return sum(MASTERY.decode(person.documents.get(MASTERY.name)).plays.values()), works
    return 0, works


def readable(person: Person, notes: list[str]) -> Person:
    """For a backup: only what travels, and can be read."""
    documents = {}
    for name, document in traveling(person.documents).items():
        with suppress(Unreadable):
            Replica.decode(document, person.documents[name])
            documents[name] = person.documents[name]
        if name not in documents:
            notes.append(_left_out(document, person))
    return replace(person, documents=documents)


def checked(person: UncheckedPerson, file: OpenedFile, notes: list[str]) -> Person:
    """From a backup. A bad value costs only itself, but what is newer or past a limit raises BadFile."""
    known, documents = traveling(person.documents), {}
    for name, body in person.documents.items():
        if name not in known or _format_of(body) > known[name].format:
            raise BadFile(tr(NEWER, path=file.path))
        try:
            documents[name] = _mended(known[name], body, person, notes)
        except PastLimit as limit:
            message = N_("{path} holds more for {name} than kidsplay can keep. {limit}")
            raise BadFile(tr(message, path=file.path, name=person.child.name, limit=limit)) from None
        except Unreadable:
            notes.append(_left_out(known[name], person))
    if person.unread:
        message = N_("Part of the record of {name} could not be read: {columns}. Check it after the import.")
        notes.append(tr(message, name=person.child.name, columns=", ".join(person.unread)))
    return Person(person.child, documents | {PROFILE.name: _profile(person, documents.get(PROFILE.name))})


def _profile(person: UncheckedPerson, body: bytes | None) -> bytes:
    """It follows the child's own line, which has been checked against the limits, but takes no stand-in."""
    replica = Replica.decode(PROFILE, body)
    profile = replica.value.describing(person.child) if body else Profile.new(person.child, "")
    unknown: dict[str, Any] = {_COLUMNS[column]: None for column in person.unread if column in _COLUMNS}
    profile = replace(profile, ids=replica.value.ids or (id_by_content(person),), **unknown)
    edits = {name: each for name, each in replica.edits.items() if name not in unknown}
    return replace(replica, value=profile, edits=edits).encode()


def _mended(document: Document[Any], body: bytes, person: Person, notes: list[str]) -> bytes:
    """Raises Unreadable."""
    if document.shape is Kept and len(body) > MOST_A_WORK:  # without reading it
        raise work_too_large()
    if len(body) > MOST_A_DOCUMENT:
        raise PastLimit(tr("One record can take at most {most} MiB.", most=MOST_A_DOCUMENT >> 20))
    try:
        Replica.decode(document, body)
    except Unreadable:
        if not document.merge_rules:
            raise
        body = Replica.salvage(document, body).encode()
        message = N_("{title} could be read only in part, for {name}.")
        notes.append(tr(message, title=tr(document.title), name=person.child.name))
    return body


def _format_of(body: bytes) -> int:
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(body, type=_Format).format
    return 0


def _left_out(document: Document[Any], person: Person) -> str:
    message = N_("{title} could not be read, and is left out for {name}.")
    return tr(message, title=tr(document.title), name=person.child.name)
