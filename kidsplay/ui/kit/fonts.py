"""Which font draws a text. The rounded font has Western letters only; a name may need any script."""

import itertools
import unicodedata
from functools import lru_cache
from pathlib import Path

from font_fredoka_one import font_files
from kivy import kivy_data_dir
from kivy.core.text import Label as PlainLabel

from kidsplay.ui.kit.font_files import has_letters, system_fonts
from kidsplay.ui.kivy_patches import FontSwitching

ROUNDED: str = font_files["FredokaOne"]
# These come with Kivy, and add the rest of Latin, Greek, Cyrillic, Hebrew and Arabic.
_BUNDLED = (
    ROUNDED,
    *(str(Path(kivy_data_dir, "fonts", name)) for name in ("Roboto-Bold.ttf", "DejaVuSans.ttf")),
)
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}


@lru_cache(maxsize=512)
def font_for(text: str) -> str:
    """The first font that has all of `text`'s letters, or else all that are not ASCII."""
    letters = {each for each in text if unicodedata.category(each)[0] not in "CZ"}
    foreign = {each for each in letters if not each.isascii()}
    if not foreign:
        return ROUNDED
    bundled = next((font for font in _BUNDLED if has_letters(font, letters)), None)
    return bundled or next((font for font in system_fonts() if has_letters(font, foreign)), ROUNDED)


def runs(text: str) -> list[tuple[str, str]]:
    """`text` in stretches of one font each. A word keeps to one font if any has it whole."""
    if text and text.isascii():
        return [(ROUNDED, text)]
    pieces: list[tuple[str, str]] = []
    for _, word in itertools.groupby(text, key=lambda each: unicodedata.category(each)[0] in "LM"):
        letters = "".join(word)
        font = font_for(letters)
        if letters.isspace() and pieces:
            pieces.append((pieces[-1][0], letters))
        elif letters.isascii() or has_letters(font, set(letters)):
            pieces.append((font, letters))
        else:
            pieces += [(font_for(each), each) for each in letters]
    stretches = itertools.groupby(pieces, key=lambda piece: piece[0])
    return [(font, "".join(letters for _, letters in group)) for font, group in stretches]


class Label(FontSwitching, PlainLabel):
    """Kivy's plain label, which draws in a second font what the rounded one lacks. It reads no markup."""

    def get_extents(self, text: str) -> tuple[int, int]:
        width = 0
        for font, letters in runs(text):
            with self.using_font(font, _script_of(letters)):
                width += super().get_extents(letters)[0]
        with self.using_font(ROUNDED):
            return width, super().get_extents(" ")[1]

    def draw_line(self, text: str, x: int, y: int) -> None:
        with self.using_font(ROUNDED):
            baseline = y + self.get_ascent()
        for font, letters in runs(text):
            with self.using_font(font, _script_of(letters)):
                self.draw_run(letters, x, baseline - self.get_ascent())
                x += super().get_extents(letters)[0]


def _script_of(letters: str) -> str | None:
    """None for one that runs from left to right."""
    return _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letters[0]))
