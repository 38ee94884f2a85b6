"""Writing the family's backup."""

import uuid
from dataclasses import replace

from kidsplay.core.documents import Unreadable
from kidsplay.core.ear import VOICE
from kidsplay.core.files import BadFile
from kidsplay.core.identity import Person
from kidsplay.core.store import Store
from kidsplay.core.text import N_, tr
from kidsplay.flow.backups.merging import RECORDS, TRAVELING
from kidsplay.formats.backup import write_backup

# What a backup holds, from the most to the least, with what the adult is then told.
_CONTENTS = (
    (TRAVELING.keys(), ""),
    (
        TRAVELING.keys() - {VOICE.name},
        N_("The learned voices are left out, or the backup would be too large."),
    ),
    (
        {each.name for each in RECORDS.values()} - {VOICE.name},
        N_("The pictures and learned voices are left out, or the backup would be too large."),
    ),
)


def backup_of(store: Store) -> tuple[bytes, list[str]]:
    """Also what is missing from it. Raises BadFile."""
    notes: list[str] = []
    people = [_readable(person, notes) for person in store.people()]
    # A child's id is stored before it leaves, so that the child is known on coming back.
    named = {
        person.child.id: Person(person.child, replace(person.identity, ids=(uuid.uuid4().hex,)))
        for person in people
        if not person.identity.ids
    }
    if named:
        store.put(list(named.values()))
    people = [replace(each, identity=named.get(each.child.id, each).identity) for each in people]
    for kinds, note in _CONTENTS:
        people = [
            replace(each, documents={name: body for name, body in each.documents.items() if name in kinds})
            for each in people
        ]
        if content := write_backup(people, store.settings()):
            return content, [*notes, tr(note)] if note else notes
    raise BadFile(tr("The children's records are too large for a backup."))


def _readable(person: Person, notes: list[str]) -> Person:
    """One damaged document must not make the whole backup one that is refused."""
    documents = {}
    for name in sorted(person.documents.keys() & TRAVELING.keys()):
        document = TRAVELING[name]
        try:
            documents[name] = document.encode(document.decode(person.documents[name]))
        except Unreadable:
            message = N_("{title} could not be read, and is left out for {name}.")
            notes.append(tr(message, title=tr(document.title), name=person.child.name))
    return replace(person, documents=documents)
