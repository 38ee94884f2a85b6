"""How a paint looks: its color, its dab, its shape marks, and its number on a paint-by-number page."""

from kidsplay.core.artwork import NO_PAINT
from kidsplay.teaching.paints import BLENDS, marked_as
from kidsplay.teaching.things import picture_of
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, INK, WHITE, Color, paled, rgb
from kidsplay.ui.kit.sprites import Sprite, Text

BARE = rgb("#FDFBF6")  # a shade off white, so that white paint shows
_LOOKS = {NO_PAINT: BARE, **COLORS, **{blend: rgb(look) for blend, (look, _) in BLENDS.items()}}

# As on a die, so that they are seen at a glance.
_DOTS = {
    1: ((0, 0),),
    2: ((-0.8, 0.8), (0.8, -0.8)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-0.85, -0.85), (0.85, -0.85), (-0.85, 0.85), (0.85, 0.85)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: tuple((across, down) for across in (-0.75, 0.75) for down in (-1.15, 0, 1.15)),
}


def color_of(paint: str) -> Color:
    return _LOOKS[paint]


def dab(paint: str, size: float, marked: bool) -> Node:
    if paint in BLENDS:
        splash = Sprite(picture_of("paint", "white"), size, color_of(paint))
    else:
        splash = Sprite(picture_of("paint", paint), size)
    if marked:
        splash.add(marks(paint, size * 0.4))
    return splash


def marks(paint: str, size: float) -> Node:
    node, colors = Node(size), marked_as(paint)
    each = size if len(colors) == 1 else size * 0.72
    node.add_row([Sprite(picture_of("mark", color), each) for color in colors], each * 0.95)
    return node


def number_label(number: int, numerals: frozenset[int], size: float) -> Node:
    label = Sprite("ui/disc", size, paled(INK, 0.6))
    label.add(Sprite("ui/disc", size * 0.93, WHITE))
    if number in numerals:
        label.add(Text(str(number), size * 0.72))
    else:
        for across, down in _DOTS[number]:
            label.add(Sprite("ui/disc", size * 0.2, INK), (across * size * 0.2, down * size * 0.2))
    return label


def outlined(label: Node, width: float) -> Node:
    rim = Sprite("ui/disc", label.width + 2 * width, INK)
    rim.add(label)
    return rim
