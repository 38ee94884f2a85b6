"""Saving a backup, and taking one or a class list. Each returns its news, or None, and raises BadFile."""

import math
from datetime import date

from kidsplay.core.parents import Button, Options, Row, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import INCOMING, Import, Line
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.parents.choosing_files import PICTURE, legible, open_file, save_file
from kidsplay.flow.session import Session
from kidsplay.formats.backup import ENDING

ROWS_A_PAGE = 4


async def save_backup(session: Session) -> Words | None:
    content, missing = backup_of(session.store)
    name = f"kidsplay-backup-{date.fromordinal(session.host.clock.today())}{ENDING}"
    where = await save_file(session, name, content)
    return Words(tr("The backup was saved."), " ".join([legible(where), *missing[:3]])) if where else None


async def take_children(session: Session) -> Words | None:
    if not (file := await open_file(session, INCOMING)):
        return None
    host = session.host
    plan = Import(file, session.store, date.fromordinal(host.clock.today()), host.narrator.knows_name)
    if not any(line.guessed for line in plan.lines):
        plan.check_room()
    page = 0
    while (command := await choose(host, _preview(plan, page))) != "import":
        if command in (None, "keep"):
            return None
        if command == "next":
            page += 1
        elif command:
            plan.guess_again(int(command.removeprefix("guess:")))
    saved = plan.carry_out(session.store)
    session.preferences.reload()
    if not saved:
        return Words(tr("Imported, but not yet saved."), tr("Keep the file until saving works again."))
    return Words(tr("The file was imported."), plan.summary)


def _preview(plan: Import, page: int) -> Sheet:
    lines = plan.lines
    guesses = [_row(line) for line in lines if line.guessed]
    rows = [
        *guesses,
        *(Words("", note) for note in plan.notes),
        *(_row(line) for line in lines if not line.guessed),
    ]
    pages = max(math.ceil(len(rows) / ROWS_A_PAGE), 1)
    page %= pages
    buttons = [Button("keep", tr("Cancel") if plan.changes_anything else tr("OK"))]
    if pages > 1:
        buttons.append(Button("next", tr("More ({page} of {pages})", page=page + 1, pages=pages)))
    if plan.changes_anything:
        buttons.append(Button("import", tr("Import"), tone="go"))
    doubts = (
        tr("Going only by the name: {number}. Check these first.", number=len(guesses)) if guesses else ""
    )
    shown = Words(plan.summary, doubts), *rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE], Options(tuple(buttons))
    title = tr("What will change") if plan.changes_anything else tr("Nothing will change")
    return Sheet(title, PICTURE, shown, at_top=True)


def _row(line: Line) -> Row:
    if not line.guessed:
        return Words(line.who, line.what)
    return Options((Button(f"guess:{line.place}", tr("Change")),), line.who, line.what)
