"""Render assets/coloring/<page>.svg to what the coloring book needs: its line art and a map of its parts.

Usage: python -m tools.make.coloring
"""

import base64
import hashlib
import io
import json
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFilter

from kidsplay.core.artwork import PAPER
from kidsplay.resources import ASSETS

# The shade is soft, so it can be tiny; within the lines' picture it would triple the file.
SIZES = {"lines": (1200, 960), "small": (300, 240), "shade": (160, 128)}
INK = (0x4A, 0x2C, 0x4F)
SHADE, SHADE_BLUR, SHADE_OFFSET = 0.11, 9, (-7, -11)
LEAST_LABEL, LARGEST_LABEL = 32, 44  # radii
BUTTON = 124  # the side of a child's button, where the paper is drawn smallest
BUTTON_GRID = 6
# Raise this when the rendering changes, so that every page counts as stale.
RECIPE = 1

Spot = tuple[int, int]


def drawings(assets: Path) -> list[Path]:
    return sorted((assets / "coloring").glob("*.svg"))


def stale_drawings(assets: Path) -> list[Path]:
    def current(drawing: Path) -> bool:
        try:
            record = json.loads(drawing.with_suffix(".json").read_bytes())
            return bool(record["made_from"] == _fingerprint(assets, drawing))
        except FileNotFoundError:
            return False

    return [drawing for drawing in drawings(assets) if not current(drawing)]


def render(assets: Path, drawing: Path) -> None:
    shapes = ElementTree.parse(drawing).iterfind(".//*[@data-part]")
    colors = {shape.attrib["data-part"]: shape.attrib["data-color"] for shape in shapes}
    parts = _part_map(drawing, list(colors))
    lines = _line_art(drawing)
    bare = np.array(lines.resize(PAPER).getchannel("A")) < 128
    rooms = [_clearance((parts == index) & bare) for index in range(len(colors))]
    for (kind, size), image in zip(SIZES.items(), (lines, lines, _shading(parts)), strict=True):
        _save(image.resize(size, Image.Resampling.HAMMING), _picture(assets, drawing, kind))
    buttons = _buttons(rooms)
    if buttons is None or min(room.max() for room in rooms) < LEAST_LABEL:
        raise ValueError("a part is too small for a label, or too hemmed in to have a button of its own")
    record = {
        "format": 1,
        "made_from": _fingerprint(assets, drawing),
        "parts": [
            {"name": name, "color": color, "button": button, "labels": list(_labels(room))}
            for (name, color), button, room in zip(colors.items(), buttons, rooms, strict=True)
        ],
        "packed_map": base64.b64encode(zlib.compress(parts.tobytes(), 9)).decode(),
    }
    drawing.with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")


def _rasterize(drawing: Path, zoom: int, restyle: Callable[[ElementTree.Element], None]) -> np.ndarray:
    root = ElementTree.parse(drawing).getroot()
    for element in root.iter():
        restyle(element)
    svg = ElementTree.tostring(root, encoding="unicode")
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True)
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def _part_map(drawing: Path, names: list[str]) -> np.ndarray:
    """Each pixel's part. Parts meet under the middle of a line."""

    def restyle(element: ElementTree.Element) -> None:
        part = element.get("data-part")
        fill = f"rgb({names.index(part)},0,0)" if part else "none"
        element.attrib.update({"fill": fill, "stroke": "none", "shape-rendering": "crispEdges"})

    return _rasterize(drawing, 1, restyle)[..., 0]


def _line_art(drawing: Path) -> Image.Image:
    """All that lies over the paint: what differs between white parts and black ones shows through."""

    def filled(fill: str) -> np.ndarray:
        def restyle(element: ElementTree.Element) -> None:
            if element.get("data-part"):
                element.set("fill", fill)

        return _rasterize(drawing, 3, restyle).astype(np.float32)

    on_black = filled("#000")
    alpha = 255 - (filled("#fff") - on_black).mean(axis=2, keepdims=True)
    color = on_black * 255 / np.maximum(alpha, 1)
    return Image.fromarray(np.dstack((color, alpha)).clip(0, 255).round().astype(np.uint8))


