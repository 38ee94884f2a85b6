"""A child's pictures and sticker scenes, which a parent can save as files or remove."""

from datetime import date

from kidsplay.core.artwork import Artwork
from kidsplay.core.family import Child
from kidsplay.core.files import BadFile, file_name
from kidsplay.core.parents import Button, Options, Row, Sheet, Showing, Tiles, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.shelf import MOST_WORKS, PICTURES, SCENES, Shelf
from kidsplay.flow.parents.asking import choose, confirm
from kidsplay.flow.parents.choosing_files import legible, save_file
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.session import Session

WORKS_A_PAGE = 8
_SHELVES = {
    "pictures": (PICTURES, N_("Pictures"), N_("Picture {number}")),
    "scenes": (SCENES, N_("Sticker scenes"), N_("Scene {number}")),
}


async def pictures_page(session: Session, child: Child) -> None:
    shelves = {name: Shelf(Learner(session, child.id), kind) for name, (kind, *_) in _SHELVES.items()}
    shown, page = next((name for name, shelf in shelves.items() if shelf.ids), "pictures"), 0
    while True:
        shelf, (kind, _, caption) = shelves[shown], _SHELVES[shown]
        pages = max(shelf.pages(WORKS_A_PAGE), 1)
        page %= pages
        works = shelf.page(page, WORKS_A_PAGE)
        tiles = {
            Button(f"{kind.prefix}:{at}", tr(caption, number=page * WORKS_A_PAGE + at + 1), artwork): id
            for at, (id, artwork) in enumerate(works.items())
        }
        command = await choose(session.host, _sheet(child, shown, tuple(tiles), page, pages))
        if command is None:
            return
        if command in shelves:
            shown, page = command, 0
        elif command in ("previous", "next"):
            page += 1 if command == "next" else -1
        else:
            id = next(id for tile, id in tiles.items() if tile.command == command)
            await _work_page(session, child, shelf, id, works[id])


def _sheet(child: Child, shown: str, tiles: tuple[Button, ...], page: int, pages: int) -> Sheet:
    tabs = tuple(Button(name, tr(title), chosen=name == shown) for name, (_, title, _) in _SHELVES.items())
    hint = tr("Choose one to save or remove.") if tiles else tr("Nothing is here yet.")
    rows: list[Row] = [Options(tabs, hint, tr("Each shelf has room for {most:,}.", most=MOST_WORKS))]
    if tiles:
        rows.append(Tiles(tiles))
    if pages > 1:
        where = tr("Page {page} of {pages}", page=page + 1, pages=pages)
        rows.append(Options((Button("previous", tr("Previous")), Button("next", tr("Next"))), where))
    return Sheet(child.name, portrait_of(child), tuple(rows))


async def _work_page(session: Session, child: Child, shelf: Shelf, id: str, artwork: Artwork) -> None:
    host = session.host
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
            return shelf.remove(id)


async def _save(session: Session, child: Child, artwork: Artwork) -> Words | None:
    name = file_name("kidsplay", child.name, str(date.fromordinal(session.host.clock.today())))
    try:
        where = await save_file(session, f"{name}.png", session.host.stage.photograph(artwork))
    except BadFile as problem:
        return Words(tr("The picture was not saved."), legible(str(problem)))
    return Words(tr("The file was saved."), legible(where)) if where else None
