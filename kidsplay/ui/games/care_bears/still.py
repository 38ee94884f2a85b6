"""Many things that seldom change, kept as one picture of the whole screen.

Software rendering pays for every pixel of every sprite in every frame, and the kingdom is several sprites
deep. Kivy paints the picture again by itself whenever something in it changes, so what moves here is still
right, only slower.
"""

from kivy.graphics import Color as Paint
from kivy.graphics import Fbo, PopMatrix, PushMatrix, Rectangle, Scale, Translate

from kidsplay.ui.kit.geometry import Frame
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE


class Still(Node):
    def __init__(self) -> None:
        super().__init__()
        self._buffer = Fbo(size=(1, 1))
        self._scale, self._translate = Scale(1, 1, 1), Translate()
        for instruction in (PushMatrix(), self._scale, self._translate):
            self._buffer.before.add(instruction)
        self._buffer.after.add(PopMatrix())
        self._buffer.add_reload_observer(self._restore)
        # What is added to this is in the screen's units. The buffer is never wiped: the first must cover it.
        self.content = Node()
        self.content.canvas = self._buffer
        self.add(self.content)
        self._picture = Rectangle()
        self.canvas.add(Paint(*WHITE))
        self.canvas.add(self._picture)

    def fill(self, frame: Frame) -> None:
        scale = frame.pixels_per_unit
        pixels = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
        if pixels != tuple(self._buffer.size):
            self._buffer.size = pixels
        self._scale.xyz, self._translate.y = (scale, scale, 1), frame.height
        self._picture.pos, self._picture.size = (0, -frame.height), (frame.width, frame.height)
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
