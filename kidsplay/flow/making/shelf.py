"""Where a child's work is kept. Each place is a document of its own, so a stroke saves only its picture."""

from dataclasses import dataclass, field

from kidsplay.core.artwork import Artwork
from kidsplay.core.documents import Document
from kidsplay.core.text import N_
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.pages import LANDS, PAGES
from kidsplay.teaching.paints import BLENDS
from kidsplay.teaching.skills import COLORS
from kidsplay.teaching.stickers import COLOR_OF

MOST_PICTURES, MOST_SCENES = 24, 12
MOST_STICKERS = 20  # in a scene: as far as the narrator counts


@dataclass(frozen=True)
class Kept:
    artwork: Artwork = field(default_factory=Artwork)
    order: int = 0  # the last to have been changed has the highest

    def __post_init__(self) -> None:
        """What could not be drawn or named is unreadable, rather than an error in front of the child."""
        art = self.artwork
        paints = {*(paint for _, paint in art.fills), *(stroke.paint for stroke in art.strokes)}
        if not (
            art.page in ("", *PAGES)
            and art.land in ("", *LANDS)
            and bool(art.land) >= bool(art.stickers)
            and paints <= {*COLORS, *BLENDS}
            and len(art.stickers) <= MOST_STICKERS
            and all(stuck.sticker in COLOR_OF for stuck in art.stickers)
        ):
            raise ValueError("an unknown page, land, paint or sticker")


Places = tuple[Document[Kept], ...]

PICTURES: Places = tuple(
    Document(f"picture-{n}", N_("A child's picture"), Kept) for n in range(MOST_PICTURES)
)
SCENES: Places = tuple(
    Document(f"scene-{n}", N_("A child's sticker scene"), Kept) for n in range(MOST_SCENES)
)


class Shelf:
    def __init__(self, learner: Learner, places: Places) -> None:
        self._learner, self._places = learner, places
        self._kept = [learner.load(place) for place in places]

    @property
    def works(self) -> dict[int, Artwork]:
        """By their places, the latest first."""
        latest = sorted(enumerate(self._kept), key=lambda each: -each[1].order)
        return {place: kept.artwork for place, kept in latest if not kept.artwork.blank}

    @property
    def free_place(self) -> int | None:
        return next((place for place, kept in enumerate(self._kept) if kept.artwork.blank), None)

    def keep(self, place: int, artwork: Artwork) -> None:
        """A blank one frees the place."""
        if artwork != self._kept[place].artwork:
            self._kept[place] = Kept(artwork, 1 + max(kept.order for kept in self._kept))
            self._learner.save(self._places[place], self._kept[place])
