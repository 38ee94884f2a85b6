"""Which font draws a text."""

from font_fredoka_one import font_files

ROUNDED: str = font_files["FredokaOne"]


def font_for(text: str) -> str:
    return ROUNDED
