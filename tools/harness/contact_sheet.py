"""One picture of every screen and key moment: `python -m tools.harness.contact_sheet sheet.jpg`."""

import argparse
import math
from pathlib import Path

from PIL import Image, ImageDraw

from tools.harness.rig import scratch_rig
from tools.harness.tour import WALKS

LABEL_HEIGHT = 24


def photograph(walks: list[str], size: str) -> list[tuple[str, Image.Image]]:
    pictures: list[tuple[str, Image.Image]] = []
    for name in walks:
        walk = WALKS[name]
        with scratch_rig("--seed", "1", "--size", size, *walk.arguments) as app:
            pictures += [(moment, app.picture()) for moment in walk.moments(app)]
    return pictures


def sheet_of(pictures: list[tuple[str, Image.Image]], columns: int, width: int) -> Image.Image:
    height = width * pictures[0][1].height // pictures[0][1].width
    across, down = width + 8, height + LABEL_HEIGHT
    sheet = Image.new("RGB", (columns * across, math.ceil(len(pictures) / columns) * down), "white")
    for index, (name, picture) in enumerate(pictures):
        x, y = index % columns * across, index // columns * down
        ImageDraw.Draw(sheet).text((x + 4, y + 4), name, fill="black", font_size=15)
        sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (x + 4, y + LABEL_HEIGHT))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--only", nargs="+", choices=WALKS, default=list(WALKS), metavar="WALK")
    parser.add_argument("--size", default="1280x800", help="of the window")
    parser.add_argument("--columns", type=int, default=5)
    parser.add_argument("--width", type=int, default=640, help="of each picture on the sheet")
    args = parser.parse_args()
    sheet_of(photograph(args.only, args.size), args.columns, args.width).save(args.file)


if __name__ == "__main__":
    main()
