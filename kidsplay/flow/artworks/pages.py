"""The coloring book's pages, as `tools/make/coloring.py` wrote them, and the backdrops of sticker scenes."""

import zlib
from dataclasses import dataclass
from functools import cache

import msgspec

from kidsplay.core.artwork import PAPER, Place, on_paper
from kidsplay.resources import ASSETS
from kidsplay.teaching.skills import BOARD_COLORS

BY_NUMBER = ("snail", "whale", "ice_cream_boat", "gingerbread_house")  # the fewest paints first
PAGES = ("chef", "crown", "wizard", "cowboy", "bear", "castle", *BY_NUMBER)
LANDS = ("gingerbread", "candy_cane", "gumdrop", "peanut", "lollipop", "ice_cream", "clouds")


@dataclass(frozen=True)
class Part:
    name: str
    color: str  # which a paint-by-number page asks for
    button: Place  # of the ring, for keys and one switch
    labels: tuple[tuple[int, int, int], ...]  # where a number or a shape mark fits: x, y and radius

    @property
    def command(self) -> str:
        return f"part-{self.name}"


@dataclass(frozen=True)
class Page:
    parts: tuple[Part, ...]
    packed_map: bytes

    def part_map(self) -> bytes:
        """For each place on the paper, row by row, the index of its part."""
        return zlib.decompress(self.packed_map)

    def part_at(self, at: tuple[float, float]) -> Part:
        x, y = on_paper(*at, margin=1)
        return self.parts[self.part_map()[y * PAPER[0] + x]]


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
