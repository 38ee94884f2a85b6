"""Finger paint. Finished strokes are kept as one texture, so that a full page costs a frame no more."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from kivy.graphics import Color as Paint
from kivy.graphics import PopMatrix, PushMatrix, Rectangle, RenderContext, Scale, Translate
from kivy.graphics.texture import Texture

from kidsplay.core.artwork import PAPER, Stroke
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE
from kidsplay.ui.kit.sprites import Drawn
from kidsplay.ui.making.colored_page import HEIGHT, WIDTH
from kidsplay.ui.making.paper_buffer import PaperBuffer
from kidsplay.ui.making.stroke_mesh import StrokeMesh
from kidsplay.ui.making.stroke_shaders import VERTEX_SHADER, WET_SHADER

SHARPNESS, THUMBNAIL_SHARPNESS = 1.5, 0.4  # pixels to a unit of the paper
THUMBNAIL_POINTS = 4000  # a fuller painting is thinned out to about this many
# Each frame buffer compiles its shaders, which takes longer than to paint a thumbnail. So they share one.
_shared_buffer = cache(PaperBuffer)


class FinishedPainting(Drawn):
    """One that is only looked at."""

    def __init__(self, strokes: Sequence[Stroke], small: bool) -> None:
        buffer = _shared_buffer(THUMBNAIL_SHARPNESS if small else SHARPNESS)
        buffer.wipe()
        buffer.paint(_thinned(strokes) if small else strokes)
        self._pixels = buffer.fbo.pixels  # kept for a lost GL context
        texture = Texture.create(size=buffer.fbo.size)
        texture.add_reload_observer(self._upload)
        self._upload(texture)
        super().__init__(Rectangle(texture=texture), WHITE)
        self.resize(*PAPER)

    def release(self) -> None:
        self._shape.texture.remove_reload_observer(self._upload)
        super().release()
        self._pixels = b""

    def _upload(self, texture: Texture) -> None:
        texture.blit_buffer(self._pixels, colorfmt="rgba")


def _thinned(strokes: Sequence[Stroke]) -> Iterable[Stroke]:
    stride = math.ceil(sum(len(each.points) for each in strokes) / THUMBNAIL_POINTS)
    if stride <= 1:
        return strokes
    return (replace(each, points=(*each.points[:-1:stride], each.points[-1])) for each in strokes)


class PaintedPaper(Node):
    """The one on the easel."""

    def __init__(self) -> None:
        super().__init__(*PAPER)
        self._dry = PaperBuffer(SHARPNESS)
        self._dry.fbo.add_reload_observer(self._repaint)
        self._strokes: tuple[Stroke, ...] = ()
        self._sheet = Rectangle(texture=self._dry.fbo.texture, pos=(-WIDTH / 2, -HEIGHT / 2), size=PAPER)
        self._wet = RenderContext(
            vs=VERTEX_SHADER, fs=WET_SHADER, use_parent_projection=True, use_parent_modelview=True
        )
        self._dry.lend_record(self._wet)
        for instruction in (
            Paint(),
            self._sheet,
            PushMatrix(),
            Translate(-WIDTH / 2, HEIGHT / 2),
            Scale(1, -1, 1),
            self._wet,
            PopMatrix(),
        ):
            self.canvas.add(instruction)
        self._repaint()

    def show(self, strokes: tuple[Stroke, ...]) -> None:
        before, self._strokes = self._strokes, strokes
        if strokes[: len(before)] != before:
            self._repaint()
        else:
            self._dry.paint(strokes[len(before) :])
            self.canvas.ask_update()

    def wet_stroke(self, stroke: Stroke) -> StrokeMesh:
        """One that a finger is still drawing, until `dry`."""
        mesh = StrokeMesh()
        mesh.hold([stroke])
        self._wet.add(mesh)
        return mesh

    def dry(self, mesh: StrokeMesh) -> None:
        self._wet.remove(mesh)

    def release(self) -> None:
        super().release()
        self._dry.fbo.remove_reload_observer(self._repaint)
        self._dry.release()
        self._sheet.texture, self._strokes = None, ()

    def _repaint(self, *_: object) -> None:
        self._dry.wipe()
        self._dry.paint(self._strokes)
        self.canvas.ask_update()
