"""The children's summaries, and saving them as a report."""

from collections.abc import Sequence
from datetime import date

from kidsplay.core.family import Child, alphabetical, labels
from kidsplay.core.files import BadFile, file_name
from kidsplay.core.parents import Button, Options, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.parents.choosing_files import legible, save_file
from kidsplay.flow.session import Session
from kidsplay.teaching.summary import Summary, summary_of

SAVE_HTML, SAVE_CSV = "save:html", "save:csv"


def pupils(session: Session) -> list[Child]:
    """Everyone who has progress."""
    return alphabetical(child for child in session.store.children() if not child.grown_up)


def summaries(session: Session, children: Sequence[Child]) -> tuple[Summary, ...]:
    written, device, today = labels(session.store.children()), session.preferences.device, _today(session)
    return tuple(
        summary_of(child, written.get(child.id, child.name), session.store.load, device, today)
        for child in children
    )


async def save_report(session: Session, command: str, only: Child | None = None) -> None:
    """Then says where it went, or why it did not."""
    from kidsplay.formats.printed_report import as_html  # few runs need these
    from kidsplay.formats.report import CSV_ENCODING, as_csv

    entries, today = summaries(session, [only] if only else pupils(session)), _today(session)
    name = file_name("kidsplay-progress", entries[0].label if only else "", str(today))
    if command == SAVE_CSV:
        name, content = f"{name}.csv", as_csv(entries).encode(CSV_ENCODING)
        advice = tr("Open it in a spreadsheet. It has a row for each child.")
    else:
        name, content = f"{name}.html", as_html(entries, today, session.language).encode()
        advice = tr("Open it in a browser to read or print it. Each child gets one sheet.")
    try:
        if not (where := await save_file(session, name, content)):
            return
        picture, news = "ui/check", [Words(tr("The file was saved."), legible(where)), Words(advice)]
    except BadFile as problem:
        picture, news = "ui/alert", [Words(tr("The file was not saved."), legible(str(problem)))]
    done = Options((Button("done", tr("OK"), tone="go"),))
    await choose(session.host, Sheet(tr("Progress report"), picture, (*news, done)))


def _today(session: Session) -> date:
    return date.fromordinal(session.host.clock.today())
