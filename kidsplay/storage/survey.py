"""Reads every stored record once, to find those that are bad. It mends nothing."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kidsplay.core.documents import SET_ASIDE, Document, Unreadable
from kidsplay.core.family import SavedGame
from kidsplay.core.replicas import Replica
from kidsplay.core.text import N_
from kidsplay.storage import files, records
from kidsplay.storage.rescue import copy_in_memory
from kidsplay.storage.schema import MIGRATIONS, format_of


@dataclass
class Survey:
    """The caller knows what the records hold, so it finds a document by its name and tries a game's state."""

    document_named: Callable[[str], Document[Any] | None]
    can_resume: Callable[[SavedGame], bool]
    total: int = 0
    set_aside: int = 0  # by the app, which has told the adult already
    bad: Counter[str] = field(default_factory=Counter)  # by title

    def add(self, file: Path) -> None:
        """The file itself must have no fault."""
        with closing(_reader(file)) as db:
            for title, is_readable in self._records(db):
                self.total += 1
                if not is_readable:
                    self.bad[title] += 1

    def _records(self, db: sqlite3.Connection) -> Iterator[tuple[str, bool]]:
        settings = db.execute("SELECT name, value FROM settings").fetchall()
        unreadable = records.settings_from(settings)[1]
        for name, _ in settings:
            yield N_("A setting"), name not in unreadable
        for row in db.execute("SELECT * FROM children"):
            yield N_("A child's record"), not records.child_from(row)[1]
        for row in db.execute("SELECT * FROM games"):
            if row["aside"]:
                self.set_aside += 1
            else:
                yield N_("A saved game"), self._is_a_game(row)
        for name, body in db.execute("SELECT CAST(kind AS TEXT), CAST(body AS BLOB) FROM documents"):
            if name.endswith(SET_ASIDE):
                self.set_aside += 1
            elif document := self.document_named(name):
                yield document.title, _is_readable(document, body)

    def _is_a_game(self, row: sqlite3.Row) -> bool:
        with suppress(Unreadable):
            return self.can_resume(records.game_from(row))
        return False


def _is_readable(document: Document[Any], body: bytes) -> bool:
    try:
        Replica.decode(document, body) if document.merge_rules else document.decode(body)
    except Unreadable:
        return False
    return True


def _reader(file: Path) -> sqlite3.Connection:
    """The file itself where that will do, since all of a class's pictures may not fit in memory."""
    db = files.connect(file, files.read_only_mode(file))
    with suppress(*files.DATABASE_ERRORS):
        if format_of(db) == len(MIGRATIONS):
            return db
    db.close()
    return copy_in_memory(file, read_only=True)
