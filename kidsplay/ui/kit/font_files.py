"""The fonts of this device, and which letters each has. SDL silently draws a box for any other."""

import mmap
import os
import struct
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
    spans = _spans(font)
    return all(any(first <= ord(each) <= last for first, last in spans) for each in letters)


@lru_cache(maxsize=8)
def _spans(font: str) -> list[tuple[int, int]]:
    """The code points of an OpenType file's character map; none if it cannot be read or scaled."""
    try:
        with Path(font).open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
            (count,) = struct.unpack_from(">H", data, start + 4)
            tables = dict(struct.unpack_from(">4s4xI", data, start + 12 + 16 * each) for each in range(count))
            scalable = tables.keys() & {b"glyf", b"CFF ", b"CFF2"} and b"sbix" not in tables
            return _read_map(data, tables[b"cmap"]) if scalable else []
    except (OSError, ValueError, KeyError, struct.error):
        return []


def _read_map(data: mmap.mmap, cmap: int) -> list[tuple[int, int]]:
    (count,) = struct.unpack_from(">H", data, cmap + 2)
    starts = (cmap + struct.unpack_from(">I", data, cmap + 8 + 8 * each)[0] for each in range(count))
    by_format = {struct.unpack_from(">H", data, start)[0]: start for start in starts}
    if 12 in by_format:  # spans of all of Unicode
        (groups,) = struct.unpack_from(">I", data, by_format[12] + 12)
        return list(struct.iter_unpack(">II4x", data[by_format[12] + 16 : by_format[12] + 16 + 12 * groups]))
    start = by_format[4]  # spans of its first 65,536 code points
    size = struct.unpack_from(">H", data, start + 6)[0]
    lasts, firsts, offsets = (
        struct.unpack_from(f">{size // 2}H", data, start + at) for at in (14, 16 + size, 16 + 3 * size)
    )
    spans = []
    for index, (first, last, offset) in enumerate(zip(firsts, lasts, offsets, strict=True)):
        if not offset:
            spans.append((first, last))
        elif first != 0xFFFF:  # a span with a list of glyphs, in which 0 is a gap
            glyphs = struct.unpack_from(
                f">{last - first + 1}H", data, start + 16 + 3 * size + 2 * index + offset
            )
            spans += [(code, code) for code, glyph in enumerate(glyphs, first) if glyph]
    return spans
