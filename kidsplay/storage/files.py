"""Opening a database file, and setting a damaged one aside."""

import itertools
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from kidsplay.storage.schema import Damaged, check_header, format_of, migrate

FAMILY_FILE = "kidsplay.db"
VISITORS_FILE = "kiosk.db"

# How long to wait for a second copy of the app to finish its write.
LOCK_SECONDS = 2.0
# A damaged schema's name may reach us, undecodable, inside SQLite's own error message.
DATABASE_ERRORS = (sqlite3.DatabaseError, Damaged, UnicodeDecodeError)

_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A statement was refused. Either it is wrong, or the tables are not what we made them.
_REFUSALS = (
    None,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_RANGE,
)


def error_code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def is_damage(error: Exception) -> bool:
    """As opposed to a sound file on a disk that fails us. Rule out `is_our_bug` first."""
    return isinstance(error, DATABASE_ERRORS) and error_code(error) in (*_SIGNS_OF_DAMAGE, *_REFUSALS)


def is_our_bug(error: Exception, db: sqlite3.Connection) -> bool:
    """Whether a statement was refused though the database is whole and has just the tables that we expect."""
    if not isinstance(error, sqlite3.Error) or error_code(error) not in _REFUSALS:
        return False
    try:
        with closing(blank()) as model:
            return (
                _layout(db) == _layout(model) and db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            )
    except DATABASE_ERRORS:
        return False


def _layout(db: sqlite3.Connection) -> set[str]:
    return {row[0] for row in db.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'")}


def identity(file: Path) -> tuple[int, int] | None:
    """Changes when another file takes this one's name. None if there is none."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_file(file: Path) -> bool:
    """False also in a folder that we may not enter."""
    try:
        return file.is_file()
    except OSError:
        return False


def holds_saved_data(resolved: Path, data_dir: Path) -> bool:
    """Whether it is one of the databases, or a log or a damaged copy of one."""
    return resolved.parent == data_dir.resolve() and resolved.name.startswith((FAMILY_FILE, VISITORS_FILE))


def connect(file: Path | None, mode: str = "rwc", wait: bool = True) -> sqlite3.Connection:
    """Reads and writes nothing yet. With no file, the database is in memory."""
    address = f"file:{_path_of(file)}?mode={mode}" if file else ":memory:"
    db = sqlite3.connect(address, timeout=LOCK_SECONDS if wait else 0, isolation_level=None, uri=True)
    db.row_factory = sqlite3.Row
    # Garbled text spoils its own record, and not the whole query.
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def read_only_mode(file: Path) -> str:
    """A plain reader would leave a log and its index behind. With no log there, the file is all there is."""
    return "ro" if is_file(Path(f"{file}-wal")) else "ro&immutable=1"


def _path_of(file: Path) -> str:
    """With an empty host, so that a Windows share's server stays part of the path."""
    rest = file.absolute().as_uri().removeprefix("file:")
    return rest if rest.startswith("///") else f"//{rest}"


def blank() -> sqlite3.Connection:
    db = connect(None)
    migrate(db)
    return db


def open_for_writing(file: Path, wait: bool = True) -> sqlite3.Connection:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    check_header(file)
    db = connect(file, wait=wait)
    try:
        format_of(db)
        _use_write_ahead_log(db)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync does not reach the disk
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA temp_store = MEMORY")
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """A commit then waits for the disk once; with a rollback journal it takes five times as long."""
    # SQLite does not wait for this lock, which two copies that start together both want.
    for _ in range(20):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)


def write_anew(contents: sqlite3.Connection, file: Path) -> Path:
    """Put a new file in this one's place, and return the name under which any old one was set aside."""
    fresh = file.with_name(f"{file.name}.damaged-rescue")
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    fresh.unlink(missing_ok=True)
    # Written in full beside the old file first: if the disk is full, that stays where it is.
    contents.execute("VACUUM INTO ?", (str(fresh),))
    with fresh.open("r+b") as opened:
        os.fsync(opened)
    names = (file.with_name(f"{file.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    # The log goes first: left behind, it would be played into the next file of this name.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{aside}{suffix}")
    fresh.rename(file)
    return aside


def delete_set_aside(file: Path) -> None:
    for aside in file.parent.glob(f"{file.name}.damaged-*"):
        aside.unlink(missing_ok=True)
