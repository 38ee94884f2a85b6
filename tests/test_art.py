import json
import math
import shutil
from itertools import combinations, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor

from kidsplay.games.candy_land import board as rules
from tools.make import art
from tools.make.art import ASSETS

LAYOUT = json.loads((ASSETS / "layouts/candy-land.json").read_text())
PALETTE = json.loads((ASSETS / "palette.json").read_text())
PATH_COLORS = ["red", "orange", "yellow", "green", "blue", "purple"]
DOT = """<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
<circle cx="16" cy="16" r="{}" fill="red"/></svg>"""


def draw_dot(assets, radius):
    drawing = assets / "svg/dots/dot.svg"
    drawing.parent.mkdir(parents=True, exist_ok=True)
    drawing.write_text(DOT.format(radius))
    return drawing


def drawn_spaces():
    board = ElementTree.parse(ASSETS / "svg/candy/board.svg")
    return [board.find(f".//*[@id='space-{number}']").attrib for number in range(len(LAYOUT["spaces"]))]


def luminance(color):
    channels = np.array(color[:3]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("group", art.groups(ASSETS))
def test_every_drawing_has_a_current_picture(group):
    advice = f"run: python -m tools.make.art {group}"
    assert art.stale_drawings(ASSETS, group) == [], advice
    assert art.orphaned_pictures(ASSETS, group) == [], advice


def test_the_pictures_stay_small():
    assert sum(path.stat().st_size for path in (ASSETS / "pictures").glob("*/*")) < 17_000_000


def test_no_picture_is_a_palette_png_which_kivy_would_leak():
    modes = set()
    for path in ASSETS.glob("pictures/*/*.png"):
        with Image.open(path) as picture:
            modes.add(picture.mode)
    assert modes == {"RGBA"}


def test_no_drawing_has_text():
    assert [path for path in ASSETS.glob("svg/*/*.svg") if "<text" in path.read_text("utf-8")] == []


def test_only_changed_or_missing_pictures_are_rendered(tmp_path):
    draw_dot(tmp_path, 8)
    [picture] = art.render_group(tmp_path, "dots")
    assert art.render_group(tmp_path, "dots") == []
    draw_dot(tmp_path, 9)
    assert art.render_group(tmp_path, "dots") == [picture]
    picture.unlink()
    assert art.render_group(tmp_path, "dots") == [picture]


def test_a_drawing_that_fills_its_canvas_becomes_a_jpeg(tmp_path):
    draw_dot(tmp_path, 8)
    art.render_group(tmp_path, "dots")
    draw_dot(tmp_path, 99)
    art.render_group(tmp_path, "dots")
    assert [picture.name for picture in art.pictures(tmp_path, "dots")] == ["dot.jpg"]


def test_a_picture_goes_with_its_drawing(tmp_path):
    drawing = draw_dot(tmp_path, 8)
    art.render_group(tmp_path, "dots")
    shutil.move(drawing, drawing.with_stem("spot"))
    art.render_group(tmp_path, "dots")
    assert [picture.name for picture in art.pictures(tmp_path, "dots")] == ["spot.png"]


def test_invisible_pixels_take_the_edge_color(tmp_path):
    draw_dot(tmp_path, 8)
    [picture] = art.render_group(tmp_path, "dots")
    pixels = np.array(Image.open(picture).convert("RGBA"))
    assert pixels[0, 0, 3] == 0
    assert np.abs(pixels[..., :3] - np.array([255, 0, 0])).max() < 8


def test_a_broken_drawing_is_named(tmp_path):
    draw_dot(tmp_path, 8).write_text("<svg")
    with pytest.raises(ValueError, match=r"dot\.svg"):
        art.render_group(tmp_path, "dots")


def test_the_drawn_board_is_the_board_of_the_rules():
    spaces = drawn_spaces()
    assert tuple(space["data-kind"] for space in spaces) == rules.SPACES
    assert {number for number, space in enumerate(spaces) if "data-licorice" in space} == rules.LICORICE


def test_each_bridge_joins_the_ends_of_its_shortcut():
    spaces = LAYOUT["spaces"]
    ends = {int(start): (points[0], points[-1]) for start, points in LAYOUT["shortcuts"].items()}
    assert ends == {start: (spaces[start], spaces[end]) for start, end in rules.SHORTCUTS.items()}


def test_every_card_and_pawn_has_its_pictures():
    poses = ["", "-blink", "-cheer", "-oops", "-face", "-face-blink"]
    names = [f"candy/card-{card}" for card in rules.DECK]
    names += [f"pawns/{pawn}{pose}" for pawn in rules.PAWNS for pose in poses]
    assert [name for name in names if not (ASSETS / f"pictures/{name}.png").exists()] == []


def test_the_layout_marks_where_each_space_is_drawn():
    assert [[int(part) for part in space["data-at"].split()] for space in drawn_spaces()] == LAYOUT["spaces"]


def test_the_picture_shows_each_space_in_its_color():
    board = np.array(Image.open(ASSETS / "pictures/candy/board.jpg")).astype(int)
    reach = LAYOUT["space_size"] // 3
    for number, (space, (x, y)) in enumerate(zip(drawn_spaces(), LAYOUT["spaces"], strict=True)):
        if space["data-kind"] in PATH_COLORS:
            patch = board[y - reach : y + reach, x - reach : x + reach]
            areas = {
                name: (np.abs(patch - ImageColor.getrgb(PALETTE[name])).max(axis=2) < 30).sum()
                for name in PATH_COLORS
            }
            assert max(areas, key=areas.get) == space["data-kind"], number


def test_spaces_form_one_road_and_do_not_overlap():
    spaces, size = LAYOUT["spaces"], LAYOUT["space_size"]
    assert min(math.dist(*pair) for pair in combinations(spaces, 2)) >= 80
    assert max(math.dist(*pair) for pair in pairwise(spaces[1:])) < 1.5 * size


def test_scenery_covers_no_space():
    for scenery in LAYOUT["scenery"]:
        assert (ASSETS / f"pictures/{scenery['picture']}.png").exists()
        nearest = min(math.dist(scenery["at"], space) for space in LAYOUT["spaces"])
        assert nearest >= (scenery["size"] + LAYOUT["space_size"]) / 2, scenery


@pytest.mark.parametrize(
    "button", sorted(ASSETS.glob("pictures/ui/button-*.png")), ids=lambda path: path.stem
)
def test_a_button_rim_stands_out_from_the_scenery(button):
    row = np.array(Image.open(button).convert("RGBA"))[192]
    rim = row[row[:, 3] > 250][1]
    backdrop = Image.open(ASSETS / "pictures/home/backdrop.jpg").resize((1, 1)).getpixel((0, 0))
    assert (luminance(backdrop) + 0.05) / (luminance(rim) + 0.05) >= 3
