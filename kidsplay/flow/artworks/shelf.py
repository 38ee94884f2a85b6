"""Where a child's work is kept. Each work is a document of its own, and is read only when it is on show.

A child who goes on with a picture makes a new version with an id of its own, and the index notes which one it
replaces. So on another device the new one takes the old one's place, and two that were made apart both stay.
"""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kidsplay.core.artwork import MOST_POINTS, NO_PAINT, Artwork, points_in
from kidsplay.core.documents import Document, PastLimit
from kidsplay.core.merge_rules import LatestEach
from kidsplay.core.paging import on_page
from kidsplay.core.player import Records
from kidsplay.core.text import N_, tr
from kidsplay.flow.artworks.pages import LANDS, PAGES
from kidsplay.flow.artworks.split_parts import with_parts_split
from kidsplay.teaching.paints import BLENDS
from kidsplay.teaching.skills import COLORS
from kidsplay.teaching.stickers import COLOR_OF

MOST_WORKS = 5_000  # on each shelf
MOST_STICKERS = 20  # in a scene: as far as the narrator counts
ON_SHELF = ""
_PAINTS = {*COLORS, *BLENDS}


@dataclass(frozen=True)
class Kept:
    artwork: Artwork = field(default_factory=Artwork)
    revision: int = 0  # counts the saves of this version, since a backup may catch it half made

    def __post_init__(self) -> None:
        """What could not be drawn or named is unreadable, rather than an error in front of the child."""
        art = self.artwork
        # The stroke that fills the paper is kept whole.
        if points_in(art.strokes[:-1]) >= MOST_POINTS or len(art.stickers) > MOST_STICKERS:
            raise work_too_large()
        if not (
            art.page in ("", *PAGES)
            and art.land in ("", *LANDS)
            and bool(art.land) >= bool(art.stickers)
            and {paint for _, paint in art.fills} <= _PAINTS
            and {stroke.paint for stroke in art.strokes} <= {*_PAINTS, NO_PAINT}
            and all(stuck.sticker in COLOR_OF for stuck in art.stickers)
        ):
            raise ValueError("an unknown page, land, paint or sticker")


@dataclass(frozen=True)
class Index:
    # For each id, the one that has replaced it, or ON_SHELF. The latest is last, and a removed one is gone.
    works: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ShelfKind:
    index: Document[Index]
    prefix: str
    title: str  # of one work

    def work(self, id: str) -> Document[Kept]:
        return Document(f"{self.prefix}-{id}", self.title, Kept, upgrades=(with_parts_split,))

    def ids_in(self, document_names: Iterable[str]) -> list[str]:
        pattern = re.compile(rf"{self.prefix}-([0-9a-f]+)")
        return [found[1] for name in document_names if (found := pattern.fullmatch(name))]


def _index(name: str, title: str) -> Document[Index]:
    return Document(name, title, Index, merge_rules={"works": LatestEach()})


PICTURES = ShelfKind(
    _index("pictures", N_("The order of a child's pictures")), "picture", N_("A child's picture")
)
SCENES = ShelfKind(
    _index("scenes", N_("The order of a child's scenes")), "scene", N_("A child's sticker scene")
)


def work_too_large() -> PastLimit:
    message = N_("A picture can have at most {points:,} points, and a scene at most {stickers} stickers.")
    return PastLimit(tr(message, points=MOST_POINTS, stickers=MOST_STICKERS))


def new_work_id() -> str:
    return secrets.token_hex(8)


class Shelf:
    """The stored works say what is on it, so none is lost with the index, or between two saves."""

    def __init__(self, records: Records, kind: ShelfKind) -> None:
        self._records, self._kind = records, kind

    @property
    def ids(self) -> list[str]:
        """The latest first."""
        places = {id: place for place, id in enumerate(self._listed)}
        stored = self._kind.ids_in(self._records.names())
        return sorted(stored, key=lambda id: -places.get(id, len(places)))

    @property
    def full(self) -> bool:
        return len(self.ids) >= MOST_WORKS

    def latest(self, id: str) -> str:
        """The id of that work's newest version."""
        successors = dict(self._listed)
        while successor := successors.pop(id, ON_SHELF):
            id = successor
        return id

    def page(self, number: int, size: int) -> dict[str, Artwork]:
        """By id. After the last page comes the first."""
        while ids := self.ids:
            works = {id: self._records.load(self._kind.work(id)).artwork for id in on_page(ids, number, size)}
            if self.ids == ids:  # or one was unreadable, and has been set aside
                return works
        return {}

    def add(self, id: str, kept: Kept, in_place_of: str = "") -> None:
        self.update(id, kept)
        if in_place_of:
            self._records.discard(self._kind.work(in_place_of))
        self._list({**self._listed, **({in_place_of: id} if in_place_of else {}), id: ON_SHELF})

    def update(self, id: str, kept: Kept) -> None:
        self._records.save(self._kind.work(id), kept)

    def remove(self, id: str) -> None:
        self._records.discard(self._kind.work(id))
        self._list({**self._listed, id: ON_SHELF})  # only what has been listed leaves a tombstone
        self._list({each: successor for each, successor in self._listed.items() if each != id})

    @property
    def _listed(self) -> Mapping[str, str]:
        return self._records.load(self._kind.index).works

    def _list(self, works: Mapping[str, str]) -> None:
        self._records.save(self._kind.index, Index(works))
