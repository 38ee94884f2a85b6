"""The controls of the adult's pages, in the style of the children's buttons."""

from kidsplay.core.artwork import Artwork
from kidsplay.core.parents import Button
from kidsplay.core.pictures import Picture
from kidsplay.core.text import tr
from kidsplay.ui.kit.buttons import RoundButton, picture
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, DEEP_BLUE, INK, WHITE, Color, paled, rgb
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text, one_line

CONTROL_HEIGHT = 76  # smaller than a child's target: these are for adult fingers
NOTE_SIZE, LABEL_SIZE = 24, 30
SOFT_INK = rgb("#75597A")
TAN = rgb("#E3C9A0")
# Darker than the board's colors, so that white letters on them can be read.
TONES = {"go": rgb("#1E8A46"), "danger": rgb("#D22A3C"), "chosen": DEEP_BLUE}
NEED_TINTS = {
    "help": paled(COLORS["orange"], 0.75),
    "ready": paled(COLORS["green"], 0.78),
    "together": paled(COLORS["blue"], 0.85),
}
NEED_SIGNS = {"help": "ui/help", "ready": "ui/star"}
_EMPTY_STAR = (0.35, 0.25, 0.45, 0.25)

# The white signs need a colored button behind them.
_SIGN_COLORS: dict[Picture, str] = {
    "ui/again": "blue",
    "ui/check": "green",
    "ui/cross": "pink",
    "ui/gear": "purple",
    "ui/help": "purple",
    "ui/lock": "purple",
    "ui/pause": "pink",
    "ui/play": "green",
    "ui/plus": "green",
    "ui/replay": "orange",
}


def _darker(color: Color) -> Color:
    return color[0] * 0.68, color[1] * 0.68, color[2] * 0.68, color[3]


def sign(shown: Picture, size: float) -> Node:
    """A picture that fits a square. A white icon gets a colored disc, or it would vanish on the paper."""
    if color := _SIGN_COLORS.get(shown):
        return RoundButton(None, shown, color, size)
    node = picture(shown, size * (1.25 if isinstance(shown, Artwork) else 1))  # a tile has room at its sides
    node.zoom = min(1.0, size / node.height)
    return node


def stars(earned: int, count: int, size: float) -> list[Sprite]:
    return [Sprite("ui/star", size, WHITE if index < earned else _EMPTY_STAR) for index in range(count)]


class Slab(Node):
    """A plump rounded block with a darker lip, white unless it is given a color."""

    def __init__(self, width: float, height: float, color: Color | None = None, corner: float = 30) -> None:
        super().__init__(width, height)
        self.add(Panel(width, height, _darker(color) if color else TAN, corner))
        self.add(Panel(width - 6, height - 10, color or WHITE, corner - 3), (0, -2))
        if color:
            self.add(Panel(width - 30, 9, (1, 1, 1, 0.3), 5), (0, 13 - height / 2))


class Pill(Slab):
    def __init__(
        self,
        button: Button,
        width: float,
        height: float = CONTROL_HEIGHT,
        size: float = 27,
        wraps: bool = False,
    ) -> None:
        color = TONES.get("chosen" if button.chosen else button.tone)
        super().__init__(width, height, color)
        self.command = button.command
        icon = height * 0.56 if button.picture else 0
        gap = 10 if icon and button.text else 0
        label = one_line(button.text, size, width - 22 - icon - gap, WHITE if color else INK)
        if wraps and label.size < size * 0.85:
            label = Text(button.text, size * 0.75, WHITE if color else INK, wrap=width - 22)
        left = -(icon + gap + (label.width if button.text else 0)) / 2
        if button.picture:
            self.add(picture(button.picture, icon), (left + icon / 2, -1))
        self.add(label, (left + icon + gap + label.width / 2, -2))


class Toggle(Node):
    """On and off differ in place, sign and word, not in color alone."""

    def __init__(self, on: bool) -> None:
        super().__init__(160, CONTROL_HEIGHT)
        side = 1 if on else -1
        self.add(Slab(self.width, 66, TONES["go"] if on else rgb("#85758A"), 36))
        self.add(Text(tr("On") if on else tr("Off"), 26, WHITE), (-34 * side, -1))
        knob = self.add(Sprite("ui/button-cream", CONTROL_HEIGHT), (43 * side, 0))
        if on:
            knob.add(Sprite("ui/check", 46, paled(COLORS["green"], 0.1)))


class CaptionedTile(Slab):
    """A picture above its caption."""

    def __init__(self, button: Button, width: float, height: float) -> None:
        super().__init__(width, height, corner=34)
        self.command = button.command
        size = min(27.0, max(21.0, height * 0.14))
        color = TONES["danger"] if button.tone == "danger" else INK
        caption = one_line(button.text, size, width - 20, color)
        if caption.size < size * 0.8 and " " in button.text:
            wrapped = Text(button.text, size * 0.8, color, wrap=width - 20)
            caption = wrapped if wrapped.height < size * 2.3 else caption
        self.add(caption, (0, (height - caption.height) / 2 - 13))
        room = height - max(size * 1.4, caption.height) - 24
        self.add(sign(button.picture, min(room, width - 24) * 0.92), (0, 10 + room / 2 - height / 2))
        if button.chosen or button.badge:
            mark = min(width * 0.36, 64)
            self.add(
                sign(button.badge or "ui/check", mark), ((width - mark) / 2 + 4, (mark - height) / 2 - 4)
            )


class LevelBar(Node):
    STEPS = 14

    def __init__(self, width: float) -> None:
        super().__init__(width, 52)
        step = width / self.STEPS
        bars = [Panel(step - 6, 24 + 2 * index, corner=10) for index in range(self.STEPS)]
        self._steps = self.add_row(bars, step)
        self.show(0)

    def show(self, level: float) -> None:
        for index, step in enumerate(self._steps):
            step.paint(COLORS["green"] if index < round(level * self.STEPS) else paled(TAN, 0.35))


def paper(box: Box) -> Panel:
    """The cream page that everything lies on."""
    page = Cardboard(box.width, box.height, corner=52)
    page.at = box.center
    return page
