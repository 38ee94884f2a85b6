"""The castle, whose door stands open while others play on, and the bear who lives there."""

from kidsplay.ui.castle.double_door import DoubleDoor
from kidsplay.ui.games.care_bears.layout import SILL
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite

# In the pixels of the castle's picture, from its center.
DOORWAY = Box(-68, 1, 136, 162)


class Castle(Node):
    """The parts that move. Its walls never do, and go into the still picture."""

    def __init__(self, host: str, still: Node) -> None:
        self._walls = still.add(Sprite("bears/castle"))
        super().__init__(self._walls.width, self._walls.height)
        self.door = self.add(DoubleDoor("bears/door", DOORWAY, ajar=0.14))
        self.host = self.add(Figure(host, 150), (176, 104))
        self.add(Sprite("bears/doorstep"), Box.around((0, 0), self.width, self.height).at(*SILL))

    def fit(self, box: Box, largest: float = float("inf")) -> None:
        super().fit(box, largest)
        self._walls.fit(box, largest)

    @property
    def doorway(self) -> Box:
        """In the screen's units."""
        (x, y), (across, down) = self.at, DOORWAY.center
        center = x + across * self.zoom, y + down * self.zoom
        return Box.around(center, DOORWAY.width * self.zoom, DOORWAY.height * self.zoom)
