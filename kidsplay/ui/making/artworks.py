"""Draws what a child has made: in a frame for a shelf, or as a file for a parent."""

import struct
import zlib
from functools import cache

from kivy.graphics import ClearBuffers, ClearColor, Fbo, Rectangle

from kidsplay.core.artwork import PAPER, Artwork, Stuck
from kidsplay.flow.making.scenes import STICKER
from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE, Color, rgb
from kidsplay.ui.kit.sprites import Drawn, Panel, Sprite
from kidsplay.ui.making.colored_page import HEIGHT, WIDTH, ColoredPage
from kidsplay.ui.making.paints import color_of
from kidsplay.ui.making.strokes import FinishedPainting

WOOD = rgb("#F5C68C")
FILE_SIZE = (1200, 960)


def centered(at: Point) -> Point:
    """A place on the paper, for a child of the paper's node."""
    return at[0] - WIDTH / 2, at[1] - HEIGHT / 2


class LandPaper(Drawn):
    """A backdrop's left part, where its greeter stands."""

    def __init__(self, name: str) -> None:
        self._whole = whole = pictures.texture(f"lands/{name}")
        left = whole.get_region(0, 0, min(whole.height * WIDTH // HEIGHT, whole.width), whole.height)
        super().__init__(Rectangle(texture=left), WHITE)
        self.name = name
        self.resize(*PAPER)

    def release(self) -> None:
        super().release()
        del self._whole


def stuck_sprite(stuck: Stuck) -> Sprite:
    sprite = Sprite(f"stickers/{stuck.sticker}", STICKER)
    sprite.at = centered(stuck.at)
    return sprite


def paper_of(artwork: Artwork, small: bool) -> Node:
    if artwork.land:
        land = LandPaper(artwork.land)
        for stuck in artwork.stickers:
            land.add(stuck_sprite(stuck))
        return land
    if artwork.page:
        page = ColoredPage(artwork.page, small)
        page.show({part: color_of(paint) for part, paint in artwork.fills})
        return page
    return FinishedPainting(artwork.strokes, small)


class Framed(Node):
    """`border` is in the paper's units. The frame lies over the paper's very edge."""

    def __init__(self, paper: Node, border: float, tint: Color = WOOD) -> None:
        super().__init__(WIDTH + 2 * border, HEIGHT + 2 * border)
        self.paper = self.add(paper)
        self.add(Panel(self.width, self.height, tint, border * 2.1, "studio/frame", border=56))


def thumbnail(artwork: Artwork, width: float) -> Node:
    node = Node(width, width * (HEIGHT + 60) / (WIDTH + 60))
    framed = node.add(Framed(paper_of(artwork, small=width < 300), border=30))
    framed.zoom = width / framed.width
    return node


@cache
def _export_buffer() -> Fbo:
    """One for all files: a discarded frame buffer holds on to its textures until a full collection."""
    return Fbo(size=FILE_SIZE)


def as_png(artwork: Artwork) -> bytes:
    (width, height), paper, buffer = FILE_SIZE, paper_of(artwork, small=False), _export_buffer()
    paper.at, paper.zoom = (width / 2, -height / 2), width / WIDTH
    for instruction in (ClearColor(*WHITE), ClearBuffers(), paper.canvas):
        buffer.add(instruction)
    buffer.draw()
    pixels = buffer.pixels
    buffer.clear()
    paper.dispose()

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    # Kivy writes a PNG only to a path, and a tablet's picker takes bytes.
    rows = b"".join(b"\0" + pixels[4 * width * y : 4 * width * (y + 1)] for y in reversed(range(height)))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
