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
from kidsplay.flow.artworks.pages import FINGERTIP, PART_BUTTON
from kidsplay.resources import ASSETS

# The shade is soft, so it can be tiny; within the lines' picture it would triple the file.
SIZES = {"lines": (1200, 960), "small": (300, 240), "shade": (160, 128)}
INK = (0x4A, 0x2C, 0x4F)
SHADE, SHADE_BLUR, SHADE_OFFSET = 0.11, 9, (-7, -11)
LEAST_ROOM, LARGEST_LABEL = 6, 44  # radii
BUTTON_GRID = 6
BUTTON_MARGIN = PART_BUTTON // 2 - BUTTON_GRID * 3  # a button may reach over the paper's frame
# Raise this when the rendering changes, so that every page counts as stale.
RECIPE = 2

Spot = tuple[int, int]
Label = tuple[int, int, int]  # x, y and radius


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
    shapes = list(ElementTree.parse(drawing).iterfind(".//*[@data-part]"))
    colors = {
        each.attrib["data-part"]: each.attrib["data-color"] for each in shapes if not each.get("data-trim")
    }
    owners = {_area_of(shape): shape.attrib["data-part"] for shape in shapes}
    areas = {name: [area for area, owner in owners.items() if owner == name] for name in colors}
    if scattered := [name for name in colors if not is_one_thing(drawing, name)]:
        raise ValueError(f"a part is one thing, but the shapes of these do not touch: {', '.join(scattered)}")
    in_order = [area for each in areas.values() for area in each]
    area_map = _area_map(drawing, in_order)
    parts = np.array([list(colors).index(owners[area]) for area in in_order])[area_map]
    lines = _line_art(drawing)
    bare = np.array(lines.resize(PAPER).getchannel("A")) < 128
    rooms = {name: _clearance((parts == index) & bare) for index, name in enumerate(colors)}
    if tiny := [name for name, room in rooms.items() if room.max() < LEAST_ROOM]:
        raise ValueError(f"too small for a part, so make each the trim of one: {', '.join(tiny)}")
    buttons = _buttons(rooms)
    for (kind, size), image in zip(SIZES.items(), (lines, lines, _shading(parts)), strict=True):
        _save(image.resize(size, Image.Resampling.HAMMING), _picture(assets, drawing, kind))
    record = {
        "format": 2,
        "made_from": _fingerprint(assets, drawing),
        "parts": [
            {
                "name": name,
                "areas": areas[name],
                "color": colors[name],
                "button": buttons[name],
                "labels": list(_labels(room)) or [_roomiest(room)],
            }
            for name, room in rooms.items()
        ],
        "packed_map": base64.b64encode(zlib.compress(area_map.tobytes(), 9)).decode(),
    }
    drawing.with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")


def is_one_thing(drawing: Path, part: str) -> bool:
    """Whether its shapes hang together, if only behind other things, as the sky does."""

    def restyle(element: ElementTree.Element) -> None:
        ink = "#f00" if element.get("data-part") == part else "none"
        element.attrib.update({"fill": ink, "stroke": ink, "shape-rendering": "crispEdges"})

    shown = _rasterize(drawing, 1, restyle)[::2, ::2, 0] > 0
    left = Image.fromarray(shown).convert("L")
    y, x = np.argwhere(shown)[0]
    ImageDraw.floodfill(left, (int(x), int(y)), 0)
    return left.getbbox() is None


def _area_of(shape: ElementTree.Element) -> str:
    return shape.get("data-trim") or shape.get("data-part", "")


def _rasterize(drawing: Path, zoom: int, restyle: Callable[[ElementTree.Element], None]) -> np.ndarray:
    root = ElementTree.parse(drawing).getroot()
    for element in root.iter():
        restyle(element)
    svg = ElementTree.tostring(root, encoding="unicode")
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True)
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def _area_map(drawing: Path, names: list[str]) -> np.ndarray:
    """Each pixel's area. They meet under the middle of a line."""

    def restyle(element: ElementTree.Element) -> None:
        area = _area_of(element)
        fill = f"rgb({names.index(area)},0,0)" if area else "none"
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


def _labels(room: np.ndarray) -> Iterator[Label]:
    """One for each patch of a part that is large enough, the roomiest first."""
    left = Image.fromarray(room > 5).convert("L")
    while (open_room := room * (np.array(left) > 0)).max() >= FINGERTIP:
        yield (label := _roomiest(open_room))
        ImageDraw.floodfill(left, label[:2], 0)


def _roomiest(room: np.ndarray) -> Label:
    ys, xs = np.nonzero(room == room.max())
    return int(xs[len(xs) // 2]), int(ys[len(ys) // 2]), min(int(room.max()), LARGEST_LABEL)


def _buttons(rooms: dict[str, np.ndarray]) -> dict[str, Spot]:
    """A place on each part for the ring of one switch, as far inside as keeps the large parts' apart."""
    inner = slice(BUTTON_MARGIN, -BUTTON_MARGIN, BUTTON_GRID)

    def spots(room: np.ndarray, least: int) -> np.ndarray:
        coarse = room[inner, inner]
        found = np.argwhere(coarse >= least)
        found = found[np.argsort(-coarse[tuple(found.T)], kind="stable")]
        return np.asarray(found[:, ::-1] * BUTTON_GRID + BUTTON_MARGIN)

    small = {name: _roomiest(room)[:2] for name, room in rooms.items() if room.max() < FINGERTIP}
    for least in (30, 22, 14, 8, 4):
        options = {name: spots(room, least) for name, room in rooms.items() if name not in small}
        if (found := _apart(options, iter(range(20_000)))) is not None:
            return found | small
    raise ValueError("a large part is too hemmed in to have a button of its own")


def _apart(options: dict[str, np.ndarray], tries: Iterator[int]) -> dict[str, Spot] | None:
    if not options:
        return {}
    tightest = min(options, key=lambda name: len(options[name]))
    for spot, _ in zip(options[tightest], tries, strict=False):
        others = {
            name: spots[np.abs(spots - spot).max(axis=1) >= PART_BUTTON]
            for name, spots in options.items()
            if name != tightest
        }
        if (found := _apart(others, tries)) is not None:
            return {tightest: (int(spot[0]), int(spot[1])), **found}
    return None


def _picture(assets: Path, drawing: Path, kind: str) -> Path:
    return assets / "pictures" / "coloring" / f"{drawing.stem}-{kind}.png"


def _fingerprint(assets: Path, drawing: Path) -> str:
    pictures = b"".join(_picture(assets, drawing, kind).read_bytes() for kind in SIZES)
    source = f"{RECIPE}{drawing.read_text(encoding='utf-8')}".encode()
    return hashlib.sha256(source + pictures).hexdigest()[:16]


def main() -> None:
    for drawing in stale_drawings(ASSETS):
        try:
            render(ASSETS, drawing)
        except (ValueError, KeyError, ElementTree.ParseError) as error:
            raise SystemExit(f"{drawing.name}: {error}") from None
        print(f"{drawing.stem}: rendered")


if __name__ == "__main__":
    main()
