"""What can be in a child's room. A thing's name is stored, and begins with its kind: "furnishing/bed/1"."""

from typing import Literal, NamedTuple

from kidsplay.games import PIECES

FURNISHING, PIECE, STICKER, PAINTING = "furnishing", "piece", "sticker", "painting"

# From the back of the room to its front. What is flat or stands stays on the floor.
Placement = Literal["flat", "hangs", "stands", "loose"]


class Shape(NamedTuple):
    """In the paper's units."""

    width: int
    height: int
    placement: Placement = "stands"


FURNISHINGS = {
    "bed": Shape(220, 172),
    "sofa": Shape(210, 156),
    "throne": Shape(136, 168),
    "table": Shape(134, 128),
    "lamp": Shape(100, 168),
    "carpet": Shape(294, 128, "flat"),
    "piano": Shape(174, 152),
    "rocking_horse": Shape(156, 156),
    "tent": Shape(220, 220),
    "slide": Shape(220, 204),
    "swing": Shape(220, 214),
    "bathtub": Shape(188, 152),
    "fish_tank": Shape(138, 124),
    "plant": Shape(90, 138, "loose"),
    "clock": Shape(100, 142, "hangs"),
    "mirror": Shape(98, 142, "hangs"),
    "bookcase": Shape(144, 194),
    "toy_box": Shape(132, 120),
    "teddy": Shape(80, 108, "loose"),
    "fireplace": Shape(184, 184),
    "telescope": Shape(132, 154),
    "guitar": Shape(68, 138, "loose"),
    "fountain": Shape(132, 148),
    "trampoline": Shape(200, 100),
    "lights": Shape(232, 84, "hangs"),
    "dollhouse": Shape(138, 150),
    "ball_pit": Shape(210, 124),
    "stove": Shape(132, 160),
}
_SHAPES = {
    PIECE: Shape(156, 156, "loose"),
    STICKER: Shape(96, 96, "loose"),
    PAINTING: Shape(148, 120, "hangs"),
}


def thing(kind: str, *keys: object) -> str:
    return "/".join((kind, *map(str, keys)))


def kind_and_key(thing: str) -> tuple[str, str]:
    """A furnishing's copies have the same key."""
    kind, _, rest = thing.partition("/")
    return kind, rest.partition("/")[0]


def shape_of(thing: str) -> Shape:
    kind, key = kind_and_key(thing)
    return FURNISHINGS[key] if kind == FURNISHING else _SHAPES[kind]


def game_with(piece: str) -> str | None:
    return next((id for id, pieces in PIECES.items() if piece in pieces), None)
