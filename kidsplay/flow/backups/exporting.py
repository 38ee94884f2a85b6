"""Writing the family's backup, and telling whether it may replace another."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from kidsplay.core.documents import Unreadable
from kidsplay.core.ear import VOICE
from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.core.profiles import PROFILE, Person
from kidsplay.core.replicas import has_seen, seen_in
from kidsplay.core.roster import ROSTER
from kidsplay.core.store import Store
from kidsplay.core.text import N_, tr
from kidsplay.flow.backups.documents import REPLICATED, readable
from kidsplay.formats.backup import read_backup, write_backup

_SMALL = {each.name for each in REPLICATED} - {VOICE.name}
# Which documents a backup holds, from the most to the least, with what the adult is then told.
_CONTENTS: tuple[tuple[Callable[[str], bool], str], ...] = (
    (lambda name: True, ""),
    (
        lambda name: name != VOICE.name,
        N_("The learned voices are left out, or the backup would be too large."),
    ),
    (
        _SMALL.__contains__,
        N_("The pictures and learned voices are left out, or the backup would be too large."),
    ),
)


def backup_of(store: Store) -> tuple[bytes, list[str]]:
    """Also what is missing from it. Raises BadFile."""
    children, here = store.children(), _ids_here(store)
    # A removal that this device has overruled goes no further.
    removals = {id: removal for id, removal in store.load(ROSTER).removals.items() if id not in here}

    def people(holds: Callable[[str], bool], notes: list[str]) -> Iterator[Person]:
        for person in map(store.person, children):
            documents = {name: body for name, body in person.documents.items() if holds(name)}
            yield readable(replace(person, documents=documents), notes)

    for holds, shortfall in _CONTENTS:
        notes = [tr(shortfall)] if shortfall else []
        if content := write_backup(people(holds, notes), len(children), store.settings(), removals):
            return content, notes
    raise BadFile(tr("The children's records are too large for a backup."))


def not_imported(file: OpenedFile, store: Store) -> tuple[list[str], list[str]]:
    """The names of the backup's children whom this device never had, and of those whose work it lacks.

    Raises BadFile.
    """
    backup, once_here = read_backup(file), store.load(ROSTER).once_here
    owners = {id: child for child in store.children() for id in store.profile(child).ids}
    strangers, ahead = [], []
    for person in backup.people:
        ids: set[str] = set()
        with suppress(Unreadable):
            ids = set(PROFILE.salvage(person.documents.get(PROFILE.name, b"{}")).ids)
        if child := next((owners[id] for id in ids if id in owners), None):
            ours, theirs = (seen_in(each.documents.values()) for each in (store.person(child), person))
            if backup.has_edits and not has_seen(ours, theirs):
                ahead.append(person.child.name)
        elif ids.isdisjoint(once_here):
            strangers.append(person.child.name)
    return strangers, ahead


def _ids_here(store: Store) -> set[str]:
    return {id for child in store.children() for id in store.profile(child).ids}
