"""The children's summaries, and saving them as a report."""

from collections.abc import Sequence
from functools import partial

from kidsplay.core.family import Child, alphabetical
from kidsplay.core.files import file_name
from kidsplay.core.parents import Button
from kidsplay.core.text import tr
from kidsplay.flow.parents.saving import save_file, show_outcome, today
from kidsplay.flow.session import Session
from kidsplay.teaching.summary import Summary, summary_of


def pupils(session: Session) -> list[Child]:
    """Everyone who has progress."""
    return alphabetical(child for child in session.store.children() if not child.grown_up)


def summaries(session: Session, children: Sequence[Child]) -> tuple[Summary, ...]:
    written, device, day = session.players.labels(), session.preferences.device, today(session)
    return tuple(
        summary_of(child, written.get(child.id, child.name), session.store.load, device, day)
        for child in children
    )


def html_button(session: Session, text: str, only: Child | None = None) -> Button:
    return Button("save:html", text, action=partial(_save_html, session, only))


def csv_button(session: Session, text: str) -> Button:
    return Button("save:csv", text, action=partial(_save_csv, session))


async def _save_html(session: Session, only: Child | None) -> None:
    from kidsplay.formats.printed_report import as_html  # few runs need it

    entries = summaries(session, [only] if only else pupils(session))
    name = file_name("kidsplay-progress", entries[0].label if only else "", str(today(session)))
    content = as_html(entries, today(session), session.language).encode()
    advice = tr("Open it in a browser to read or print it. Each child gets one sheet.")
    outcome = await save_file(session, f"{name}.html", content)
    await show_outcome(session.host, tr("Progress report"), outcome, advice)


async def _save_csv(session: Session) -> None:
    from kidsplay.formats.report import CSV_ENCODING, as_csv  # few runs need them

    content = as_csv(summaries(session, pupils(session))).encode(CSV_ENCODING)
    advice = tr("Open it in a spreadsheet. It has a row for each child.")
    outcome = await save_file(session, f"kidsplay-progress-{today(session)}.csv", content)
    await show_outcome(session.host, tr("Progress report"), outcome, advice)
