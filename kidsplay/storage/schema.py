"""The tables, and the steps that bring an older file up to date."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kidsplay.core.profiles import Person, group_id, id_by_content, new_id
from kidsplay.storage import records

APPLICATION_ID = 0x4B494453  # "KIDS"

REWRITE, REWRITE_AND_DELETE_DAMAGED = 0, 1  # what a row of `scrub_due` asks of `Database._scrub`


def _upgrade_documents(db: sqlite3.Connection) -> None:
    from kidsplay.core.upgrades import upgraded  # few runs need it

    children = [records.child_from(row)[0] for row in db.execute("SELECT * FROM children").fetchall()]
    group = group_id(child.name for child in children)
    for child in children:
        old = records.documents_of(db, child.id)
        # On a full disk this is done anew at each start. But two families' blank records may be alike.
        id = id_by_content(Person(child, old)) if old.keys() - {"identity"} else new_id()
        documents = upgraded(child, old, group, id)
        db.execute("DELETE FROM documents WHERE child = ?", (child.id,))
        records.write_documents(db, child.id, documents)
    if children:  # so that no free page keeps the hashes of last names and birth dates
        db.execute("INSERT INTO scrub_due VALUES (?)", (REWRITE,))


# Step N turns format N into format N + 1. Never edit a released step: append one, and add a fixture.
MIGRATIONS: list[tuple[str | Callable[[sqlite3.Connection], None], ...]] = [
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        # AUTOINCREMENT never gives a removed child's id to another.
        """CREATE TABLE children (
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, age INTEGER NOT NULL,
            portrait INTEGER NOT NULL UNIQUE, say_as TEXT NOT NULL, name_accepted INTEGER NOT NULL,
            rule INTEGER, coached INTEGER NOT NULL)""",
        # `recency` counts saves, because a wall clock can jump.
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, players TEXT NOT NULL, recency INTEGER NOT NULL,
            aside INTEGER NOT NULL, body TEXT NOT NULL)""",
        "CREATE INDEX games_by_recency ON games (aside, recency)",
        "CREATE INDEX games_by_players ON games (game, players, aside)",
        # Child 0 is the app itself.
        """CREATE TABLE documents (
            child INTEGER NOT NULL, kind TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (child, kind))""",
        # Holds a row from a removal until its traces are gone, so that a crash in between leaves none.
        "CREATE TABLE scrub_due (due INTEGER NOT NULL)",
    ),
    (_upgrade_documents,),
]
TABLES = ("settings", "children", "games", "documents")  # those that hold the family's records


class Damaged(Exception):
    """The file is not what this app writes."""


class NewerFormat(Exception):
    """A later release wrote the file."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock at once, so that a second copy of the app never writes between our steps."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.rollback()


def check_header(file: Path) -> None:
    """Judge a file before SQLite opens it, which might play a left-over log into it."""
    with suppress(FileNotFoundError), file.open("rb") as opened:
        header = opened.read(64)
        if header and not header.startswith(b"SQLite format 3\0"):
            raise Damaged
        if int.from_bytes(header[60:], signed=True) > len(MIGRATIONS):
            raise NewerFormat


def format_of(db: sqlite3.Connection) -> int:
    """0 for an empty file. Raises unless this release can read the file."""
    version, owner, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormat
    if (version or tables) and (version < 1 or owner != APPLICATION_ID):
        raise Damaged
    return int(version)


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """To that format, or to today's. All steps or none."""
    to = to or len(MIGRATIONS)
    if format_of(db) == to:
        return
    with transaction(db):
        # Asked again under the lock: a second copy may have been quicker.
        for step in MIGRATIONS[format_of(db) : to]:
            for change in step:
                db.execute(change) if isinstance(change, str) else change(db)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {to}")
