"""A child's pictures and sticker scenes, which a parent can save as files or remove."""

from functools import partial
from typing import NamedTuple

from kidsplay.core.artwork import Artwork
from kidsplay.core.family import Child
from kidsplay.core.files import file_name
from kidsplay.core.parents import Button, LargePicture, Options, Sheet, Tiles, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.artworks.shelf import MOST_WORKS, PICTURES, SCENES, Shelf, ShelfKind
from kidsplay.flow.parents.asking import ClosePage, confirm, run_page
from kidsplay.flow.parents.names import sheet_about
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.saving import FileOutcome, save_file, today
from kidsplay.flow.session import Session

WORKS_A_PAGE = 8


class _Tab(NamedTuple):
    kind: ShelfKind
    title: str
    caption: str


_TABS = {
    "pictures": _Tab(PICTURES, N_("Pictures"), N_("Picture {number}")),
    "scenes": _Tab(SCENES, N_("Sticker scenes"), N_("Scene {number}")),
}


async def pictures_page(session: Session, child: Child) -> None:
    shelves = {name: Shelf(session.players.of(child).records, tab.kind) for name, tab in _TABS.items()}
    shown = next((name for name, shelf in shelves.items() if shelf.ids), "pictures")
    while shown:
        sheet = partial(_shelf_sheet, session, child, shown, shelves[shown], Pager(WORKS_A_PAGE))
        shown = await run_page(session.host, sheet)


def _shelf_sheet(session: Session, child: Child, shown: str, shelf: Shelf, pager: Pager) -> Sheet:
    kind, _, caption = _TABS[shown]
    pager.page_of(shelf.ids)  # the shelf reads the page itself, since it may find a work unreadable
    tiles = []
    for at, (id, artwork) in enumerate(shelf.page(pager.page, pager.size).items()):
        action = partial(_work_page, session, child, shelf, id, artwork)
        text = tr(caption, number=pager.page * pager.size + at + 1)
        tiles.append(Button(f"{kind.prefix}:{at}", text, artwork, action=action))
    tabs = (Button(name, tr(each.title), chosen=name == shown, value=name) for name, each in _TABS.items())
    hint = tr("Choose one to save or remove.") if tiles else tr("Nothing is here yet.")
    heading = Options(tuple(tabs), hint, tr("Each shelf has room for {most:,}.", most=MOST_WORKS))
    return sheet_about(child, heading, *([Tiles(tuple(tiles))] if tiles else []), *pager.rows())


async def _work_page(session: Session, child: Child, shelf: Shelf, id: str, artwork: Artwork) -> None:
    host = session.host
    outcome: FileOutcome | None = None

    async def save() -> None:
        nonlocal outcome
        name, content = (
            file_name("kidsplay", child.name, str(today(session))),
            session.stage.photograph(artwork),
        )
        outcome = await save_file(session, f"{name}.png", content, failure=tr("The picture was not saved."))

    async def remove() -> None:
        consequence = Words(tr("This cannot be undone."))
        if await confirm(host, tr("Remove this picture?"), artwork, consequence, tr("Remove"), tr("Keep it")):
            shelf.remove(id)
            raise ClosePage

    def sheet() -> Sheet:
        buttons = (
            Button("save_png", tr("Save as a PNG file"), "ui/folder", tone="go", action=save),
            Button("remove_work", tr("Remove"), tone="danger", action=remove),
        )
        return sheet_about(child, LargePicture(artwork), *([outcome] if outcome else []), Options(buttons))

    await run_page(host, sheet)
