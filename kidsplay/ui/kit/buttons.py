"""Buttons, portraits, tiles and badges."""

from kidsplay.core.artwork import Artwork
from kidsplay.core.choices import Choice
from kidsplay.core.family import ANIMALS, animal_of
from kidsplay.core.pictures import Numeral, Picture, PortraitOf
from kidsplay.ui.kit.geometry import TARGET
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, DEEP_BLUE, INK, WHITE, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text

FRAME_COLORS = ("blue", "red", "green", "purple", "orange", "yellow")


class RoundButton(Sprite):
    def __init__(
        self, command: str | None, icon: Picture, color: str = "green", size: float = TARGET
    ) -> None:
        super().__init__(f"ui/button-{color}", size)
        self.command = command
        self.add(picture(icon, size * 0.62))


class Portrait(Node):
    """A child's animal in a frame. Children who share an animal differ in the frame's color or shape."""

    def __init__(self, portrait: int | None, size: float = TARGET) -> None:
        super().__init__(size)
        lap, animal = divmod(portrait or 0, len(ANIMALS))
        color = COLORS[FRAME_COLORS[(lap + animal) % len(FRAME_COLORS)]] if portrait is not None else WHITE
        for share, tint in ((1.0, color), (0.88, paled(color, 0.8))):
            if lap < len(FRAME_COLORS):
                self.add(Sprite("ui/disc", size * share, tint))
            else:
                self.add(Panel(size * share, size * share, tint, corner=size * share * 0.25))
        self.add(Sprite(f"portraits/{'guest' if portrait is None else animal_of(portrait)}", size * 0.8))


class Tile(Cardboard):
    """A picture on a card."""

    def __init__(self, command: str | None, shown: Picture, size: float = 300) -> None:
        super().__init__(size, size)
        self.command = command
        self.add(picture(shown, size * 0.86))


def picture(shown: Picture, width: float) -> Node:
    match shown:
        case PortraitOf(portrait):
            return Portrait(portrait, width)
        case Numeral(number):
            disc = Sprite("ui/button-cream", width)
            disc.add(Text(str(number), width * 0.55, DEEP_BLUE))
            return disc
        case Artwork():
            from kidsplay.ui.making.artworks import thumbnail  # not before the first screen

            return thumbnail(shown, width)
        case _:
            return Sprite(shown, width)


def button_for(choice: Choice, color: str = "green", size: float = TARGET) -> RoundButton:
    return RoundButton(choice.command, choice.picture, color, size)


def badge(icon: str, color: str, size: float) -> Node:
    """A small mark to pin on a button's corner."""
    return RoundButton(None, icon, color, size)


def number_badge(number: int, size: float) -> Node:
    disc = Sprite("ui/disc", size, WHITE)
    disc.add(Sprite("ui/disc", size * 0.88, INK))
    disc.add(Text(str(number), size * (0.6 if number < 100 else 0.4), WHITE))
    return disc
