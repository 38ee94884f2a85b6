"""One database file that never fails its caller.

When the file cannot be written, work goes on in a copy in memory, and the changes wait until it can.
"""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from kidsplay.storage import files, troubles
from kidsplay.storage.rescue import copy_in_memory, copy_records
from kidsplay.storage.schema import REWRITE_AND_DELETE_DAMAGED, NewerFormat, format_of, transaction

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

RETRY_SECONDS = 30.0
_FAILURES = (*files.DATABASE_ERRORS, OSError, NewerFormat)


class Database:
    """With no file it lives in memory, and starts as `contents` or else empty."""

    def __init__(
        self,
        file: Path | None = None,
        on_trouble: Callable[[str], None] = print,
        contents: sqlite3.Connection | None = None,
    ) -> None:
        self._file, self._on_trouble = file, on_trouble
        self._on_disk = False
        self._identity: object = None
        self._told: set[str] = set()
        self._waiting: dict[Hashable, Work[object]] = {}
        self._retry_at = 0.0
        self._db = contents or (files.blank() if file is None else files.connect(None))
        if file is None:
            return
        try:
            db = files.open_for_writing(file)
        except _FAILURES as error:
            self._recover(file, error)
        else:
            self._use(db, on_disk=True)
            self._scrub()

    @property
    def saving(self) -> bool:
        """False while changes wait for the disk."""
        return self._on_disk or self._file is None

    def tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._on_trouble(message)

    def read(self, query: Work[T]) -> T:
        """Raises only what is wrong with `query` itself."""
        # After a second failure in a row it goes on in memory, or one fault could set many files aside.
        for may_replace in (True, False):
            if self._file and self._on_disk:
                try:
                    return query(self._db)
                except _FAILURES as error:
                    if files.is_our_bug(error, self._db):
                        raise
                    self._recover(self._file, error, may_replace)
        return query(self._db)

    def write(self, change: Work[T], replaces: Hashable = None) -> T:
        """Durable on return, or the adult has been told.

        While the disk fails, a change takes the place of any waiting one with the same `replaces` key.
        """

        def commit(db: sqlite3.Connection) -> T:
            with transaction(db):
                format_of(db)  # a newer copy of the app may have migrated the file since we opened it
                return change(db)

        if time.monotonic() >= self._retry_at:
            self._retry_waiting_changes()
        if self._file and self._on_disk and files.identity(self._file) != self._identity:
            self._reopen_by_name(self._file)
        result = self.read(commit)
        if not self.saving:
            self._waiting.pop(replaces, None)
            self._waiting[replaces or object()] = change
        return result

    def erase(self, change: Work[object]) -> None:
        """Write a change that deletes, and leave none of what it deleted in the folder."""

        def erase_and_note(db: sqlite3.Connection) -> None:
            change(db)
            db.execute("INSERT INTO scrub_due VALUES (?)", (REWRITE_AND_DELETE_DAMAGED,))

        self._retry_waiting_changes()
        self.write(erase_and_note)
        if self._file and not (self._on_disk and self._scrub()) and files.is_file(self._file):
            self._on_trouble(troubles.not_erased(self._file))

    def close(self) -> None:
        self._retry_waiting_changes(wait=True)
        self._db.close()

    def _use(self, db: sqlite3.Connection, on_disk: bool) -> None:
        self._db.close()
        self._db, self._on_disk = db, on_disk
        self._identity = self._file and files.identity(self._file)

    def _reopen_by_name(self, file: Path) -> None:
        """The file was replaced or deleted under us, and whatever went into the open one would be lost."""
        ours = files.blank()
        copy_records(self._db, ours)
        self._use(ours, on_disk=False)
        try:
            if not files.is_file(file):
                files.write_anew(ours, file)
            self._use(files.open_for_writing(file), on_disk=True)
        except _FAILURES as error:
            self._go_on_in_memory(file, error)

    def _scrub(self) -> bool:
        """Rewrite the file, if an erasure has asked for that. On False, it is still due at the next start."""
        assert self._file
        if due := self.read(lambda db: [row[0] for row in db.execute("SELECT due FROM scrub_due")]):
            try:
                if REWRITE_AND_DELETE_DAMAGED in due:
                    # A damaged file cannot be searched for one child's records, so all of it goes.
                    files.delete_set_aside(self._file)
                # secure_delete zeroes the records, but not the copies left where a page was once split.
                self._db.execute("VACUUM")
                if self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
                    return False
                self._db.execute("DELETE FROM scrub_due")
            except _FAILURES:
                return False
        return self._on_disk

    def _recover(self, file: Path, error: Exception, may_replace: bool = True) -> None:
        """Carry on in a new file if the old one is damaged, and otherwise in memory."""
        # Copied while the file is still open, which keeps the log's index alive on a full disk.
        rescued = files.blank() if isinstance(error, NewerFormat) else copy_in_memory(file)
        self._use(rescued, on_disk=False)
        if may_replace and files.is_damage(error):
            try:
                self._on_trouble(troubles.damaged(files.write_anew(rescued, file)))
                self._use(files.open_for_writing(file), on_disk=True)
                return
            except _FAILURES as second_error:
                error = second_error
        self._go_on_in_memory(file, error)

    def _go_on_in_memory(self, file: Path, error: Exception) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        self._on_trouble(troubles.not_saving(file, error))

    def _retry_waiting_changes(self, wait: bool = False) -> None:
        """Go back to the file if it now takes every waiting change."""
        if self._on_disk or self._file is None or not self._waiting:
            return
        self._retry_at = time.monotonic() + RETRY_SECONDS
        with suppress(*_FAILURES):
            db = files.open_for_writing(self._file, wait)
            try:
                with transaction(db):
                    for change in self._waiting.values():
                        change(db)
            except BaseException:
                db.close()
                raise
            db.execute(f"PRAGMA busy_timeout = {files.LOCK_SECONDS * 1000:.0f}")
            self._use(db, on_disk=True)
            self._waiting.clear()
            self._on_trouble(troubles.saving_again())
            self._scrub()
