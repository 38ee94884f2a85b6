"""Stores in memory, and carrying a file from one to another."""

from datetime import date
from pathlib import Path

from kidsplay.core.files import OpenedFile
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import Import
from kidsplay.storage import memory_store

TODAY = date(2026, 9, 10)


def tablet(*children):
    """Each is typed in, as in "Sam 4"."""
    store = memory_store()
    for child in children:
        name, age = child.rsplit(" ", 1)
        store.add_child(name, int(age))
    return store


def preview(source, store, today=TODAY):
    """`source` is another tablet, a backup or a class list."""
    if isinstance(source, str):
        source = source.encode()
    content = source if isinstance(source, bytes) else backup_of(source)[0]
    return Import(OpenedFile(Path("file"), content), store, today, {"Mia", "Sam"}.__contains__)


def carry(source, store, today=TODAY):
    """Returns what the preview said. Whatever is carried, carrying it again must change nothing."""
    plan = preview(source, store, today)
    said = " ".join([*(f"{line.who}: {line.what}" for line in plan.lines), *plan.notes])
    assert plan.carry_out(store)
    before, again = store.people(), preview(source, store, today)
    assert not again.changes_anything
    again.carry_out(store)
    assert store.people() == before
    return said


def roll(store):
    return sorted(f"{child.name} {child.age}" for child in store.children())
