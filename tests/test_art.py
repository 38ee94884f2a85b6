import math
import shutil
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from kidsplay.games.candy_land import board as rules
from tools.make import art
from tools.make.art import ASSETS

DOT = """<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32">
<circle cx="16" cy="16" r="{}" fill="red"/></svg>"""


def draw_dot(assets, radius):
    drawing = assets / "svg/dots/dot.svg"
    drawing.parent.mkdir(parents=True, exist_ok=True)
    drawing.write_text(DOT.format(radius))
    return drawing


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
    assert sum(path.stat().st_size for path in (ASSETS / "pictures").glob("*/*")) < 23_000_000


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


def test_every_card_and_pawn_has_its_pictures():
    poses = ["", "-blink", "-cheer", "-oops", "-face", "-face-blink"]
    names = [f"candy/card-{card}" for card in rules.DECK]
    names += [f"pawns/{pawn}{pose}" for pawn in rules.PAWNS for pose in poses]
    assert [name for name in names if not (ASSETS / f"pictures/{name}.png").exists()] == []


def test_the_pawns_differ_in_lightness_or_in_blue_and_yellow_which_a_color_blind_child_sees():
    looks = []
    for pawn in rules.PAWNS:
        pixels = np.array(Image.open(ASSETS / f"pictures/pawns/{pawn}.png"))
        red, green, blue = pixels[pixels[..., 3] == 255][:, :3].mean(axis=0)
        looks.append((0.3 * red + 0.7 * green, blue))
    assert min(math.dist(*pair) for pair in combinations(looks, 2)) > 40


@pytest.mark.parametrize(
    "button", sorted(ASSETS.glob("pictures/ui/button-*.png")), ids=lambda path: path.stem
)
def test_a_button_rim_stands_out_from_the_scenery(button):
    row = np.array(Image.open(button).convert("RGBA"))[192]
    rim = row[row[:, 3] > 250][1]
    backdrop = Image.open(ASSETS / "pictures/home/backdrop.jpg").resize((1, 1)).getpixel((0, 0))
    assert (luminance(backdrop) + 0.05) / (luminance(rim) + 0.05) >= 3
