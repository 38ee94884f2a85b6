"""The deck, and the two roads: the sheet's, and a short one of our own for the quick game."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from kidsplay.games import CANDY_LAND, PIECES

COLORS = ("red", "purple", "yellow", "blue", "orange", "green")  # in the road's order
PICTURES = ("gingerbread", "candy_cane", "gumdrop", "peanut", "lollipop", "ice_cream")  # likewise
START = 0
DOUBLE_REACH = 2 * len(COLORS)
PAWNS = PIECES[CANDY_LAND.command]

_DOUBLES = {"red": 4, "purple": 4, "yellow": 4, "blue": 4, "orange": 3, "green": 3}
DECK = (
    *(color for color in COLORS for _ in range(6)),
    *(f"double_{color}" for color, copies in _DOUBLES.items() for _ in range(copies)),
    *PICTURES,
)


@dataclass(frozen=True)
class Shortcut:
    name: str
    end: int


@dataclass(frozen=True, eq=False)
class Board:
    name: str
    rainbow: int  # the last space
    pictures: Mapping[str, int]
    lands: Mapping[str, int]  # where each begins. It lies around the picture that it is named for.
    licorice: frozenset[int]
    shortcuts: Mapping[int, Shortcut]  # by the space where each begins
    hosts: tuple[str, ...] = ()  # the pictures whose residents may call a child in as she passes

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        """The colors repeat all the way, and a picture space sits between two of them."""
        colors, pictures = itertools.cycle(COLORS), {space: name for name, space in self.pictures.items()}
        return ("start", *(pictures.get(at) or next(colors) for at in range(1, self.rainbow)), "rainbow")

    @property
    def nearly_there(self) -> int:
        """A double can finish from here."""
        return self.rainbow - DOUBLE_REACH

    def next_space(self, color: str, after: int) -> int:
        """The rainbow space matches every color."""
        return next((at for at in range(after + 1, self.rainbow) if self.spaces[at] == color), self.rainbow)

    def land_of(self, space: int) -> str:
        return [land for land, first in self.lands.items() if first <= space][-1]


def _by_picture(*spaces: int) -> dict[str, int]:
    return dict(zip(PICTURES, spaces, strict=True))


LONG = Board(
    "long",
    rainbow=134,
    pictures=_by_picture(9, 20, 42, 69, 92, 102),
    lands=_by_picture(0, 12, 31, 59, 83, 99),
    licorice=frozenset({46, 86, 117}),
    shortcuts={5: Shortcut("rainbow_trail", 59), 35: Shortcut("gumdrop_pass", 45)},
)
# Two children with the younger rule should finish 19 games in 20 within 24 turns.
SHORT = Board(
    "short",
    rainbow=60,
    pictures=_by_picture(5, 14, 21, 31, 40, 47),
    lands=_by_picture(0, 10, 18, 27, 36, 44),
    licorice=frozenset({54}),
    shortcuts={8: Shortcut("rainbow_trail", 24)},
    hosts=PICTURES[:4],  # which even a child who is far behind passes
)


def color_of(card: str) -> str:
    return card.removeprefix("double_")


def squares_on(card: str) -> int:
    return 0 if card in PICTURES else 2 if card.startswith("double_") else 1
