"""Finger paint. Finished strokes are kept as one texture, so that a full page costs a frame no more."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from kivy.graphics import Color as Paint
from kivy.graphics import Fbo, PopMatrix, PushMatrix, Rectangle, RenderContext, Scale, Translate
from kivy.graphics.texture import Texture

from kidsplay.core.artwork import PAPER, Stroke
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE
from kidsplay.ui.kit.sprites import Drawn
from kidsplay.ui.making.colored_page import BARE, HEIGHT, WIDTH
from kidsplay.ui.making.stroke_mesh import FRAGMENT_SHADER, VERTEX_SHADER, StrokeMesh

SHARPNESS, THUMBNAIL_SHARPNESS = 1.5, 0.4  # pixels to a unit of the paper
THUMBNAIL_POINTS = 4000  # a fuller painting is thinned out to about this many
SOFT_EDGE_PIXELS = 1.5
BATCH_POINTS = 2000  # a driver keeps all the memory that its largest batch took


class _Buffer:
    """Paper in a frame buffer."""

    def __init__(self, sharpness: float) -> None:
        size = round(WIDTH * sharpness), round(HEIGHT * sharpness)
        self.fbo = Fbo(size=size, clear_color=BARE, vs=VERTEX_SHADER, fs=FRAGMENT_SHADER)
        self.fbo["soft_edge"] = SOFT_EDGE_PIXELS / sharpness
        self._mesh = StrokeMesh()
        for instruction in (
            PushMatrix(),
            Translate(0, size[1]),
            Scale(sharpness, -sharpness, 1),
            self._mesh,
            PopMatrix(),
        ):
            self.fbo.add(instruction)

    def wipe(self) -> None:
        self.fbo.bind()
        self.fbo.clear_buffer()
        self.fbo.release()

    def paint(self, strokes: Iterable[Stroke]) -> None:
        for batch in _batches(strokes):
            self._mesh.hold(batch)
            self.fbo.draw()


def _batches(strokes: Iterable[Stroke]) -> Iterator[list[Stroke]]:
    batch, points = list[Stroke](), 0
    for stroke in strokes:
        batch.append(stroke)
        if (points := points + len(stroke.points)) >= BATCH_POINTS:
            yield batch
            batch, points = [], 0
    if batch:
        yield batch


# Each frame buffer compiles its shaders, which takes longer than to paint a thumbnail. So they share one.
_shared_buffer = cache(_Buffer)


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
    return (Stroke(each.paint, (*each.points[:-1:stride], each.points[-1])) for each in strokes)


class PaintedPaper(Node):
    """The one on the easel."""

    def __init__(self) -> None:
        super().__init__(*PAPER)
        self._dry = _Buffer(SHARPNESS)
        self._dry.fbo.add_reload_observer(self._repaint)
        self._strokes: tuple[Stroke, ...] = ()
        self._sheet = Rectangle(texture=self._dry.fbo.texture, pos=(-WIDTH / 2, -HEIGHT / 2), size=PAPER)
        self._wet = RenderContext(
            vs=VERTEX_SHADER, fs=FRAGMENT_SHADER, use_parent_projection=True, use_parent_modelview=True
        )
        self._wet["soft_edge"] = SOFT_EDGE_PIXELS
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
        self._sheet.texture, self._dry.fbo.size, self._strokes = None, (1, 1), ()

    def _repaint(self, *_: object) -> None:
        self._dry.wipe()
        self._dry.paint(self._strokes)
        self.canvas.ask_update()
