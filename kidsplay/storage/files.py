"""Opening a database file, and rescuing a damaged one."""

import itertools
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from kidsplay.storage.records import DECODERS
from kidsplay.storage.schema import MIGRATIONS, Damaged, format_of, migrate, transaction

FAMILY_FILE = "kidsplay.db"
VISITORS_FILE = "kiosk.db"

# How long to wait for a second copy of the app to finish its write.
LOCK_SECONDS = 2.0
# A damaged schema's name may reach us, undecodable, inside SQLite's own error message.
DATABASE_ERRORS = (sqlite3.DatabaseError, Damaged, UnicodeDecodeError)

_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def error_code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def is_damage(error: Exception) -> bool:
    """As opposed to a sound file on a disk that fails us. Text that is not UTF-8 comes without a code."""
    return not isinstance(error, OSError) and error_code(error) in (None, *_SIGNS_OF_DAMAGE)


def connect(file: Path | None, wait: bool = True) -> sqlite3.Connection:
    """Reads and writes nothing yet. With no file, the database is in memory."""
    db = sqlite3.connect(file or ":memory:", timeout=LOCK_SECONDS if wait else 0, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def open_for_writing(file: Path, wait: bool = True) -> sqlite3.Connection:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = connect(file, wait)
    try:
        format_of(db)
        # Unlike a write-ahead log, this journal keeps no old page after a commit, and the file can still be
        # read on a full or read-only disk.
        db.execute("PRAGMA journal_mode = TRUNCATE")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not reach the disk
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA temp_store = MEMORY")
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def blank() -> sqlite3.Connection:
    db = connect(None)
    migrate(db)
    return db


def copy_in_memory(file: Path) -> sqlite3.Connection:
    """Every record of `file` that can still be read, in today's format. The file is not changed."""
    copy = blank()
    if not is_file(file):
        return copy
    with suppress(*DATABASE_ERRORS), closing(connect(file)) as source, closing(connect(None)) as older:
        source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        source.execute("BEGIN")
        # This takes the read lock or raises; `backup` would wait for it for ever.
        if 0 < source.execute("PRAGMA user_version").fetchone()[0] < len(MIGRATIONS):
            source.backup(older)
            migrate(older)
            copy_records(older, copy)
        else:
            copy_records(source, copy)
    return copy


def copy_records(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Skips each record that cannot be read. Only a failure to write `target` raises."""
    with transaction(target):
        for table, decode in DECODERS.items():
            columns = len(target.execute(f"SELECT * FROM {table} LIMIT 0").description)
            # Columns go by position and are decoded afterwards, because their names may be the damage.
            insert = f"INSERT INTO {table} VALUES ({','.join('?' * columns)})"
            for row in _readable_rows(source, table):
                if len(row) == columns:
                    with suppress(sqlite3.IntegrityError):
                        target.execute(insert, row)
            for row in target.execute(f"SELECT rowid AS place, * FROM {table}").fetchall():
                try:
                    decode(row)
                except Damaged:
                    target.execute(f"DELETE FROM {table} WHERE rowid = ?", (row["place"],))
        # Games and documents may outlive their child's record; a new child must not inherit them.
        ids = [row[0] for row in target.execute("SELECT id FROM children UNION SELECT child FROM documents")]
        ids += [row[-1] for row in _readable_rows(source, "sqlite_sequence")]
        target.execute("DELETE FROM sqlite_sequence")
        highest = max((each for each in ids if isinstance(each, int)), default=0)
        target.execute("INSERT INTO sqlite_sequence VALUES ('children', ?)", (highest,))
        target.execute("DELETE FROM documents WHERE child != 0 AND child NOT IN (SELECT id FROM children)")


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[sqlite3.Row]:
    """From each end of the table as far as the damage."""
    for direction in ("ASC", "DESC"):
        with suppress(*DATABASE_ERRORS):
            yield from db.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}")
            return


def flush(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened)


def set_aside(file: Path) -> Path:
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    file.rename(aside)
    with suppress(FileNotFoundError):
        Path(f"{file}-journal").rename(f"{aside}-journal")
    return aside


def delete_set_aside(file: Path) -> None:
    for aside in file.parent.glob(f"{file.name}.damaged-*"):
        aside.unlink(missing_ok=True)


def is_file(file: Path) -> bool:
    """False also in a folder that we may not enter."""
    try:
        return file.is_file()
    except OSError:
        return False
