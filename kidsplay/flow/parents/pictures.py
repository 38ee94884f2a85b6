"""A child's pictures and sticker scenes, which a parent can save as files or remove."""

import math
import re
from datetime import date

from kidsplay.core.artwork import Artwork
from kidsplay.core.family import Child
from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Options, Row, Sheet, Showing, Tiles, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.shelf import MOST_PICTURES, MOST_SCENES, PICTURES, SCENES, Shelf
from kidsplay.flow.parents.asking import choose, confirm
from kidsplay.flow.parents.choosing_files import legible, save_file
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.session import Session

WORKS_A_PAGE = 8
_SHELVES = {"picture": (PICTURES, N_("Picture {number}")), "scene": (SCENES, N_("Scene {number}"))}


async def pictures_page(session: Session, child: Child) -> None:
    page = 0
    while True:
        works = {}
        for kind, (places, caption) in _SHELVES.items():
            shelf = Shelf(Learner(session, child.id), places)
            for number, (place, artwork) in enumerate(shelf.works.items(), 1):
                works[Button(f"{kind}:{place}", tr(caption, number=number), artwork)] = shelf, place
        pages = max(math.ceil(len(works) / WORKS_A_PAGE), 1)
        page %= pages
        command = await choose(session.host, _sheet(child, tuple(works), page, pages))
        if command is None:
            return
        if command in ("previous", "next"):
            page += 1 if command == "next" else -1
        else:
            await _work_page(session, child, *next(works[tile] for tile in works if tile.command == command))


def _sheet(child: Child, tiles: tuple[Button, ...], page: int, pages: int) -> Sheet:
    room = tr(
        "There is room for {pictures} pictures and {scenes} scenes. "
        "After that, the child picks one to take down.",
        pictures=MOST_PICTURES,
        scenes=MOST_SCENES,
    )
    rows: list[Row] = [
        Words(tr("Choose one to save as a file.") if tiles else tr("Nothing is here yet."), room)
    ]
    if tiles:
        rows.append(Tiles(tiles[page * WORKS_A_PAGE :][:WORKS_A_PAGE]))
    if pages > 1:
        where = tr("Page {page} of {pages}", page=page + 1, pages=pages)
        rows.append(Options((Button("previous", tr("Previous")), Button("next", tr("Next"))), where))
    return Sheet(child.name, portrait_of(child), tuple(rows))


async def _work_page(session: Session, child: Child, shelf: Shelf, place: int) -> None:
    host, artwork = session.host, shelf.works[place]
    buttons = (
        Button("save_png", tr("Save as a PNG file"), "ui/folder", tone="go"),
        Button("remove_work", tr("Remove"), tone="danger"),
    )
    news: Words | None = None
    while True:
        rows: tuple[Row, ...] = (Showing(artwork), *([news] if news else []), Options(buttons))
        command = await choose(host, Sheet(child.name, portrait_of(child), rows))
        if command == "save_png":
            news = await _save(session, child, artwork)
        elif command is None:
            return None
        elif await confirm(
            host,
            tr("Remove this picture?"),
            artwork,
            Words(tr("This cannot be undone.")),
            tr("Remove"),
            tr("Keep it"),
        ):
            return shelf.keep(place, Artwork())


async def _save(session: Session, child: Child, artwork: Artwork) -> Words | None:
    # Only letters and digits are safe in a file's name on every system.
    parts = ("kidsplay", *re.findall(r"\w+", child.name), str(date.fromordinal(session.host.clock.today())))
    try:
        where = await save_file(session, f"{'-'.join(parts)}.png", session.host.stage.photograph(artwork))
    except BadFile as problem:
        return Words(tr("The picture was not saved."), legible(str(problem)))
    return Words(tr("The file was saved."), legible(where)) if where else None
