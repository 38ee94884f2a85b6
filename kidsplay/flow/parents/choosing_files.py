"""Opening a file from any page of the corner."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from kidsplay.core.files import FileKind, OpenedFile
from kidsplay.core.limits import showable
from kidsplay.core.parents import Button, Options, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.session import Session

FILES_A_PAGE = 4
PICTURE = "ui/folder"


async def open_file(session: Session, kind: FileKind) -> OpenedFile | None:
    """None if the adult backed out. Raises BadFile."""
    return await session.device.files().open(kind, partial(_choose_file, session.host, kind))


def legible(text: str) -> str:
    """With a question mark for whatever cannot be drawn, since a file's name may hold any bytes."""
    return "".join(letter if showable(letter) else "?" for letter in text)


async def _choose_file(host: Host, kind: FileKind, files: Sequence[Path]) -> Path | None:
    where = tr(
        "kidsplay looks in Documents, in Downloads and on USB drives for names that end in {endings}.",
        endings=", ".join(each for each in kind.endings if each.count(".") == 1),
    )
    heading = Words(tr("The newest come first.") if files else tr("None was found."), where)
    names = [legible(f"{file.name}  ({file.parent.name or file.parent})") for file in files]
    rows = [Options((Button(f"file:{at}", name, value=files[at]),)) for at, name in enumerate(names)]
    title, pager = tr("Choose {kind}", kind=tr(kind.title)), Pager(FILES_A_PAGE)
    file: Path | None = await run_page(
        host, lambda: Sheet(title, PICTURE, (heading, *pager.page_of(rows), *pager.rows()))
    )
    return file
