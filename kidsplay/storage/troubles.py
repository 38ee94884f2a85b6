"""What the adult is told when the disk or the file fails."""

import errno
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from kidsplay.storage.files import error_code
from kidsplay.storage.schema import NewerFormat

SAVING_AGAIN = "Saving works again, and nothing was lost."
BAD_GAME = "A saved game could not be read, and was set aside. Nothing else is affected."


def not_saving(file: Path, error: Exception) -> str:
    return f"Games and changes are not being saved. {_cause(file, error)}"


def not_erased(file: Path) -> str:
    return f"That is not yet erased from the disk. To be sure, close kidsplay and delete {file.parent}."


def damaged(aside: Path) -> str:
    return f"The saved data was damaged. What could be read is kept, and the file is set aside as {aside}."


def bad_settings(names: Iterable[object]) -> str:
    return f"A stored setting could not be read, and has its default again: {', '.join(map(str, names))}."


def bad_child(columns: Iterable[str]) -> str:
    return (
        f"Part of a child's record could not be read: {', '.join(columns)}. Check it in the parents' corner."
    )


def bad_document(title: str) -> str:
    return f"{title} could not be read, and starts afresh. A copy was kept."


def unreadable(file: Path, error: Exception) -> str:
    if isinstance(error, NewerFormat):
        return _cause(file, error)
    return f"{file} cannot be read whole. Open kidsplay, without --kiosk, to see why and to mend it."


def _cause(file: Path, error: Exception) -> str:
    if isinstance(error, NewerFormat):
        return f"A newer kidsplay wrote {file}, so it is left untouched. Update kidsplay to use it."
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return f"The disk that holds {file.parent} is full. Free some space."
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return f"Another program is holding {file}. Close it."
    return f"{file} cannot be written. Check that its disk is not full or read-only."
