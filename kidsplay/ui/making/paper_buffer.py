"""Paper on the graphics card: a picture, and the record of its paints that `stroke_shaders.py` mixes by."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, product

from kivy.graphics import (
    BindTexture,
    Fbo,
    Instruction,
    PopMatrix,
    PushMatrix,
    Rectangle,
    RenderContext,
    Scale,
    Translate,
)
from kivy.graphics.opengl import GL_RGBA, GL_TEXTURE_2D, GL_UNSIGNED_BYTE, glCopyTexSubImage2D, glTexImage2D
from kivy.graphics.texture import Texture

from kidsplay.core.artwork import PAPER, Place, Stroke
from kidsplay.ui.kit.geometry import Box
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
SQUARE = 32  # strokes that reach into the same square of the paper may meet
WHOLE = Box(0, 0, *PAPER)


class PaperBuffer:
    def __init__(self, sharpness: float) -> None:
        """`sharpness` is in pixels to a unit of the paper."""
        self._sharpness = sharpness
        self._size = round(PAPER[0] * sharpness), round(PAPER[1] * sharpness)
        # A shader cannot read what it draws on, so it reads this copy.
        self._record = _unsmoothed(self._size)
        self._mesh, self._patch = StrokeMesh(), Rectangle()
        self._recorder = Fbo(size=self._size, clear_color=(0, 0, 0, 1), vs=VERTEX_SHADER, fs=RECORD_SHADER)
        self.fbo = Fbo(size=self._size, clear_color=BARE, fs=PICTURE_SHADER)
        self._fit_out(self._recorder, self._mesh)
        self._fit_out(self.fbo, self._patch)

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
        changed = []
        for batch in _batches(strokes):
            self._mesh.hold(batch)
            self._recorder.draw()
            changed.append(_box_of(batch))
            self._copy_record(changed[-1])
        if changed:
            self._redraw_picture(Box.around_all(changed).inset(-2 / self._sharpness))

    def release(self) -> None:
        """A frame buffer holds on to all its textures until a full collection, so they are shrunk."""
        for fbo in (self.fbo, self._recorder):
            fbo.size = 1, 1
        self._record.bind()
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes(4))

    def _fit_out(self, fbo: Fbo, shape: Instruction) -> None:
        self.lend_record(fbo)
        flipped = Translate(0, self._size[1]), Scale(self._sharpness, -self._sharpness, 1)
        for instruction in (PushMatrix(), *flipped, shape, PopMatrix()):
            fbo.add(instruction)

    def _redraw_picture(self, box: Box) -> None:
        top, bottom = PAPER[1] - box.y, PAPER[1] - box.bottom  # the rows of the record go from the bottom up
        self._patch.pos, self._patch.size = (box.x, box.y), (box.width, box.height)
        self._patch.tex_coords = box.x, top, box.right, top, box.right, bottom, box.x, bottom
        self.fbo.draw()

    def _copy_record(self, box: Box) -> None:
        (width, height), scale = self._size, self._sharpness
        left, right = max(math.floor(box.x * scale), 0), min(math.ceil(box.right * scale), width)
        top, bottom = max(math.floor(box.y * scale), 0), min(math.ceil(box.bottom * scale), height)
        corner = left, height - bottom  # its rows go from the bottom up
        self._recorder.bind()
        self._record.bind()
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, *corner, *corner, right - left, bottom - top)
        self._recorder.release()


def _batches(strokes: Iterable[Stroke]) -> Iterator[list[Stroke]]:
    for layer in _layers(strokes):
        batch, points = list[Stroke](), 0
        for stroke in layer:
            if points >= BATCH_POINTS:
                yield batch
                batch, points = [], 0
            batch.append(stroke)
            points += len(stroke.points)
        yield batch


def _layers(strokes: Iterable[Stroke]) -> Iterable[list[Stroke]]:
    """All of a layer read the record as it was before them, so a stroke goes above any that it mixes with."""
    layers = defaultdict[int, list[Stroke]](list)
    tops: dict[tuple[int, int], tuple[int, str | None]] = {}  # each square's layer, and any wet paint there
    for stroke in strokes:
        left, top, right, bottom = (edge // SQUARE for edge in _edges(stroke.points, stroke.radius))
        squares = list(product(range(left, right + 1), range(top, bottom + 1)))
        under = filter(None, map(tops.get, squares))
        layer = max([0] + [at + (stroke.mixes and wet != stroke.paint) for at, wet in under])
        tops.update(dict.fromkeys(squares, (layer, stroke.paint if stroke.mixes else None)))
        layers[layer].append(stroke)
    return layers.values()  # in order, since each is begun on the one below


def _box_of(strokes: list[Stroke]) -> Box:
    points = chain.from_iterable(each.points for each in strokes)
    left, top, right, bottom = _edges(points, max(each.radius for each in strokes))
    return Box(left, top, right - left, bottom - top)


def _edges(points: Iterable[Place], margin: int) -> tuple[int, int, int, int]:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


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
