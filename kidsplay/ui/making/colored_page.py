"""A page of the coloring book: line art over a texture, in which each pixel has the color of its area."""

import math
from collections.abc import Mapping
from functools import partial

from kivy.graphics import Color as Paint
from kivy.graphics import Mesh, Rectangle
from kivy.graphics.texture import Texture

from kidsplay.core.artwork import PAPER, on_paper
from kidsplay.flow.artworks.pages import page
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import Color
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.paints import BARE

WIDTH, HEIGHT = PAPER
SMALL_STEP = 4
SPREAD_SECONDS, SPREAD_CORNERS = 0.55, 96


class _Coat:
    """One texture of all the parts' paint."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.texture = Texture.create(size=size, colorfmt="rgb")
        self.texture.add_reload_observer(self._upload)
        self._pixels = bytearray(3 * size[0] * size[1])

    def apply(self, area_map: bytes, colors: list[Color]) -> None:
        for channel in range(3):
            levels = bytes(round(255 * color[channel]) for color in colors)
            self._pixels[channel::3] = area_map.translate(levels.ljust(256))
        self._upload(self.texture)

    def _upload(self, texture: Texture) -> None:
        texture.blit_buffer(self._pixels, colorfmt="rgb")


class ColoredPage(Node):
    def __init__(self, name: str, small: bool = False) -> None:
        super().__init__(*PAPER)
        step, whole = SMALL_STEP if small else 1, page(name).area_map()
        self._names = page(name).areas
        # A texture's rows go from the bottom up.
        rows = reversed(range(step // 2, HEIGHT, step))
        self._map = b"".join(whole[y * WIDTH + step // 2 : (y + 1) * WIDTH : step] for y in rows)
        self._new_coat = partial(_Coat, (WIDTH // step, HEIGHT // step))
        self._dry = self._new_coat()
        self._sheet = Rectangle(texture=self._dry.texture, pos=(-WIDTH / 2, -HEIGHT / 2), size=PAPER)
        self._wet = Mesh(mode="triangle_fan")
        for instruction in (Paint(), self._sheet, self._wet):
            self.canvas.add(instruction)
        self.add(Sprite(f"coloring/{name}-shade", WIDTH))
        self.add(Sprite(f"coloring/{name}-{'small' if small else 'lines'}", WIDTH))

    def show(self, colors: Mapping[str, Color]) -> None:
        self._dry.apply(self._map, [colors.get(name, BARE) for name in self._names])
        self.canvas.ask_update()

    async def spread(self, colors: Mapping[str, Color], start: Point) -> None:
        """These colors flow out from a place on the paper. They stay only if `show` follows."""
        coat = self._new_coat()
        coat.apply(self._map, [colors.get(name, BARE) for name in self._names])
        self._wet.texture = coat.texture

        def draw(share: float) -> None:
            rim = []
            for corner in range(SPREAD_CORNERS + 1):
                angle = math.tau * corner / SPREAD_CORNERS
                reach = (30 + WIDTH * 1.3 * share**2) * (1 + 0.08 * math.sin(7 * angle))
                rim.append(on_paper(start[0] + reach * math.cos(angle), start[1] + reach * math.sin(angle)))
            self._wet.vertices = [
                value for x, y in (start, *rim) for value in (*_centered(x, y), x / WIDTH, 1 - y / HEIGHT)
            ]
            self._wet.indices = list(range(len(rim) + 1))

        try:
            await motion.animate(SPREAD_SECONDS, draw, motion.linear)
        finally:
            self._wet.indices, self._wet.texture = [0, 0, 0], None

    def release(self) -> None:
        super().release()
        self._sheet.texture = None


def _centered(x: float, y: float) -> Point:
    return x - WIDTH / 2, HEIGHT / 2 - y
