"""Paper on the graphics card: a picture, and the record of its paints that `stroke_shaders.py` mixes by."""

import math
from collections.abc import Iterable, Iterator
from functools import cache

from kivy.graphics import BindTexture, Fbo, PopMatrix, PushMatrix, RenderContext, Scale, Translate
from kivy.graphics.opengl import GL_RGBA, GL_TEXTURE_2D, GL_UNSIGNED_BYTE, glCopyTexSubImage2D, glTexImage2D
from kivy.graphics.texture import Texture

from kidsplay.core.artwork import PAPER, Stroke
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.palette import Color
from kidsplay.ui.making.paints import BARE
from kidsplay.ui.making.stroke_mesh import StrokeMesh
from kidsplay.ui.making.stroke_shaders import (
    PICTURE_SHADER,
    RECORD_SHADER,
    TABLE_SIDE,
    VERTEX_SHADER,
    mixing_table,
)

BATCH_POINTS = 2000  # a driver keeps all the memory that its largest batch took
WHOLE = Box(0, 0, *PAPER)


class PaperBuffer:
    def __init__(self, sharpness: float) -> None:
        """`sharpness` is in pixels to a unit of the paper."""
        self._sharpness = sharpness
        self._size = round(PAPER[0] * sharpness), round(PAPER[1] * sharpness)
        # A shader cannot read what it draws on, so it reads this copy.
        self._record = _unsmoothed(self._size)
        self._meshes = StrokeMesh(), StrokeMesh()
        self._recorder = self._frame_buffer(RECORD_SHADER, (0, 0, 0, 1), self._meshes[0])
        self.fbo = self._frame_buffer(PICTURE_SHADER, BARE, self._meshes[1])

    def lend_record(self, context: RenderContext) -> None:
        """What is drawn there mixes with the paint on this paper."""
        for unit, (name, texture) in enumerate((("record", self._record), ("table", _table())), 1):
            context[name] = unit
            context.add(BindTexture(texture=texture, index=unit))
        context["pixel"], context["record_size"] = 1 / self._sharpness, tuple(map(float, self._record.size))

    def wipe(self) -> None:
        for fbo in (self.fbo, self._recorder):
            fbo.bind()
            fbo.clear_buffer()
            fbo.release()
        self._copy_record(WHOLE)

    def paint(self, strokes: Iterable[Stroke]) -> None:
        for batch in _batches(strokes):
            self._meshes[0].hold([stroke for stroke, _ in batch])
            self._meshes[1].vertices = self._meshes[0].vertices
            self._meshes[1].indices = self._meshes[0].indices
            self.fbo.draw()
            self._recorder.draw()
            self._copy_record(Box.around_all([box for _, box in batch]))

    def release(self) -> None:
        """A frame buffer holds on to all its textures until a full collection, so they are shrunk."""
        for fbo in (self.fbo, self._recorder):
            fbo.size = 1, 1
        self._record.bind()
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes(4))

    def _frame_buffer(self, shader: str, blank: Color, mesh: StrokeMesh) -> Fbo:
        fbo = Fbo(size=self._size, clear_color=blank, vs=VERTEX_SHADER, fs=shader)
        self.lend_record(fbo)
        flipped = Translate(0, self._size[1]), Scale(self._sharpness, -self._sharpness, 1)
        for instruction in (PushMatrix(), *flipped, mesh, PopMatrix()):
            fbo.add(instruction)
        return fbo

    def _copy_record(self, box: Box) -> None:
        (width, height), scale = self._size, self._sharpness
        left, right = max(math.floor(box.x * scale), 0), min(math.ceil(box.right * scale), width)
        top, bottom = max(math.floor(box.y * scale), 0), min(math.ceil(box.bottom * scale), height)
        corner = left, height - bottom  # its rows go from the bottom up
        self._recorder.bind()
        self._record.bind()
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, *corner, *corner, right - left, bottom - top)
        self._recorder.release()


def _batches(strokes: Iterable[Stroke]) -> Iterator[list[tuple[Stroke, Box]]]:
    """All of a batch read the record as it was before them, so none may have to mix with another."""
    batch, points = list[tuple[Stroke, Box]](), 0
    for stroke in strokes:
        box = _box_of(stroke)
        others = (at for each, at in batch if (each.paint, each.mixes) != (stroke.paint, True))
        if points >= BATCH_POINTS or (stroke.mixes and any(_overlap(box, at) for at in others)):
            yield batch
            batch, points = [], 0
        batch.append((stroke, box))
        points += len(stroke.points)
    if batch:
        yield batch


def _box_of(stroke: Stroke) -> Box:
    xs, ys = zip(*stroke.points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-stroke.radius)


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _unsmoothed(size: tuple[int, int]) -> Texture:
    """Halfway between two paints' numbers would lie a third paint."""
    # Some graphics cards pad any size but a power of two, and Kivy then ignores the filters.
    texture = Texture.create(size=tuple(1 << (side - 1).bit_length() for side in size))
    texture.min_filter = texture.mag_filter = "nearest"
    return texture


@cache
def _table() -> Texture:
    texture = _unsmoothed((TABLE_SIDE, TABLE_SIDE))
    texture.add_reload_observer(_fill_table)
    _fill_table(texture)
    return texture


def _fill_table(texture: Texture) -> None:
    texture.blit_buffer(mixing_table(), colorfmt="rgba")
