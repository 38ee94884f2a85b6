"""The page that saves the reports and a backup, and imports a backup, a class list or a settings file."""

from collections.abc import Awaitable, Callable
from functools import partial

from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Options, Sheet
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.choosing_files import PICTURE, legible, open_file
from kidsplay.flow.parents.reports import csv_button, html_button
from kidsplay.flow.parents.saving import FileOutcome, show_outcome
from kidsplay.flow.session import Session

_FileWork = Callable[[Session], Awaitable[FileOutcome | None]]


async def files_page(session: Session) -> None:
    from kidsplay.flow.parents.backups import import_children, save_backup  # few runs need them

    def button(command: str, text: str, work: _FileWork) -> Button:
        return Button(command, text, action=partial(_do_and_report, session, work))

    rows = (
        Options(
            (html_button(session, tr("Save the report")),),
            tr("Progress report"),
            tr("A page for each child. Open it in a browser to print it."),
        ),
        Options(
            (csv_button(session, tr("Save the table")),),
            tr("Progress as a table"),
            tr("A CSV file for a spreadsheet, with a row for each child."),
        ),
        Options(
            (button("save_backup", tr("Save a backup"), save_backup),),
            tr("Backup"),
            tr("The children and all that is theirs, to keep or for another device. It holds no PIN."),
        ),
        Options(
            (button("take_children", tr("Import a file"), import_children),),
            tr("Backup or class list"),
            tr("Merges a backup, or adds a list's children. You see the changes first."),
        ),
        Options(
            (button("take_settings", tr("Choose a file"), _import_settings),),
            tr("Settings file"),
            tr("Stores what the file sets, and leaves the rest as it is."),
        ),
    )
    await run_page(session.host, Sheet(tr("Files"), PICTURE, rows))


async def _do_and_report(session: Session, work: _FileWork) -> None:
    try:
        outcome = await work(session)
    except BadFile as problem:
        outcome = FileOutcome(tr("Nothing was changed."), legible(str(problem)), failed=True)
    await show_outcome(session.host, tr("Files"), outcome)


async def _import_settings(session: Session) -> FileOutcome | None:
    from kidsplay.formats.settings_file import SETTINGS_FILE, settings_set_by

    if not (file := await open_file(session, SETTINGS_FILE)):
        return None
    changes = settings_set_by(file, over=session.settings)
    if "pin_hash" in changes and session.preferences.is_overridden("pin_hash"):
        raise BadFile(
            tr("This file sets a PIN, and so does the one that kidsplay was started with. Keep one.")
        )
    if not changes:
        raise BadFile(tr("{path} sets nothing. Remove the # before a setting to use it.", path=file.path))
    session.preferences.change(**changes)
    return FileOutcome(
        tr("The settings were stored."), ", ".join(name.removesuffix("_hash") for name in changes)
    )
