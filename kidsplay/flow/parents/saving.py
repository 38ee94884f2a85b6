"""Saving a file, and telling the adult how that, or other work on a file, went."""

from dataclasses import dataclass
from datetime import date

from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Options, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.parents.choosing_files import legible
from kidsplay.flow.session import Session


@dataclass(frozen=True)
class FileOutcome(Words):
    """How it went. It is a row, so a page can show it in place of calling `show_outcome`."""

    failed: bool = False


async def save_file(
    session: Session, name: str, content: bytes, success: str = "", failure: str = ""
) -> FileOutcome | None:
    """Says where the file went or why it did not, under those headlines. None if the adult backed out.

    For example:

        outcome = await save_file(session, f"notes-{today(session)}.txt", b"...")
        await show_outcome(session.host, tr("Notes"), outcome)
    """
    try:
        where = await session.device.files().save(name, content)
    except BadFile as problem:
        return FileOutcome(failure or tr("The file was not saved."), legible(str(problem)), failed=True)
    return FileOutcome(success or tr("The file was saved."), legible(where)) if where else None


async def show_outcome(host: Host, title: str, outcome: FileOutcome | None, advice: str = "") -> None:
    """On a page of its own. The advice is only for a success."""
    if outcome:
        words = (outcome, Words(advice)) if advice and not outcome.failed else (outcome,)
        done = Options((Button("done", tr("OK"), tone="go"),))
        await choose(host, Sheet(title, "ui/alert" if outcome.failed else "ui/check", (*words, done)))


def today(session: Session) -> date:
    return date.fromordinal(session.clock.today())
