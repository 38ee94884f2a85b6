"""The colors, shared with the art."""

import json

from kidsplay.resources import ASSETS

Color = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Color:
    red, green, blue = (int(code[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return red, green, blue, alpha


def paled(color: Color, share: float) -> Color:
    """Mixed with that share of white."""
    red, green, blue = (part + (1 - part) * share for part in color[:3])
    return red, green, blue, color[3]


COLORS = {name: rgb(code) for name, code in json.loads((ASSETS / "palette.json").read_bytes()).items()}
BRIGHT_COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "pink")
WHITE = rgb("#FFFFFF")
INK = rgb("#4A2C4F")
CREAM = rgb("#FFF8EC")
PAGE = rgb("#FDE7F0")  # wherever a view has no backdrop
GOLD = rgb("#FFC93C")
DEEP_BLUE = rgb("#2470CE")  # white letters can be read on it, and it can be read on white
