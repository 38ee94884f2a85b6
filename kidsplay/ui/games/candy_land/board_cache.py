"""Keeps the land and the road as one picture, a little larger than the screen, for the camera to pan over.

Drawing them is two thirds of a frame. The picture is painted again when the camera reaches its edge. While
the camera zooms, no picture would be sharp, so they are drawn directly.
"""

import math

from kivy.graphics.opengl import GL_MAX_TEXTURE_SIZE, glGetIntegerv

from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.still import Still

MARGIN = 0.075  # of the screen's width, on each side


class BoardCache(Node):
    def __init__(self) -> None:
        super().__init__()
        self._still = self.add(Still())
        self.content = Node()
        self._captured, self._pixels_per_unit = Box(0, 0, 0, 0), 0.0
        self._largest_texture = glGetIntegerv(GL_MAX_TEXTURE_SIZE)[0]
        self.bypass()

    def bypass(self) -> None:
        if self.content.parent is not self:
            self.add(self.content)
            self._still.visible, self._pixels_per_unit = False, 0.0

    def show(self, seen: Box, pixels_per_unit: float) -> None:
        """`seen` is the screen, in the board's units."""
        panning = pixels_per_unit == self._pixels_per_unit
        if panning and self._captured.contains(seen.inset(0.5 / pixels_per_unit)):
            return
        margin = round(MARGIN * seen.width * pixels_per_unit)  # in whole pixels, or the picture would blur
        box = seen.inset(-margin / pixels_per_unit)
        if max(box.width, box.height) * pixels_per_unit > self._largest_texture:
            self.bypass()
            return
        if panning:  # the margin is of most use ahead of the camera
            (x, y), (old_x, old_y) = seen.center, self._captured.center
            heading = math.atan2(y - old_y, x - old_x)
            across, down = (round(margin * part(heading)) / pixels_per_unit for part in (math.cos, math.sin))
            box = Box.around((x + across, y + down), box.width, box.height)
        self._captured, self._pixels_per_unit = box, pixels_per_unit
        self._still.capture(box, pixels_per_unit)
        self._still.content.add(self.content)
        self._still.visible = True
