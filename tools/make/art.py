"""Render assets/svg/<group>/<name>.svg to the pictures that the app loads.

Usage: python -m tools.make.art [group ...]
"""

import argparse
import hashlib
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import imagequant
import numpy as np
import resvg_py
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
RECORD_NAME = "rendered.json"
RECORD_FORMAT = 1
PICTURE_SUFFIXES = (".png", ".jpg")
OVERSAMPLING = 2
JPEG_QUALITY = 88
BLEED_PIXELS = 4
# A palette makes a sprite a third of the size. Its last entries are kept for the invisible pixels.
VISIBLE_COLORS = 240
INVISIBLE_COLORS = 16
DITHERING = 0.5
# Raise this when the rendering changes, so that every picture counts as stale.
RECIPE = 3


def groups(assets: Path) -> list[str]:
    return sorted(folder.name for folder in (assets / "svg").iterdir() if folder.is_dir())


def drawings(assets: Path, group: str) -> list[Path]:
    return sorted((assets / "svg" / group).glob("*.svg"))


def pictures(assets: Path, group: str) -> list[Path]:
    return sorted(path for path in (assets / "pictures" / group).glob("*") if path.suffix in PICTURE_SUFFIXES)


def stale_drawings(assets: Path, group: str) -> list[Path]:
    """The drawings whose picture is missing, altered, or made from an earlier drawing."""
    record = _read_record(assets, group)
    rendered = {picture.stem: picture for picture in pictures(assets, group)}
    return [
        drawing
        for drawing in drawings(assets, group)
        if drawing.stem not in rendered
        or record.get(drawing.stem) != _fingerprint(drawing, rendered[drawing.stem])
    ]


def orphaned_pictures(assets: Path, group: str) -> list[Path]:
    names = {drawing.stem for drawing in drawings(assets, group)}
    return [picture for picture in pictures(assets, group) if picture.stem not in names]


def render_group(assets: Path, group: str) -> list[Path]:
    """Bring one group up to date and return the pictures written."""
    folder = assets / "pictures" / group
    folder.mkdir(parents=True, exist_ok=True)
    record = _read_record(assets, group)
    for orphan in orphaned_pictures(assets, group):
        orphan.unlink()
        record.pop(orphan.stem, None)
    written = []
    try:
        for drawing in stale_drawings(assets, group):
            picture = _save(rasterize(drawing), folder, drawing.stem)
            record[drawing.stem] = _fingerprint(drawing, picture)
            written.append(picture)
    finally:
        text = json.dumps({"format": RECORD_FORMAT, "pictures": record}, indent=1, sort_keys=True)
        (folder / RECORD_NAME).write_text(text + "\n", encoding="utf-8")
    return written


def rasterize(drawing: Path) -> Image.Image:
    """The drawing at its own width and height, with straight alpha."""
    try:
        root = ElementTree.parse(drawing).getroot()
        size = int(root.attrib["width"]), int(root.attrib["height"])
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise ValueError(f"{drawing} must be an SVG with a whole width and height: {error}") from error
    png = resvg_py.svg_to_bytes(svg_path=str(drawing), zoom=OVERSAMPLING, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA").resize(size, Image.Resampling.HAMMING)


def bleed(image: Image.Image) -> Image.Image:
    """Give invisible pixels their neighbors' color, since Kivy blends them in when it scales."""
    pixels = np.array(image)
    colors = pixels[..., :3].astype(np.float32)
    known = pixels[..., 3] > 0
    visible = known.copy()
    for _ in range(BLEED_PIXELS):
        counts = _sum_of_neighbors(known[..., None].astype(np.float32))
        reached = ~known & (counts[..., 0] > 0)
        colors[reached] = _sum_of_neighbors(colors * known[..., None])[reached] / counts[reached]
        known |= reached
    fringe = known & ~visible
    if fringe.any():
        colors[~known] = colors[fringe].mean(axis=0)
    pixels[..., :3] = np.round(colors)
    return Image.fromarray(pixels)


def to_palette(image: Image.Image) -> Image.Image:
    """Reduce to 256 colors. The quantizer merges all invisible pixels, so they are bled afterwards."""
    indices, colors = imagequant.quantize_raw_rgba_bytes(
        image.tobytes(), *image.size, dithering_level=DITHERING, max_colors=VISIBLE_COLORS
    )
    reduced = Image.frombytes("P", image.size, indices)
    reduced.putpalette(colors, "RGBA")
    bled = bleed(reduced.convert("RGBA"))
    edges = bled.convert("RGB").quantize(INVISIBLE_COLORS)
    palette = np.zeros((VISIBLE_COLORS + INVISIBLE_COLORS, 4), np.uint8)
    visible_colors = np.reshape(colors, (-1, 4))[:VISIBLE_COLORS]
    edge_colors = np.reshape(edges.getpalette("RGB") or [], (-1, 3))[:INVISIBLE_COLORS]
    palette[: len(visible_colors)] = visible_colors
    palette[VISIBLE_COLORS : VISIBLE_COLORS + len(edge_colors), :3] = edge_colors
    invisible = np.array(bled.getchannel("A")) == 0
    result = Image.fromarray(np.where(invisible, np.array(edges) + VISIBLE_COLORS, np.array(reduced)))
    result.putpalette(palette.tobytes(), "RGBA")
    return result


def _sum_of_neighbors(values: np.ndarray) -> np.ndarray:
    padded = np.pad(values, ((1, 1), (1, 1), (0, 0)))
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def _save(image: Image.Image, folder: Path, name: str) -> Path:
    for suffix in PICTURE_SUFFIXES:
        (folder / f"{name}{suffix}").unlink(missing_ok=True)
    if np.array(image.getchannel("A")).min() == 255:
        picture = folder / f"{name}.jpg"
        # Full color resolution keeps the edges of red and purple shapes crisp when zoomed.
        image.convert("RGB").save(picture, quality=JPEG_QUALITY, subsampling=0, optimize=True)
    else:
        picture = folder / f"{name}.png"
        # Few colors compress well, but the file is plain RGBA: Kivy leaks each palette PNG that it loads.
        to_palette(image).convert("RGBA").save(picture, optimize=True)
    return picture


def _fingerprint(drawing: Path, picture: Path) -> str:
    # Read as text, so that a checkout with Windows line ends gives the same fingerprint.
    source = f"{RECIPE}{drawing.read_text(encoding='utf-8')}".encode()
    return hashlib.sha256(source + picture.read_bytes()).hexdigest()[:16]


def _read_record(assets: Path, group: str) -> dict[str, str]:
    """Each group has its own record, so that groups can be rendered side by side."""
    try:
        text = (assets / "pictures" / group / RECORD_NAME).read_text(encoding="utf-8")
        return dict(json.loads(text)["pictures"])
    except (FileNotFoundError, KeyError, ValueError):
        return {}


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the drawings that changed.")
    parser.add_argument("groups", nargs="*", help="folders of assets/svg (default: all)")
    known = groups(ASSETS)
    chosen = parser.parse_args().groups or known
    if unknown := sorted(set(chosen) - set(known)):
        parser.error(f"no such group: {', '.join(unknown)} (choose from {', '.join(known)})")
    for group in chosen:
        try:
            print(f"{group}: {len(render_group(ASSETS, group))} rendered")
        except ValueError as error:
            parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
