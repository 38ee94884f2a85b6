"""A castle's two-leaved door."""

from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite


class DoubleDoor(Node):
    def __init__(self, leaf: str, doorway: Box, ajar: float) -> None:
        """`ajar` is how much is seen of an open leaf."""
        super().__init__()
        self._ajar = ajar
        self.hinges = [self.add(Node(), doorway.at(side, 0.5)) for side in (0, 1)]
        for hinge in self.hinges:
            hinge.add(Sprite(leaf), (doorway.width / 4, 0))

    def open(self, share: float) -> None:
        for hinge, side in zip(self.hinges, (1, -1), strict=True):
            hinge.turn = side * (1 - share * (1 - self._ajar))
