"""What a child makes: a colored page, a finger painting or a sticker scene."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

PAPER = (800, 640)  # places are in whole units of this, from the top left
# Enough to cover the paper six times over. It bounds the file, and the time that a shelf takes to draw.
MOST_POINTS = 12_000
LEAST_POINTS = 6  # that a dab counts for
NO_PAINT = "none"  # what the eraser leaves

Across = Annotated[int, Meta(ge=0, le=PAPER[0])]
Down = Annotated[int, Meta(ge=0, le=PAPER[1])]
Place = tuple[Across, Down]


@dataclass(frozen=True)
class Stroke:
    """The defaults are those of release 0.2.0, which had one brush, and paint that only covered."""

    paint: str
    points: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=1000)]
    radius: Annotated[int, Meta(ge=1, le=40)] = 17
    mixes: bool = False  # with the paint under it


@dataclass(frozen=True)
class Stuck:
    sticker: str
    at: Place


@dataclass(frozen=True)
class Artwork:
    """With neither a page nor a land, it is plain paper."""

    page: str = ""  # of the coloring book
    land: str = ""  # the backdrop of a sticker scene
    fills: Annotated[tuple[tuple[str, str], ...], Meta(max_length=500)] = ()  # each area, and its paint
    strokes: tuple[Stroke, ...] = ()
    stickers: tuple[Stuck, ...] = ()  # the top one last

    @property
    def blank(self) -> bool:
        return not (self.fills or self.stickers or any(each.paint != NO_PAINT for each in self.strokes))

    def filled(self, areas: Iterable[str], paint: str) -> "Artwork":
        return replace(self, fills=tuple((dict(self.fills) | dict.fromkeys(areas, paint)).items()))

    def without(self, stuck: Stuck) -> "Artwork":
        return replace(self, stickers=tuple(each for each in self.stickers if each != stuck))

    def sticking(self, stuck: Stuck) -> "Artwork":
        return replace(self, stickers=(*self.without(stuck).stickers, stuck))


def points_in(strokes: tuple[Stroke, ...]) -> int:
    return sum(max(len(stroke.points), LEAST_POINTS) for stroke in strokes)


def on_paper(x: float, y: float, margin: int = 0) -> Place:
    """The nearest place that is at least so far from the edge."""
    return round(min(max(x, margin), PAPER[0] - margin)), round(min(max(y, margin), PAPER[1] - margin))
