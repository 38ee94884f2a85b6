"""The fonts of this device, and which letters each has. SDL silently draws a box for any other."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/system/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    f"{os.environ.get('WINDIR', 'C:/Windows')}/Fonts",
)
_UNWANTED = ("italic", "oblique", "serif", "mono", "light", "thin", "condensed")


@cache
def system_fonts() -> list[str]:
    """Upright, bold, sans-serif faces first: they sit best beside the rounded font."""

    def oddness(file: str) -> tuple[int, bool, str]:
        name = Path(file).name.lower()
        return sum(word in name for word in _UNWANTED), "bold" not in name, name

    walks = (step for folder in _FOLDERS for step in os.walk(os.path.expanduser(folder)))  # noqa: PTH111
    files = (str(Path(folder, name)) for folder, _, names in walks for name in names)
    usable = (file for file in files if file.lower().endswith((".ttf", ".otf", ".ttc")))
    # macOS's LastResort claims every letter, and draws a box for each.
    return sorted((file for file in usable if "lastresort" not in file.lower()), key=oddness)


def has_letters(font: str, letters: Iterable[str]) -> bool:
    return _code_points(font).issuperset(map(ord, letters))


@lru_cache(maxsize=8)
def _code_points(font: str) -> frozenset[int]:
    """Empty if the file cannot be read, or its letters cannot be scaled."""
    from fontTools.ttLib import TTFont  # slow to import, and plain English never needs it

    try:
        with TTFont(font, fontNumber=0, lazy=True) as opened:
            scalable = any(table in opened for table in ("glyf", "CFF ", "CFF2")) and "sbix" not in opened
            # Or it would look up the name of every glyph, which is most of the time and memory.
            opened.setGlyphOrder([".notdef"])
            return frozenset(opened.getBestCmap() or ()) if scalable else frozenset()
    except Exception:  # a damaged font can raise anything
        return frozenset()