def _shading(parts: np.ndarray) -> Image.Image:
    """The house style's soft inner shade, at the lower right of each part but the background."""
    shade = np.zeros(parts.shape, np.float32)
    (across, down), margin = SHADE_OFFSET, 4 * SHADE_BLUR
    for index in range(1, parts.max() + 1):
        padded = np.roll(np.pad(parts == index, margin, mode="edge"), (down, across), (0, 1))
        lit = Image.fromarray(padded).convert("L").filter(ImageFilter.GaussianBlur(SHADE_BLUR))
        shade += (parts == index) * (255 - np.array(lit)[margin:-margin, margin:-margin]) * SHADE
    shading = Image.new("RGBA", PAPER, INK)
    shading.putalpha(Image.fromarray(shade.round().astype(np.uint8)))
    return shading


def _save(image: Image.Image, file: Path) -> None:
    """All is ink or a white catchlight, and few levels of each compress well."""
    pixels = np.array(image).astype(np.float32)
    alpha = pixels[..., 3:]
    whiteness = ((pixels[..., 1:2] - INK[1]) / (255 - INK[1])).clip(0, 1) * (alpha > 200)
    color = np.array(INK) + (255 - np.array(INK)) * np.round(whiteness * 5) / 5
    step = 51 if alpha.max() == 255 else 1
    file.parent.mkdir(parents=True, exist_ok=True)
    reduced = np.dstack((color, np.round(alpha / step) * step)).round().astype(np.uint8)
    Image.fromarray(reduced).save(file, optimize=True)


def _clearance(inside: np.ndarray) -> np.ndarray:
    """Each pixel's distance from the edge. Wearing away a cross and a square in turn is nearly round."""
    clearance = np.zeros(inside.shape, np.int32)
    for step in range(2 * LARGEST_LABEL):
        clearance += inside
        padded = np.pad(inside, 1)
        rows = padded[:-2] & padded[1:-1] & padded[2:]
        sides = rows if step % 2 else padded[1:-1]
        inside = rows[:, 1:-1] & sides[:, :-2] & sides[:, 2:]
    return clearance


def _labels(room: np.ndarray) -> Iterator[tuple[int, int, int]]:
    """The middle and radius of each patch of a part that can hold a label, the roomiest first."""
    left = Image.fromarray(room > 5).convert("L")
    while (open_room := room * (np.array(left) > 0)).max() >= LEAST_LABEL:
        ys, xs = np.nonzero(open_room == open_room.max())
        x, y = int(xs[len(xs) // 2]), int(ys[len(ys) // 2])
        yield x, y, min(int(room[y, x]), LARGEST_LABEL)
        ImageDraw.floodfill(left, (x, y), 0)


def _buttons(rooms: list[np.ndarray]) -> list[Spot] | None:
    """A place on each part for the ring of one switch, as far inside as leaves no two overlapping."""
    half = BUTTON // 2 - BUTTON_GRID * 3  # a button may reach over the paper's frame
    for least in (30, 22, 14, 8, 4):
        options = {}
        for index, room in enumerate(rooms):
            coarse = room[half:-half:BUTTON_GRID, half:-half:BUTTON_GRID]
            spots = np.argwhere(coarse >= least)
            spots = spots[np.argsort(-coarse[tuple(spots.T)], kind="stable")]
            options[index] = spots[:, ::-1] * BUTTON_GRID + half
        if (found := _apart(options, iter(range(20_000)))) is not None:
            return [found[index] for index in range(len(rooms))]
    return None


def _apart(options: dict[int, np.ndarray], tries: Iterator[int]) -> dict[int, Spot] | None:
    if not options:
        return {}
    tightest = min(options, key=lambda index: len(options[index]))
    for spot, _ in zip(options[tightest], tries, strict=False):
        others = {
            index: spots[np.abs(spots - spot).max(axis=1) >= BUTTON]
            for index, spots in options.items()
            if index != tightest
        }
        if (found := _apart(others, tries)) is not None:
            return {tightest: (int(spot[0]), int(spot[1])), **found}
    return None


def _picture(assets: Path, drawing: Path, kind: str) -> Path:
    return assets / "pictures" / "coloring" / f"{drawing.stem}-{kind}.png"


def _fingerprint(assets: Path, drawing: Path) -> str:
    pictures = b"".join(_picture(assets, drawing, kind).read_bytes() for kind in SIZES)
    return hashlib.sha256(f"{RECIPE}{drawing.read_text(encoding='utf-8')}".encode() + pictures).hexdigest()[
        :16
    ]


def main() -> None:
    for drawing in stale_drawings(ASSETS):
        try:
            render(ASSETS, drawing)
        except (ValueError, KeyError, ElementTree.ParseError) as error:
            raise SystemExit(f"{drawing.name}: {error}") from None
        print(f"{drawing.stem}: rendered")


if __name__ == "__main__":
    main()
