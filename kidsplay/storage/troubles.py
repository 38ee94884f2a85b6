"""What the adult is told when the disk or the file fails."""

import errno
import sqlite3
from pathlib import Path

from kidsplay.storage.files import error_code
from kidsplay.storage.schema import NewerFormat

SAVING_AGAIN = "Saving works again, and nothing was lost."


def not_saving(file: Path, error: Exception) -> str:
    return f"Games and changes are not being saved. {_cause(file, error)}"


def not_erased(file: Path) -> str:
    return f"That is not yet erased from the disk. To be sure, close kidsplay and delete {file.parent}."


def damaged(aside: Path) -> str:
    return f"The saved data was damaged. What could be read is kept, and the file is set aside as {aside}."


def settings_unreadable(file: Path) -> str:
    return f"The settings and PIN in {file} cannot be read whole. Open kidsplay without --kiosk to see why."


def _cause(file: Path, error: Exception) -> str:
    if isinstance(error, NewerFormat):
        return f"A newer kidsplay wrote {file}, so it is left untouched. Update kidsplay to use it."
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return f"The disk that holds {file.parent} is full. Free some space."
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return f"Another program is holding {file}. Close it."
    return f"{file} cannot be written. Check that its disk is not full or read-only."
