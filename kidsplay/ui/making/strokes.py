"""Finger paint. Finished strokes are kept as one texture, so that a full page costs a frame no more."""

import math
from collections.abc import Sequence
from itertools import pairwise

from kivy.graphics import (
    ClearBuffers,
    ClearColor,
    Fbo,
    InstructionGroup,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Scale,
)
from kivy.graphics import Color as Paint

from kidsplay.core.artwork import PAPER, Place, Stroke
from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.node import Node
from kidsplay.ui.making.colored_page import BARE, HEIGHT, WIDTH
from kidsplay.ui.making.paints import color_of

RADIUS = 17


class Smear(InstructionGroup):
    """A disc at each point, and between them the disc's middle drawn out, which has soft edges too."""

    def __init__(self, paint: str, points: Sequence[Place], origin: Place = (0, 0)) -> None:
        super().__init__()
        self._origin = origin
        self._mesh = Mesh(mode="triangles", texture=pictures.texture("ui/disc"))
        self.add(Paint(*color_of(paint)))
        self.add(self._mesh)
        self.trace(points)

    def trace(self, points: Sequence[Place]) -> None:
        left, top, _, _, right, bottom, _, _ = self._mesh.texture.tex_coords
        middle, vertices = (left + right) / 2, list[float]()
        places: list[tuple[float, float]] = [
            (x - self._origin[0], HEIGHT - y - self._origin[1]) for x, y in points
        ]
        for x, y in places:
            vertices += (x - RADIUS, y - RADIUS, left, top, x + RADIUS, y - RADIUS, right, top)
            vertices += (x + RADIUS, y + RADIUS, right, bottom, x - RADIUS, y + RADIUS, left, bottom)
        for (x1, y1), (x2, y2) in pairwise(places):
            scale = RADIUS / (math.hypot(x2 - x1, y2 - y1) or 1)
            x, y = (y1 - y2) * scale, (x2 - x1) * scale
            vertices += (x1 - x, y1 - y, middle, top, x2 - x, y2 - y, middle, top)
            vertices += (x2 + x, y2 + y, middle, bottom, x1 + x, y1 + y, middle, bottom)
        self._mesh.vertices = vertices
        quads = range(0, len(vertices) // 4, 4)
        self._mesh.indices = [first + corner for first in quads for corner in (0, 1, 2, 2, 3, 0)]


class PaintedPaper(Node):
    def __init__(self, small: bool = False) -> None:
        super().__init__(*PAPER)
        self._sharpness, self._stride = (0.4, 3) if small else (1.5, 1)
        self._dry = Fbo(size=(round(WIDTH * self._sharpness), round(HEIGHT * self._sharpness)))
        self._dry.add_reload_observer(self._repaint)
        self._strokes: tuple[Stroke, ...] = ()
        self._sheet = Rectangle(texture=self._dry.texture, pos=(-WIDTH / 2, -HEIGHT / 2), size=PAPER)
        self.canvas.add(Paint())
        self.canvas.add(self._sheet)
        self._repaint()

    def show(self, strokes: tuple[Stroke, ...]) -> None:
        before, self._strokes = self._strokes, strokes
        if strokes[: len(before)] != before:
            self._repaint()
        elif len(strokes) > len(before):
            self._paint(strokes[len(before) :])

    def wet_stroke(self, paint: str, start: Place) -> Smear:
        """One that a finger is still drawing, until `dry`."""
        smear = Smear(paint, [start], origin=(WIDTH // 2, HEIGHT // 2))
        self.canvas.add(smear)
        return smear

    def dry(self, smear: Smear) -> None:
        self.canvas.remove(smear)

    def release(self) -> None:
        super().release()
        self._sheet.texture = None

    def _repaint(self, *_: object) -> None:
        self._paint(self._strokes, ClearColor(*BARE), ClearBuffers())

    def _paint(self, strokes: Sequence[Stroke], *first: object) -> None:
        smears = (Smear(each.paint, (*each.points[: -1 : self._stride], each.points[-1])) for each in strokes)
        scaled = (PushMatrix(), Scale(self._sharpness, self._sharpness, 1), *smears, PopMatrix())
        for instruction in (*first, *scaled):
            self._dry.add(instruction)
        self._dry.draw()
        self._dry.clear()
        self.canvas.ask_update()
