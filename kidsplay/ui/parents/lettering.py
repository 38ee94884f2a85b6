"""Words and pictures set into boxes, for pages that are too dense to be rows."""

from kidsplay.core.pictures import Picture
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK, WHITE, Color, paled
from kidsplay.ui.kit.sprites import Panel, Text, one_line
from kidsplay.ui.parents.parts import SOFT_INK, TAN, sign

HEADING = 44  # the height of a card's title


def write(parent: Node, text: str, size: float, box: Box, color: Color = INK, across: float = 0) -> Text:
    """Text on one line. `across` is 0 for the left of the box, and 1 for its right."""
    label = one_line(text, size, box.width, color)
    return parent.add(label, (box.x + label.width / 2 + across * (box.width - label.width), box.center[1]))


def paragraph(
    parent: Node, text: str, size: float, box: Box, color: Color = INK, align: str = "left"
) -> Text:
    """Text on as many lines as it needs, and smaller if they do not fit."""
    label = Text(text, size, color, wrap=box.width, align=align)
    while label.height > box.height and label.size > size / 2:
        label.size -= 1
        label.write(text)
    return parent.add(label, box.center)


def cells(box: Box, columns: int, rows: int = 1, gap: float = 0) -> list[Box]:
    """A grid's boxes, in reading order."""
    across, down = (box.width + gap) / columns, (box.height + gap) / rows
    return [
        Box(box.x + column * across, box.y + row * down, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


def pictured(parent: Node, picture: Picture | Node, box: Box, size: float) -> Box:
    """Puts the picture at the left, and returns the room beside it."""
    parent.add(
        picture if isinstance(picture, Node) else sign(picture, size), (box.x + size / 2, box.center[1])
    )
    return box.split_left(size + 8)[1]


def titled(parent: Node, title: str, note: str, size: float, box: Box) -> None:
    """A line with a softer one below it."""
    upper, lower = Box.around(box.center, box.width, size * 2.3).split_top(size * 1.25)
    write(parent, title, size, upper)
    write(parent, note, size * 0.82, lower, SOFT_INK)


def card(parent: Node, box: Box, title: str, note: str = "", corner: Node | None = None) -> Box:
    """Draws a white card with a title, and returns the room below that."""
    parent.add(Panel(box.width, box.height, paled(TAN, 0.35), corner=24), box.center)
    parent.add(Panel(box.width - 4, box.height - 4, WHITE, corner=22), box.center)
    heading, body = Box(box.x + 16, box.y + 4, box.width - 32, box.height - 14).split_top(HEADING)
    if corner:
        heading, place = heading.split_right(corner.width)
        parent.add(corner, (place.center[0] + 6, place.center[1] + 2))
    taken = write(parent, note, 18, heading, SOFT_INK, across=1).width + 8 if note else 0
    write(parent, title, 25, heading.split_right(taken)[0])
    return body
