"""The palette as color-blind children see it, and the contrast of captions and controls."""

import math
from itertools import combinations

import pytest
from PIL import Image

from kidsplay.games.candy_land import board
from kidsplay.resources import ASSETS
from kidsplay.ui.kit.palette import COLORS, CREAM, INK

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # scaled to white


def linear(color):
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color[:3]]


def times(matrix, color):
    return [min(1, max(0, sum(a * b for a, b in zip(row, color, strict=True)))) for row in matrix]


def lab(color, sight):
    x, y, z = (max(part, 0.009) ** (1 / 3) for part in times(TO_XYZ, times(sight, linear(color))))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(one, other):
    dark, light = sorted(times(TO_XYZ, linear(color))[1] for color in (one, other))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_path_colors_stay_apart(sight):
    """Ten is about four times the least difference that can be seen. The shape marks do the rest."""
    for one, other in combinations(board.COLORS, 2):
        assert math.dist(lab(COLORS[one], SIGHTS[sight]), lab(COLORS[other], SIGHTS[sight])) > 10, (
            one,
            other,
        )


def test_captions_have_contrast():
    assert contrast(INK, CREAM) >= 4.5


@pytest.mark.parametrize("color", ["green", "blue", "orange", "purple", "pink", "cream"])
def test_a_buttons_rim_has_contrast(color):
    picture = Image.open(ASSETS / "pictures" / "ui" / f"button-{color}.png").convert("RGBA")
    edge = (picture.getpixel((x, picture.height // 2)) for x in range(picture.width // 10))
    assert max(contrast([part / 255 for part in pixel], CREAM) for pixel in edge if pixel[3] > 240) >= 3
