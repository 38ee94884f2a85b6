"""Reading what can be read of a file that is damaged, or on a disk that cannot be written."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from kidsplay.storage.files import DATABASE_ERRORS, blank, connect, is_damage, read_only_mode
from kidsplay.storage.schema import MIGRATIONS, TABLES, migrate, transaction


def copy_in_memory(file: Path, tables: Iterable[str] = TABLES, read_only: bool = False) -> sqlite3.Connection:
    """Every record of these tables that can still be read, in today's format."""
    # Reading the write-ahead log needs a shared index, which a full or read-only disk may refuse. An
    # exclusive reader keeps that index in memory, but may write; the last resort ignores the log.
    exclusively = [] if read_only else [("rw", "EXCLUSIVE")]
    copy = blank()
    for mode, locking in [(read_only_mode(file), "NORMAL"), *exclusively, ("ro&immutable=1", "NORMAL")]:
        try:
            with closing(connect(file, mode)) as source, closing(connect(None)) as older:
                source.execute(f"PRAGMA locking_mode = {locking}")
                source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
                source.execute("BEGIN")
                # This takes the read lock, or raises.
                if 0 < (format := source.execute("PRAGMA user_version").fetchone()[0]) < len(MIGRATIONS):
                    # Rescued first, since no migration gets through a damaged file.
                    migrate(older, to=format)
                    copy_records(source, older, tables)
                    migrate(older)
                    copy_records(older, copy, tables)
                else:
                    copy_records(source, copy, tables)
            break
        except DATABASE_ERRORS as error:
            if is_damage(error):
                break
    return copy


def copy_records(
    source: sqlite3.Connection, target: sqlite3.Connection, tables: Iterable[str] = TABLES
) -> None:
    with transaction(target):
        for table in tables:
            columns = [column[0] for column in target.execute(f"SELECT * FROM {table} LIMIT 0").description]
            for row in _readable_rows(source, table, columns):
                with suppress(sqlite3.IntegrityError):
                    target.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", row)
        # Documents may outlive their child's record, and a new child must not inherit them or the id.
        ids = [row[0] for row in target.execute("SELECT id FROM children UNION SELECT child FROM documents")]
        ids += [row["seq"] for row in _readable_rows(source, "sqlite_sequence", ["name", "seq"])]
        highest = max((each for each in ids if isinstance(each, int)), default=0)
        target.execute("DELETE FROM sqlite_sequence")
        target.execute("INSERT INTO sqlite_sequence VALUES ('children', ?)", (highest,))
        target.execute("DELETE FROM documents WHERE child != 0 AND child NOT IN (SELECT id FROM children)")


def _readable_rows(db: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[sqlite3.Row]:
    """From each end of the table, up to the damage. Columns go by position: their names may be damaged."""
    for direction in ("ASC", "DESC"):
        rows = f"SELECT * FROM {table} ORDER BY rowid {direction}"
        with suppress(*DATABASE_ERRORS):
            yield from db.execute(f"WITH found ({','.join(columns)}) AS ({rows}) SELECT * FROM found")
            return
