"""The road and the deck."""

import itertools

COLORS = ("red", "purple", "yellow", "blue", "orange", "green")  # in the road's order
START, RAINBOW = 0, 134
PICTURES = {"gingerbread": 9, "candy_cane": 20, "gumdrop": 42, "peanut": 69, "lollipop": 92, "ice_cream": 102}
LICORICE = frozenset({46, 86, 117})
SHORTCUTS = {5: 59, 35: 45}
SHORTCUT_NAMES = {5: "rainbow_trail", 35: "gumdrop_pass"}
# Where each land begins. It lies around the picture that it is named for.
LANDS = {"gingerbread": 0, "candy_cane": 12, "gumdrop": 31, "peanut": 59, "lollipop": 83, "ice_cream": 99}
NEARLY_THERE = 122  # a double can finish from here
PAWNS = ("chef", "crown", "wizard", "cowboy")

_DOUBLES = {"red": 4, "purple": 4, "yellow": 4, "blue": 4, "orange": 3, "green": 3}
DECK = (
    *(color for color in COLORS for _ in range(6)),
    *(f"double_{color}" for color, copies in _DOUBLES.items() for _ in range(copies)),
    *PICTURES,
)


def _lay_road() -> tuple[str, ...]:
    """The colors repeat all the way, and a picture space sits between two of them."""
    colors, pictures = itertools.cycle(COLORS), {space: name for name, space in PICTURES.items()}
    return ("start", *(pictures.get(space) or next(colors) for space in range(1, RAINBOW)), "rainbow")


SPACES = _lay_road()


def color_of(card: str) -> str:
    return card.removeprefix("double_")


def squares_on(card: str) -> int:
    return 0 if card in PICTURES else 2 if card.startswith("double_") else 1


def next_space(color: str, after: int) -> int:
    """The rainbow space matches every color."""
    return next((space for space in range(after + 1, RAINBOW) if SPACES[space] == color), RAINBOW)


def land_of(space: int) -> str:
    return [land for land, first in LANDS.items() if first <= space][-1]
