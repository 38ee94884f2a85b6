"""Saving a backup, and taking one or a class list. Each returns its news, or None, and raises BadFile."""

import math
from datetime import date

from kidsplay.core.parents import Button, Options, Row, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import INCOMING, Import
from kidsplay.flow.backups.preview import Preview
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
    plan = Import(file, session.store, date.fromordinal(host.clock.today()), session.languages)
    preview, page = Preview(plan, session.languages), 0
    if not any(row.is_question for row in preview.rows):
        plan.check_room()
    while (command := await choose(host, _sheet(preview, plan.changes_anything, page))) != "import":
        if command in (None, "keep"):
            return None
        if command == "next":
            page += 1
        elif command:
            plan.answer_otherwise(command.removeprefix("change:"))
    saved = plan.carry_out(session.store)
    if plan.removes_somebody:
        host.narrator.forget_names()
    session.preferences.reload()
    if not saved:
        return Words(tr("Imported, but not yet saved."), tr("Keep the file until saving works again."))
    return Words(tr("The file was imported."), preview.summary)


def _sheet(preview: Preview, changes_anything: bool, page: int) -> Sheet:
    children = preview.rows
    questions = [
        Options((Button(f"change:{row.key}", tr("Change")),), row.who, row.what)
        for row in children
        if row.is_question
    ]
    rows: list[Row] = [
        *questions,
        *(Words("", note) for note in preview.notes),
        *(Words(row.who, row.what) for row in children if not row.is_question),
    ]
    pages = max(math.ceil(len(rows) / ROWS_A_PAGE), 1)
    page %= pages
    buttons = [Button("keep", tr("Cancel") if changes_anything else tr("OK"))]
    if pages > 1:
        buttons.append(Button("next", tr("More ({page} of {pages})", page=page + 1, pages=pages)))
    if changes_anything:
        buttons.append(Button("import", tr("Import"), tone="go"))
    doubts = tr("Questions for you: {number}. Check these first.", number=len(questions)) if questions else ""
    shown = Words(preview.summary, doubts), *rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE], Options(tuple(buttons))
    title = tr("What will change") if changes_anything else tr("Nothing will change")
    return Sheet(title, PICTURE, shown, at_top=True)
