"""Stores in memory, and carrying a file from one to another."""

from datetime import date
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

from kidsplay.core.artwork import Artwork, Stroke
from kidsplay.core.files import OpenedFile
from kidsplay.flow.artworks.shelf import MOST_WORKS, PICTURES, SCENES, Shelf
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import Import
from kidsplay.flow.backups.preview import Preview
from kidsplay.flow.learner import Learner
from kidsplay.flow.making.work import Work
from kidsplay.flow.players import Players
from kidsplay.flow.preferences import Preferences
from kidsplay.resources import languages
from kidsplay.storage import memory_store
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.skills import color_skill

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
    return Import(OpenedFile(Path("file"), content), store, today, languages())


def said(plan):
    shown = Preview(plan, languages())
    return " ".join([*(f"{'?' * row.is_question}{row.who}: {row.what}" for row in shown.rows), *shown.notes])


def carry(source, store, today=TODAY, otherwise=()):
    """Returns what the preview said. Whatever is carried, carrying it again must change nothing.

    The adult answers `otherwise` to the questions about these names.
    """
    plan = preview(source, store, today)
    for name in otherwise:
        rows = Preview(plan, languages()).rows
        plan.answer_otherwise(next(row.key for row in rows if row.is_question and row.who.startswith(name)))
    words = said(plan)
    assert plan.carry_out(store)
    assert not preview(source, store, today).changes_anything
    return words


def level(*stores):
    """Until each has seen all that the others have."""
    for source, store in pairwise((*stores, *stores[:-1])):
        carry(source, store)


def painting(*strokes):
    return Artwork(strokes=tuple(Stroke("red", ((at, at),)) for at in strokes))


def everything(store):
    return [store.person(child) for child in store.children()]


class Pupil(Learner):
    """A stored child, with none of the app around them."""

    def __init__(self, store, child=1):
        self.store, self.id = store, child
        player = Players(store, Preferences(store, {})).with_id(child)
        super().__init__(player, SimpleNamespace(today=TODAY.toordinal))

    def answer(self, color, *answers):
        for right in answers:
            self.note([Attempt(color_skill(color), right, 1 / 6)])

    def make(self, *artworks):
        for artwork in artworks:
            Work(Shelf(self.records, SCENES if artwork.land else PICTURES), Artwork()).change(artwork)

    def made(self, kind=PICTURES):
        return Shelf(self.records, kind).page(0, MOST_WORKS)

    def go_on(self, change, kind=PICTURES):
        """With the latest."""
        id, artwork = next(iter(self.made(kind).items()))
        Work(Shelf(self.records, kind), artwork, id).change(change(artwork))


def roll(store):
    return sorted(f"{child.name} {child.age}" for child in store.children())
