"""How many? Each thing to count wears a ring, and number cards lie where they hide none of them."""

import math
from collections.abc import Sequence
from itertools import product

from kidsplay.core.numbers import number_word
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.geometry import TARGET, Box, overlap
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, INK, WHITE
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite
from kidsplay.ui.lessons.items import WIDTH, numeral

CARD = TARGET + 20
PITCH, RIM = CARD + 12, 14
RING, TAG = 1.3, 0.56  # of a thing's width
PLACES = 9  # that are tried, across and down


class NumberCards(Node):
    def __init__(self, numbers: Sequence[int], things: Sequence[Node], others: Sequence[Node]) -> None:
        """The `others` stay in sight too."""
        super().__init__()
        self._in_sight = (*things, *others)
        self._rings = [thing.add(_ring(thing.width * RING)) for thing in things]
        self._tags = [
            ring.add(number_badge(number, ring.width * TAG)) for number, ring in enumerate(self._rings, 1)
        ]
        self._show_tags(0)
        self._tray = self.add(Node())
        self._cards = [self.add(_card(number)) for number in numbers]

    def arrange(self, room: Box) -> None:
        """As a row, a column or a block, whichever comes nearest to the rings without hiding anything."""
        count, clear = len(self._cards), [node.bounds().inset(-RIM) for node in self._in_sight]
        near, places = Box.around_all([ring.bounds() for ring in self._rings]).center, []
        for columns in (count, math.ceil(count / 2), 1):
            width, height = columns * PITCH + RIM, math.ceil(count / columns) * PITCH + RIM
            corners = Box(room.x, room.y, room.width - width, room.height - height)
            for across, down in product(range(PLACES), repeat=2):
                box = Box(*corners.at(across / (PLACES - 1), down / (PLACES - 1)), width, height)
                hidden = sum(overlap(box, each) for each in clear)
                places.append(((hidden, math.dist(box.center, near)), box, columns))
        _, box, columns = min(places, key=lambda place: place[0])
        self.at = box.center
        self._tray.clear()
        self._tray.add(Panel(box.width, box.height, WHITE, corner=40))
        self._tray.add(Panel(box.width - 10, box.height - 10, GOLD, corner=35))
        centers = Box.around((0, 0), box.width, box.height).centers(count, columns, (PITCH, PITCH))
        for card, center in zip(self._cards, centers, strict=True):
            card.at = center

    async def count_to(self, number: int) -> None:
        """A child may count past the last."""
        self._show_tags(number)
        if 0 < number <= len(self._rings):
            await motion.bounce(self._rings[number - 1], 0.2, 0.3)

    def release(self) -> None:
        super().release()
        for ring in self._rings:
            ring.dispose()

    def _show_tags(self, counted: int) -> None:
        for at, tag in enumerate(self._tags):
            tag.visible = at < counted


def _ring(width: float) -> Node:
    """Dark on light, so that it shows on every color."""
    ring = Sprite("ui/ring", width, WHITE)
    ring.add(Sprite("ui/ring", width * 0.93, INK))
    return ring


def _card(number: int) -> Node:
    card = Cardboard(CARD, CARD, corner=28).pressable(number_word(number))
    card.add(numeral(number, dots=number)).zoom = CARD / WIDTH
    return card
