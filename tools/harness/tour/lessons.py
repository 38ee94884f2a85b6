"""Walks through the lessons, the coloring book and the sticker book."""

import math
from itertools import cycle, islice

from kidsplay.core.artwork import Artwork
from kidsplay.core.luck import shuffled
from kidsplay.flow.artworks.pages import PAGES, parts_of
from kidsplay.flow.artworks.shelf import PICTURES, Kept, Shelf, new_work_id
from kidsplay.teaching.catalog import COURSE, FREE_PLAY
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from kidsplay.ui.kit.geometry import Box
from tools.harness.rig import Rig
from tools.harness.tour.steps import Moments, Route, pass_gate, play_until, said, settled


def _lesson(name: str) -> Route:
    def moments(rig: Rig) -> Moments:
        rig.prompt()
        rig.wait(25)
        yield settled(rig, f"lesson: {name}", 0.5)

    return Route(("--lesson", name), moments)


def _award(rig: Rig) -> Moments:
    play_until(rig, lambda: rig.host.screen == "stickers")
    yield settled(rig, "stickers: a new one", 0.1)
    yield settled(rig, "stickers: in its place", 1.5)


def _coloring(rig: Rig) -> Moments:
    rig.tap("lessons", "coloring")
    yield settled(rig, "coloring: the pages")
    rig.tap("page-castle", "blue", "part-sky", "green", "part-grass", "pink", "part-wall", "bowl", "green")
    yield settled(rig, "coloring: the bowl")
    rig.tap("blue")
    yield settled(rig, "coloring: stirring")
    rig.wait(4)
    rig.tap("part-top_dome")
    yield settled(rig, "coloring: a page")
    rig.tap("next", "page-gingerbread_house", "part-door")
    yield settled(rig, "coloring: by number")
    rig.tap("next", "finger-paint")
    for area, paint in enumerate(("red", "yellow", "blue", "green", "purple", "orange"), 1):
        rig.tap(paint)
        rig.prompt()
        rig.host.press(f"area-{area}", "key")
    for tool, paint, ends in (("big-brush", "yellow", (1, 3)), ("thin-brush", "red", (4, 6))):
        rig.tap(tool, paint)
        row = Box.around_all([rig.stage.button(f"area-{area}").bounds() for area in ends])
        rig.slide(*(row.at(0.05 + step / 100, 0.5 + 0.22 * math.sin(step / 4)) for step in range(91)))
    yield settled(rig, "coloring: finger paint")
    rig.tap("next", "shelf")
    yield settled(rig, "coloring: the shelf")


def _full_shelf(rig: Rig) -> Moments:
    child = rig.session.store.add_child("Zoë", 4)
    shelf = Shelf(rig.session.players.with_id(child.id).records, PICTURES)
    for name in islice(cycle(PAGES), 30):
        fills = tuple((part.name, part.color) for part in parts_of(name))
        shelf.add(new_work_id(), Kept(Artwork(name, fills=fills)))
    rig.tap("lessons", f"child_{child.id}", "go", "coloring", "shelf")
    yield settled(rig, "coloring: a full shelf")
    rig.tap("next", "next", "home", "parents")
    pass_gate(rig)
    rig.tap("children", f"child:{child.id}", "pictures")
    yield settled(rig, "parents: pictures")
    rig.tap("picture:0")
    yield settled(rig, "parents: a picture")


def _stickers(rig: Rig) -> Moments:
    earned = shuffled(STICKERS, 1, "tour")[:40]
    rig.session.players.with_id(None).records.save(ALBUM, Album(dict.fromkeys(earned, 1)))
    rig.tap("lessons", "stickers")
    yield settled(rig, "stickers: the book")
    rig.tap("turn", "turn")
    yield settled(rig, "stickers: the last page")
    rig.tap("make")
    yield settled(rig, "stickers: the lands")
    rig.tap("land-gingerbread")
    for area, sticker in enumerate(earned[-5:], 2):
        rig.tap(f"sticker-{sticker}", f"area-{area}")
    yield settled(rig, "stickers: a scene")
    rig.tap("count")
    rig.wait_until(said(rig, "stickers.total"))
    yield settled(rig, "stickers: counted", 0.6)
    rig.tap("colors")
    yield settled(rig, "stickers: their colors", 9)


WALKS = {
    **{name: _lesson(name) for name in (*(lesson.id for lesson in COURSE), FREE_PLAY)},
    "award": Route(("--lesson", "more"), _award),
    "coloring": Route((), _coloring),
    "full-shelf": Route((), _full_shelf),
    "stickers": Route((), _stickers),
}
