"""The coloring book's pages, as `tools/make/coloring.py` wrote them, and the backdrops of sticker scenes."""

import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

from kidsplay.core.artwork import PAPER, Place, on_paper
from kidsplay.resources import ASSETS
from kidsplay.teaching.skills import BOARD_COLORS

BY_NUMBER = ("snail", "whale", "ice_cream_boat", "gingerbread_house")  # the fewest paints first
PAGES = ("chef", "crown", "wizard", "cowboy", "bear", "castle", *BY_NUMBER)
LANDS = ("gingerbread", "candy_cane", "gumdrop", "peanut", "lollipop", "ice_cream", "clouds")
PART_BUTTON = 124  # the side of a child's button, where the paper is drawn smallest
FINGERTIP = 32  # a part that cannot hold a circle of this radius is small


@dataclass(frozen=True)
class Part:
    """One thing in the picture. A touch paints all of it, and nothing else."""

    name: str
    areas: tuple[str, ...]  # under which its paint is stored: its own name, and that of any trim
    color: str  # which a paint-by-number page asks for
    button: Place  # of the ring, for keys and one switch
    labels: tuple[tuple[int, int, int], ...]  # where a number or a shape mark fits best: x, y and radius

    @property
    def command(self) -> str:
        return f"part-{self.name}"

    @property
    def small(self) -> bool:
        return self.labels[0][2] < FINGERTIP

    def crowds(self, other: "Part") -> bool:
        """Whether their buttons overlap, which those of two large parts never do."""
        return all(abs(a - b) < PART_BUTTON for a, b in zip(self.button, other.button, strict=True))


@dataclass(frozen=True)
class Page:
    parts: tuple[Part, ...]
    packed_map: bytes

    @property
    def areas(self) -> list[str]:
        return [area for part in self.parts for area in part.areas]

    def area_map(self) -> bytes:
        """For each place on the paper, row by row, the index of its area."""
        return zlib.decompress(self.packed_map)

    def parts_at(self, places: Iterable[tuple[float, float]]) -> list[Part]:
        owners, area_map = [part for part in self.parts for _ in part.areas], self.area_map()
        return [owners[area_map[y * PAPER[0] + x]] for x, y in (on_paper(*at, margin=1) for at in places)]

    def part_meant(self, touched: tuple[float, float]) -> Part:
        """A small part also takes the touches that just miss it."""

        def away(part: Part) -> float:
            return math.dist(part.labels[0][:2], touched)

        (under,) = self.parts_at([touched])
        near = [part for part in self.parts if part.small and away(part) < FINGERTIP]
        return under if under.small else min(near, key=away, default=under)


@cache
def page(name: str) -> Page:
    return msgspec.json.decode((ASSETS / "coloring" / f"{name}.json").read_bytes(), type=Page)


def parts_of(name: str) -> tuple[Part, ...]:
    """Plain paper has none."""
    return page(name).parts if name else ()


def numbers_of(name: str) -> dict[str, int]:
    """Each paint's number, if this is a paint-by-number page."""
    used = {part.color for part in parts_of(name)} if name in BY_NUMBER else set()
    return {color: number for number, color in enumerate(filter(used.__contains__, BOARD_COLORS), 1)}
