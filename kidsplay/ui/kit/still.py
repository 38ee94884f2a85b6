"""Many things that seldom change, cached as one picture in a frame buffer.

Software rendering pays for every pixel of every sprite in every frame, and a board is several sprites deep.
Kivy paints the picture again by itself whenever something in it changes, so what moves here is still right,
only slower.
"""

from kivy.graphics import Callback, Fbo, PopMatrix, PushMatrix, Rectangle, Scale, Translate
from kivy.graphics import Color as Paint
from kivy.graphics.opengl import GL_BLEND, glDisable, glEnable, glFinish

from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE


class Still(Node):
    def __init__(self) -> None:
        super().__init__()
        self._buffer = Fbo(size=(1, 1))
        self._zoom_content, self._shift_content = Scale(1, 1, 1), Translate()
        for instruction in (Callback(_finish), PushMatrix(), self._zoom_content, self._shift_content):
            self._buffer.before.add(instruction)
        for instruction in (PopMatrix(), Callback(_finish)):
            self._buffer.after.add(instruction)
        self._buffer.add_reload_observer(self._restore)
        # The buffer is never wiped: the first thing that is added to this must cover it.
        self.content = Node()
        self.content.canvas = self._buffer
        self.add(self.content)
        self._picture, sheet = Rectangle(), self.add(Node())
        sheet.canvas.add(Paint(*WHITE))
        sheet.canvas.add(self._picture)
        make_opaque(sheet)

    def capture(self, box: Box, pixels_per_unit: float) -> None:
        """Show this part of the content."""
        pixels = max(1, round(box.width * pixels_per_unit)), max(1, round(box.height * pixels_per_unit))
        if pixels != tuple(self._buffer.size):
            self._buffer.size = pixels
        self._zoom_content.xyz = pixels_per_unit, pixels_per_unit, 1
        self._shift_content.xy = -box.x, box.bottom
        self._picture.pos, self._picture.size = (box.x, -box.bottom), (box.width, box.height)
        self._restore(self._buffer)

    def release(self) -> None:
        super().release()
        self._buffer.remove_reload_observer(self._restore)
        self._picture.texture, self._buffer.size = None, (1, 1)

    def _restore(self, buffer: Fbo) -> None:
        # It lies pixel for pixel on the screen, and smoothing would double its cost.
        buffer.texture.min_filter = buffer.texture.mag_filter = "nearest"
        self._picture.texture = buffer.texture
        buffer.ask_update()


def make_opaque(node: Node) -> None:
    """Without a graphics card, a picture that fills the screen is drawn faster if it is not blended."""
    node.canvas.before.add(Callback(lambda _: _blend(False)))
    node.canvas.after.add(Callback(lambda _: _blend(True)))


def _finish(_: Callback) -> bool:
    """Waits until all so far has been drawn, so that the software renderer needs only one command queue.

    Mesa's llvmpipe opens another whenever those it has are busy, and each keeps its memory until it is used
    again. Painting a board takes 7 MiB of one.
    """
    glFinish()
    return True


def _blend(on: bool) -> bool:
    (glEnable if on else glDisable)(GL_BLEND)
    return True  # tells Kivy that there is nothing more to redraw
