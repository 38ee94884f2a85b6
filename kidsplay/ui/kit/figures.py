"""Characters that blink and pull faces, and the confetti thrown over them."""

import math
import random
from collections.abc import Iterable

from asynckivy import sleep

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS
from kidsplay.ui.kit.sprites import Sprite

CONFETTI_COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink")


class Figure(Sprite):
    """A character whose pictures are `name`, `name-blink` and one for each expression."""

    def __init__(self, name: str, width: float) -> None:
        super().__init__(name, width)
        self.name, self._expression = name, ""

    def feel(self, expression: str = "") -> None:
        """An expression is "cheer" or "oops"; none is calm."""
        self._expression = expression
        self.change(f"{self.name}-{expression}" if expression else self.name)

    async def blink(self) -> None:
        if not self._expression:
            self.change(f"{self.name}-blink")
            try:
                await sleep(0.14)
            finally:
                self.feel(self._expression)


def figures_in(nodes: Iterable[Node]) -> list[Figure]:
    return [node for node in nodes if isinstance(node, Figure)]


async def burst(parent: Node, at: Point, reach: float, pieces: int = 10, seconds: float = 0.7) -> None:
    """Confetti flies out from a point and falls."""
    if motion.tempo.reduced:
        return
    layer = parent.add(Node(), at)
    flights = []
    for index in range(pieces):
        color = COLORS[CONFETTI_COLORS[index % len(CONFETTI_COLORS)]]
        heading, distance = math.tau * index / pieces, reach * random.uniform(0.45, 1)
        piece = layer.add(Sprite("ui/confetti", min(reach * 0.22, 34), color))
        flights.append((piece, distance * math.cos(heading), distance * math.sin(heading)))

    def draw(share: float) -> None:
        out = motion.slowing(share)
        layer.opacity = min(1.0, 3 * (1 - share))
        for piece, x, y in flights:
            piece.at, piece.angle = (x * out, y * out + reach * 0.5 * share**2), x * 3 * share

    try:
        await motion.animate(seconds, draw, motion.linear)
    finally:
        layer.dispose()
