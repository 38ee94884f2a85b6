"""The page that saves the reports and a backup, and takes a backup, a class list or a settings file."""

from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Options, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.parents.choosing_files import PICTURE, legible, open_file
from kidsplay.flow.parents.reports import SAVE_CSV, SAVE_HTML, save_report
from kidsplay.flow.session import Session


async def files_page(session: Session) -> None:
    rows = (
        Options(
            (Button(SAVE_HTML, tr("Save the report")),),
            tr("Progress report"),
            tr("A page for each child. Open it in a browser to print it."),
        ),
        Options(
            (Button(SAVE_CSV, tr("Save the table")),),
            tr("Progress as a table"),
            tr("A CSV file for a spreadsheet, with a row for each child."),
        ),
        Options(
            (Button("save_backup", tr("Save a backup")),),
            tr("Backup"),
            tr("The children and all that is theirs, to keep or for another device. It holds no PIN."),
        ),
        Options(
            (Button("take_children", tr("Import a file")),),
            tr("Backup or class list"),
            tr("Merges a backup, or adds a list's children. You see the changes first."),
        ),
        Options(
            (Button("take_settings", tr("Choose a file")),),
            tr("Settings file"),
            tr("Stores what the file sets, and leaves the rest as it is."),
        ),
    )
    while command := await choose(session.host, Sheet(tr("Files"), PICTURE, rows)):
        if command in (SAVE_HTML, SAVE_CSV):
            await save_report(session, command)
            continue
        try:
            news = await _act(session, command)
            picture = "ui/check"
        except BadFile as problem:
            news, picture = Words(tr("Nothing was changed."), legible(str(problem))), "ui/alert"
        if news:
            done = Options((Button("done", tr("OK"), tone="go"),))
            await choose(session.host, Sheet(tr("Files"), picture, (news, done)))


async def _act(session: Session, command: str) -> Words | None:
    from kidsplay.flow.parents.backups import save_backup, take_children  # few runs need them

    actions = {"save_backup": save_backup, "take_children": take_children, "take_settings": _take_settings}
    return await actions[command](session)


async def _take_settings(session: Session) -> Words | None:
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
    return Words(tr("The settings were stored."), ", ".join(name.removesuffix("_hash") for name in changes))
