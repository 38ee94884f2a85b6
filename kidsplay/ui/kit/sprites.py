"""The nodes that draw: a picture, a stretchable panel and plain text."""

from typing import ClassVar
from weakref import WeakSet

from kivy.graphics import BorderImage, Rectangle
from kivy.graphics import Color as Paint

from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.fonts import ROUNDED, Label
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK, WHITE, Color


class Drawn(Node):
    """One tinted rectangle, centered on the node."""

    def __init__(self, shape: Rectangle, tint: Color) -> None:
        super().__init__()
        self._paint, self._shape = Paint(*tint), shape
        self.canvas.add(self._paint)
        self.canvas.add(shape)

    def paint(self, tint: Color) -> None:
        self._paint.rgba = tint

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self._shape.pos, self._shape.size = (-width / 2, -height / 2), (width, height)

    def release(self) -> None:
        super().release()
        self._shape.texture = None


class Sprite(Drawn):
    """A picture, `width` units wide; by default one unit a pixel."""

    def __init__(self, picture: str, width: float | None = None, tint: Color = WHITE) -> None:
        texture = pictures.texture(picture)
        super().__init__(Rectangle(texture=texture), tint)
        self.picture = picture
        width = width or texture.width
        self.resize(width, width * texture.height / texture.width)

    def change(self, picture: str) -> None:
        if picture != self.picture:
            self.picture, self._shape.texture = picture, pictures.texture(picture)


class Panel(Drawn):
    """A picture whose middle stretches. `border` is in its pixels; `corner` is how large that is drawn."""

    def __init__(
        self,
        width: float,
        height: float,
        tint: Color = WHITE,
        corner: float = 32,
        picture: str = "ui/panel",
        border: float = 40,
    ) -> None:
        super().__init__(BorderImage(texture=pictures.texture(picture), border=(border,) * 4), tint)
        self._corner = corner
        self.resize(width, height)

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self._shape.display_border = (min(self._corner, width / 2, height / 2),) * 4


class Cardboard(Panel):
    """The cream card that tiles and pages are cut from."""

    def __init__(self, width: float, height: float, corner: float | None = None) -> None:
        super().__init__(width, height, corner=corner or width * 0.25, picture="ui/tile", border=64)


class Timber(Panel):
    def __init__(self, width: float, height: float, corner: float = 20) -> None:
        super().__init__(width, height, corner=corner, picture="lessons/timber", border=24)


class Block(Drawn):
    """A plain rectangle."""

    def __init__(self, tint: Color) -> None:
        super().__init__(Rectangle(), tint)


class Text(Drawn):
    """Never markup. With `wrap`, lines break at that width and the node is that wide."""

    _pixels_per_unit: ClassVar[float] = 1.0
    _alive: ClassVar[WeakSet["Text"]] = WeakSet()

    def __init__(
        self,
        text: str,
        size: float = 30,
        color: Color = INK,
        wrap: float | None = None,
        align: str = "center",
    ) -> None:
        super().__init__(Rectangle(), color)
        self.text, self.size, self.wrap, self._align = text, size, wrap, align
        self._alive.add(self)
        self.write(text)

    @classmethod
    def sharpen_all(cls, pixels_per_unit: float) -> None:
        if pixels_per_unit != cls._pixels_per_unit:
            cls._pixels_per_unit = pixels_per_unit
            for text in list(cls._alive):
                text.write(text.text)

    def write(self, text: str) -> None:
        self.text, scale = text, self._pixels_per_unit
        # Kept, because Kivy draws the letters later, and again after a lost GL context.
        self._label = Label(
            text=text or " ",
            font_name=ROUNDED,
            font_size=max(self.size * scale, 4),
            text_size=(self.wrap * scale if self.wrap else None, None),
            halign=self._align,
        )
        self._label.refresh()
        self._shape.texture = texture = self._label.texture
        self.resize(texture.width / scale, texture.height / scale)

    def release(self) -> None:
        super().release()
        self._alive.discard(self)
        del self._label


def one_line(text: str, size: float, widest: float, color: Color = INK) -> Text:
    """Smaller if it must be, and then cut short."""
    label = Text(text, size, color)
    least = size * 0.62
    while label.width > widest and label.size > least:  # letters shrink by whole pixels, so once may not do
        label.size = max(label.size * widest / label.width * 0.98, least)
        label.write(text)
    while label.width > widest and len(text) > 1:
        text = text[: min(len(text) - 1, int(len(text) * widest / label.width))]
        label.write(f"{text}…")
    return label
