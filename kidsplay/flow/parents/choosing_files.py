"""Saving and opening a file from any page of the corner. Both raise BadFile and WentHome."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from kidsplay.core.files import FileKind, OpenedFile
from kidsplay.core.limits import showable
from kidsplay.core.parents import Button, Options, Row, Sheet, Words
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.session import Session

FILES_A_PAGE = 4
PICTURE = "ui/folder"


async def save_file(session: Session, name: str, content: bytes) -> str | None:
    """Where it went, or None if the adult backed out."""
    return await session.device.files().save(name, content)


async def open_file(session: Session, kind: FileKind) -> OpenedFile | None:
    return await session.device.files().open(kind, partial(_choose_file, session.host, kind))


def legible(text: str) -> str:
    """A file's name may hold bytes that are no letters."""
    return "".join(letter if showable(letter) else "?" for letter in text)


async def _choose_file(host: Host, kind: FileKind, files: Sequence[Path]) -> Path | None:
    where = tr(
        "kidsplay looks in Documents, in Downloads and on USB drives for names that end in {endings}.",
        endings=", ".join(each for each in kind.endings if each.count(".") == 1),
    )
    page, pages = 0, max(math.ceil(len(files) / FILES_A_PAGE), 1)
    while True:
        shown = {f"file:{at}": file for at, file in enumerate(files) if at // FILES_A_PAGE == page}
        rows: list[Row] = [Words(tr("The newest come first.") if files else tr("None was found."), where)]
        for command, file in shown.items():
            text = legible(f"{file.name}  ({file.parent.name or file.parent})")
            rows.append(Options((Button(command, text),)))
        if pages > 1:
            more = tr("More files (page {page} of {pages})", page=page + 1, pages=pages)
            rows.append(Options((Button("next", more, "ui/next", tone="go"),)))
        pressed = await choose(host, Sheet(tr("Choose {kind}", kind=tr(kind.title)), PICTURE, tuple(rows)))
        if pressed != "next":
            return shown[pressed] if pressed else None
        page = (page + 1) % pages
