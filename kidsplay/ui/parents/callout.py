"""A tinted card with a large picture, a headline and some points."""

from kidsplay.core.parents import Callout
from kidsplay.core.pictures import Picture
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, INK, WHITE, paled
from kidsplay.ui.kit.sprites import Panel, Text
from kidsplay.ui.parents.parts import SOFT_INK, sign

PADDING, POINT_GAP = 28, 10
LARGEST_DISC, BADGE, BULLET = 200, 68, 12
HEADLINE_SIZE, POINT_SIZE = 34, 27
_TINTS: dict[Picture, str] = {"ui/check": "green", "ui/alert": "orange"}  # by badge


class CalloutCard(Node):
    def __init__(self, row: Callout, width: float) -> None:
        disc = min(LARGEST_DISC, width * 0.22)
        across = width - disc - 3 * PADDING
        points = row.note.splitlines()
        texts: list[Node] = [Text(row.label, HEADLINE_SIZE, wrap=across, align="left")]
        texts += [_point(point, across, bulleted=len(points) > 1) for point in points]
        down = sum(text.height + POINT_GAP for text in texts) - POINT_GAP
        super().__init__(width, max(down, disc) + 2 * PADDING)
        self.add(Panel(width, self.height, paled(COLORS[_TINTS.get(row.badge, "blue")], 0.82), 40))

        middle = PADDING + (disc - width) / 2
        self.add(Panel(disc, disc, WHITE, disc / 2), (middle, 0))
        self.add(sign(row.picture, disc * 0.74), (middle, 0))
        if row.badge:
            self.add(sign(row.badge, BADGE), (middle + disc * 0.36, -disc * 0.36))
        top = -down / 2
        for text in texts:
            self.add(text, ((width - across) / 2 - PADDING, top + text.height / 2))
            top += text.height + POINT_GAP


def _point(words: str, width: float, bulleted: bool) -> Node:
    indent = 2 * BULLET * bulleted
    text = Text(words, POINT_SIZE, INK, wrap=width - indent, align="left")
    node = Node(width, text.height)
    node.add(text, (indent / 2, 0))
    if bulleted:
        at = (BULLET - width) / 2, POINT_SIZE * 0.65 - text.height / 2
        node.add(Panel(BULLET, BULLET, SOFT_INK, BULLET / 2), at)
    return node
