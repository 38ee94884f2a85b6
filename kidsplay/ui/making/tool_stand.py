"""A brush or the eraser on the easel's ledge."""

from kidsplay.flow.making.drawing_tools import Tool
from kidsplay.ui.kit.geometry import TARGET
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK, WHITE, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.paints import color_of


class ToolStand(Node):
    """The chosen one has a ring, as a paint does. A brush is wet with the paint, and shows its line."""

    def __init__(self, tool: Tool) -> None:
        super().__init__(TARGET)
        self.command, picture = tool.choice.command, str(tool.choice.picture)
        self._ring = self.add(Sprite("ui/disc", TARGET * 1.06, paled(INK, 0.2)))
        self._ring.add(Sprite("ui/disc", TARGET * 0.99, WHITE))
        self._rest = self.add(Sprite("ui/button-cream", TARGET * 0.96))
        self._face = self.add(Node())
        self._wet = [self._face.add(Sprite(f"{picture}-paint", TARGET))] if tool.paints else []
        self._face.add(Sprite(picture, TARGET))

    def show(self, chosen: bool, paint: str) -> None:
        self._ring.visible, self._rest.visible = chosen, not chosen
        self._face.swell = 1.0 if chosen else 0.85
        for wet in self._wet:
            wet.paint(color_of(paint))
