"""Saving a backup, and importing one or a class list. Both raise BadFile."""

from dataclasses import replace
from functools import partial

from kidsplay.core.parents import Button, Options, Row, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import INCOMING, Import
from kidsplay.flow.backups.preview import Preview
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.choosing_files import PICTURE, open_file
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.saving import FileOutcome, save_file, today
from kidsplay.flow.session import Session
from kidsplay.formats.backup import ENDING

ROWS_A_PAGE = 4


async def save_backup(session: Session) -> FileOutcome | None:
    content, missing = backup_of(session.store)
    name = f"kidsplay-backup-{today(session)}{ENDING}"
    outcome = await save_file(session, name, content, tr("The backup was saved."), tr("Nothing was changed."))
    if outcome and not outcome.failed:
        return replace(outcome, note=" ".join([outcome.note, *missing[:3]]))
    return outcome


async def import_children(session: Session) -> FileOutcome | None:
    if not (file := await open_file(session, INCOMING)):
        return None
    host = session.host
    plan = Import(file, session.store, today(session), session.languages)
    preview = Preview(plan, session.languages)
    if not any(row.is_question for row in preview.rows):
        plan.check_room()
    if not await run_page(host, partial(_preview_sheet, plan, preview, Pager(ROWS_A_PAGE))):
        return None
    saved = plan.carry_out(session.store)
    if plan.removes_somebody:
        session.narrator.forget_names()
    session.preferences.reload()
    if not saved:
        return FileOutcome(tr("Imported, but not yet saved."), tr("Keep the file until saving works again."))
    return FileOutcome(tr("The file was imported."), preview.summary)


def _preview_sheet(plan: Import, preview: Preview, pager: Pager) -> Sheet:
    children, changes_anything = preview.rows, plan.changes_anything
    questions = []
    for row in children:
        if row.is_question:
            change = Button(f"change:{row.key}", tr("Change"), action=partial(plan.answer_otherwise, row.key))
            questions.append(Options((change,), row.who, row.what))
    notes = [Words("", note) for note in preview.notes]
    settled = [Words(row.who, row.what) for row in children if not row.is_question]
    shown: tuple[Row, ...] = pager.page_of([*questions, *notes, *settled])
    buttons = [Button("keep", tr("Cancel") if changes_anything else tr("OK"))]
    if changes_anything:
        buttons.append(Button("import", tr("Import"), tone="go", value=True))
    doubts = tr("Questions for you: {number}. Check these first.", number=len(questions)) if questions else ""
    rows = Words(preview.summary, doubts), *shown, *pager.rows(*buttons)
    title = tr("What will change") if changes_anything else tr("Nothing will change")
    return Sheet(title, PICTURE, rows, at_top=True)
