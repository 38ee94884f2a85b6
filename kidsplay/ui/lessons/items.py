"""Draws one item of a desk. All are built at one width, and zoomed to their place."""

import math
from dataclasses import replace

from kidsplay.teaching.desk import Item
from kidsplay.ui.kit.buttons import RoundButton, number_badge
from kidsplay.ui.kit.geometry import off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, WHITE, paled
from kidsplay.ui.kit.sprites import Cardboard, Sprite, Text
from kidsplay.ui.lessons.layout import PLATE_ASPECT

WIDTH, TAG = 240, 104
CORNER = WIDTH * 0.34, -WIDTH * 0.34
OUTLINE = (0.0, 0.0, 0.0, 0.09)
DOTS_IN_A_ROW = 5
NUMERAL, SMALL_NUMERAL = 170, 128


def likeness(item: Item) -> Item:
    """What must stay the same for an item to go on being the same node."""
    written = None if item.form == "stone" else item.numeral
    return replace(item, tag=0, lit=False, on="", origin="", goes_to=(), numeral=written)


class ItemNode(Node):
    def __init__(self, item: Item, marks: bool) -> None:
        super().__init__(WIDTH, WIDTH * (PLATE_ASPECT if item.form == "plate" else 1))
        self.item, self.command = item, item.id
        self._glow = self.add(Sprite("ui/glow", WIDTH * 1.5, paled(GOLD, 0.25)))
        self._face = self.add(_face(item))
        self._writing = self.add(Node())
        if marks and item.color and item.picture:
            self.add(Sprite(f"things/mark-{item.color}", WIDTH * 0.34), (WIDTH * 0.26, WIDTH * 0.26))
        self._star = self.add(Sprite("ui/star", WIDTH * 0.34), CORNER)
        self._tag: Node | None = None
        self.update(item)

    def update(self, item: Item) -> None:
        if self._tag and item.tag != self.item.tag:
            self._tag.dispose()
            self._tag = None
        if item.numeral != self.item.numeral:
            self._writing.clear()
        if item.numeral is not None and not self._writing.children:
            size = SMALL_NUMERAL if item.form == "stone" else NUMERAL
            self._writing.add(numeral(item.numeral, item.dots, size))
        self.item = item
        if item.tag and not self._tag:
            self._tag = self.add(number_badge(item.tag, TAG), CORNER)
            self._tag.zoom = 1.3 if item.on else 1.0
        self._glow.visible = bool(item.tag)
        self._star.visible = item.lit and item.form == "card"
        if item.form == "stone" and isinstance(self._face, Sprite):
            self._face.paint(paled(GOLD, 0.45) if item.lit else WHITE)

    def enable(self, on: bool) -> None:
        self._face.opacity = 1.0 if on else 0.45


def numeral(number: int, dots: int, size: float = NUMERAL) -> Node:
    """With dots under it, in rows of five."""
    node, rows = Node(WIDTH), math.ceil(dots / DOTS_IN_A_ROW)
    node.add(Text(str(number), SMALL_NUMERAL if dots else size), (0, -12 - 17 * rows))
    for index in range(dots):
        row, column = divmod(index, DOTS_IN_A_ROW)
        at = off_center(column, min(dots, DOTS_IN_A_ROW)) * 38, 58 + (row - (rows - 1) * 0.7) * 37
        node.add(Sprite("ui/disc", 32, COLORS["purple"]), at)
    return node


def _face(item: Item) -> Node:
    if item.form == "button":
        return RoundButton(None, item.picture, size=WIDTH)
    if item.form == "card":
        card = Cardboard(WIDTH, WIDTH)
        if item.picture and item.numeral:
            card.add(Sprite(item.picture, WIDTH * 0.5), (WIDTH * 0.42, -WIDTH * 0.3))
        elif item.picture:
            card.add(Sprite(item.picture, WIDTH * 0.8), (0, -3))
        return card
    if item.form == "puddle":
        puddle = Sprite("ui/disc", WIDTH, COLORS[item.color])
        puddle.resize(WIDTH, WIDTH * 0.36)
        return puddle
    sprite = Sprite(item.picture, WIDTH, OUTLINE if item.form == "outline" else WHITE)
    if item.form == "plate":
        sprite.resize(WIDTH, WIDTH * PLATE_ASPECT)
    return sprite
