"""A ribbon in a bear's color, from its cloud through its stars to the castle's door."""

import math
from collections.abc import Sequence

from kivy.graphics import Color as Paint
from kivy.graphics import Mesh

from kidsplay.ui.games.care_bears.curves import through
from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE

WIDTH_AT_DOOR = 28


class BearRoad(Node):
    def __init__(self, piece: str) -> None:
        super().__init__()
        self.line: list[Point] = []
        self._laid: tuple[Sequence[Point], float] = (), 0
        # The picture is a cross section, drawn out along the curve.
        texture = pictures.texture(f"bears/road-{piece}")
        texture.min_filter = "linear"  # mipmaps would take turns in a bend, and fray its edge
        self._mesh = Mesh(mode="triangle_strip", texture=texture)
        self.canvas.add(Paint(*WHITE))
        self.canvas.add(self._mesh)

    def lay(self, points: Sequence[Point], width: float) -> None:
        """It is `width` wide at first, and narrows into the distance."""
        if (points, width) == self._laid:
            return
        self._laid = points, width
        self.line = line = through(points)
        vertices: list[float] = []
        for index, (x, y) in enumerate(line):
            (x1, y1), (x2, y2) = line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]
            heading = math.atan2(y2 - y1, x2 - x1)
            half = (width + (WIDTH_AT_DOOR - width) * (index / len(line)) ** 3) / 2
            across, down = -half * math.sin(heading), half * math.cos(heading)
            vertices += (x - across, down - y, 0, 0.5, x + across, -y - down, 1, 0.5)
        self._mesh.vertices, self._mesh.indices = vertices, list(range(2 * len(line)))

    def release(self) -> None:
        super().release()
        self._mesh.texture = None
