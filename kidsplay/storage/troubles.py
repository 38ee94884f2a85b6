"""What the adult is told when the disk or the file fails."""

import errno
import sqlite3
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import get_args

from kidsplay.core.settings import Page, shown_on
from kidsplay.core.text import tr
from kidsplay.storage.files import error_code
from kidsplay.storage.schema import NewerFormat


def saving_again() -> str:
    return tr("Saving works again, and nothing was lost.")


def bad_game() -> str:
    return tr("A saved game could not be read, and was set aside. Nothing else is affected.")


def not_saving(file: Path, error: Exception) -> str:
    return tr("Games and changes are not being saved. {cause}", cause=_cause(file, error))


def not_erased(file: Path) -> str:
    return tr(
        "That is not yet erased from the disk. To be sure, close kidsplay and delete {folder}.",
        folder=file.parent,
    )


def damaged(aside: Path) -> str:
    return tr(
        "The saved data was damaged. What could be read is kept, and the file is set aside as {aside}.",
        aside=aside,
    )


def bad_settings(names: Collection[object]) -> str:
    labels = {name: tr(shown.label) for page in get_args(Page) for name, shown in shown_on(page).items()}
    listed = ", ".join(labels.get(name, name) for name in map(str, names) if name != "pin_hash")
    reset = tr("A stored setting could not be read, and has its default again: {names}.", names=listed)
    no_pin = tr("The PIN could not be read, so the gate has none. Set it again in the parents' corner.")
    return " ".join(
        message for message, applies in ((no_pin, "pin_hash" in names), (reset, listed)) if applies
    )


def bad_child(columns: Iterable[str]) -> str:
    return tr(
        "Part of a child's record could not be read: {columns}. Check it in the parents' corner.",
        columns=", ".join(columns),
    )


def bad_document(title: str) -> str:
    return tr("{title} could not be read, and starts afresh. A copy was kept.", title=tr(title))


def unreadable(file: Path, error: Exception) -> str:
    if isinstance(error, NewerFormat):
        return _cause(file, error)
    return tr(
        "{file} cannot be read whole. Open kidsplay, without --kiosk, to see why and to mend it.", file=file
    )


def _cause(file: Path, error: Exception) -> str:
    if isinstance(error, NewerFormat):
        return tr(
            "A newer kidsplay wrote {file}, so it is left untouched. Update kidsplay to use it.", file=file
        )
    if error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return tr("The disk that holds {folder} is full. Free some space.", folder=file.parent)
    if error_code(error) == sqlite3.SQLITE_BUSY:
        return tr("Another program is holding {file}. Close it.", file=file)
    return tr("{file} cannot be written. Check that its disk is not full or read-only.", file=file)
