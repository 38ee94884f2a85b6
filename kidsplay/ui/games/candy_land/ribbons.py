"""Pictures bent along a curve, and many copies of one picture drawn as one mesh."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import chain, compress, repeat

from kivy.graphics import Color as Paint
from kivy.graphics import Mesh

from kidsplay.ui.games.candy_land.layout import along
from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE, Color

# Corners in pairs, upper then lower, from the picture's left: a place, and the shares across and down it.
Ribbon = Sequence[tuple[Point, Point]]
WHOLE = Box(0, 0, 1, 1)


def bent(points: Sequence[Point], start: float, end: float, width: float, pieces: int) -> Ribbon:
    """Along the curve through `points`, between two of its places."""
    corners: list[tuple[Point, Point]] = []
    for piece in range(pieces + 1):
        share = piece / pieces
        place = start + (end - start) * share
        # A long look ahead and behind, so that the edges do not pinch in a bend.
        behind, (x, y), ahead = (along(points, place + step) for step in (-0.6, 0, 0.6))
        heading = math.atan2(ahead[1] - behind[1], ahead[0] - behind[0])
        left, up = math.sin(heading) * width / 2, math.cos(heading) * width / 2
        corners += [((x + left, y - up), (share, 0)), ((x - left, y + up), (share, 1))]
    return corners


def flat(box: Box, part: Box = WHOLE, degrees: float = 0) -> Ribbon:
    """`part` is in shares of the picture. Beyond its edge, the edge's colors go on."""
    middle, turn = complex(*box.center), cmath.rect(1, math.radians(degrees))
    corners = []
    for shares in ((0, 0), (0, 1), (1, 0), (1, 1)):
        place = middle + (complex(*box.at(*shares)) - middle) * turn
        corners.append(((place.real, place.imag), part.at(*shares)))
    return corners


class Ribbons(Node):
    """One mesh: a node for each space and plant would cost more than the rest of a frame."""

    def __init__(self, picture: str, ribbons: Iterable[Ribbon], tint: Color = WHITE) -> None:
        super().__init__()
        self.picture, texture = picture, pictures.texture(picture)
        (u, v), (u_size, v_size) = texture.uvpos, texture.uvsize
        vertices: list[float] = []
        self._triangles: list[list[int]] = []  # the indices of each ribbon's
        for ribbon in ribbons:
            first = len(vertices) // 4
            for (x, y), (across, down) in ribbon:
                vertices += x, -y, u + across * u_size, v + (1 - down) * v_size
            self._triangles.append([first + at + step for at in range(len(ribbon) - 2) for step in range(3)])
        self._mesh = Mesh(vertices=vertices, mode="triangles", texture=texture)
        self.show(repeat(True))
        self.canvas.add(Paint(*tint))
        self.canvas.add(self._mesh)

    def show(self, wanted: Iterable[bool]) -> None:
        """One for each ribbon, in their order."""
        self._mesh.indices = list(chain.from_iterable(compress(self._triangles, wanted)))

    def release(self) -> None:
        super().release()
        self._mesh.texture = None
