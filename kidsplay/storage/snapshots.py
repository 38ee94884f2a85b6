"""Looking at a database without changing it, whatever state it is in and whoever is using it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from kidsplay.core.settings import Settings
from kidsplay.storage import files, troubles
from kidsplay.storage.database import Database
from kidsplay.storage.rescue import copy_in_memory
from kidsplay.storage.schema import TABLES, Damaged, NewerFormat, check_header, format_of
from kidsplay.storage.store import SqlStore


def snapshot(file: Path, on_trouble: Callable[[str], None], tables: Iterable[str] = TABLES) -> SqlStore:
    """A store in memory with all that can be read of these tables. It is empty if there is no file."""
    if not files.is_file(file):
        return SqlStore(Database())
    if fault := fault_of(file, tables):
        on_trouble(troubles.unreadable(file, fault))

    def tell(_: str) -> None:
        # A bad record is mended only in the copy, so the store's own words for it would not be true.
        on_trouble(troubles.unreadable(file, Damaged()))

    return SqlStore(Database(None, tell, copy_in_memory(file, tables, read_only=True)))


def settings_in(file: Path, on_trouble: Callable[[str], None]) -> Settings:
    with closing(snapshot(file, on_trouble, ["settings"])) as store:
        return store.settings()


def fault_of(file: Path, tables: Iterable[str] = TABLES, is_open: bool = False) -> Exception | None:
    """Why these tables cannot be read whole, or None if they can.

    If the file `is_open` in this process, only SQLite may open it again: closing it would drop every lock.
    """
    try:
        if not is_open:
            check_header(file)
        with closing(files.connect(file, files.read_only_mode(file))) as db:
            for table in tables if format_of(db) else ():
                if db.execute(f"PRAGMA quick_check({table})").fetchone()[0] != "ok":
                    return Damaged()
    except (OSError, NewerFormat) as error:
        return error
    except files.DATABASE_ERRORS as error:
        # A full or read-only disk is no cause for alarm: the rescue reads those.
        return error if files.is_damage(error) else None
    return None
