"""Names on real Kivy. A missing letter is drawn as a box, and all boxes look alike."""

from pathlib import Path

import pytest

from kidsplay.ui.kit.font_files import has_letters
from tools.harness.rig import rig


@pytest.fixture(scope="module")
def fonts(tmp_path_factory):
    with rig(tmp_path_factory.mktemp("data")):
        from kidsplay.ui.kit import fonts

        yield fonts


def pixels(fonts, text):
    label = fonts.Label(text=text, font_name=fonts.ROUNDED, font_size=40)
    label.refresh()
    label.texture.bind()
    return label.texture.pixels


def test_letters_that_no_font_has_look_alike(fonts):
    assert pixels(fonts, "\U0010fff0") == pixels(fonts, "\U0010fff1")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Zoë", "Zoé"),
        ("Nguyễn", "Nguyện"),
        ("Даша", "Саша"),
        ("مريم", "كريم"),
        ("小明", "小红"),
        ("Remove 小明?", "Remove 小红?"),
        ("Remove 小明?", "Remote 小明?"),
        ("Li小明", "Lu小明"),
        ("[x]Sam", "[y]Sam"),
    ],
)
def test_names_that_differ_in_one_letter_look_different(fonts, one, other):
    assert pixels(fonts, one) != pixels(fonts, other), "Chinese needs a font such as fonts-droid-fallback"


def test_western_names_keep_the_rounded_font(fonts):
    assert fonts.runs("D'Andre and Zoë") == [(fonts.ROUNDED, "D'Andre and Zoë")]


def test_a_broken_font_file_has_no_letters(fonts, tmp_path):
    (tmp_path / "broken.ttf").write_bytes(Path(fonts.ROUNDED).read_bytes()[:300])
    assert not has_letters(str(tmp_path / "broken.ttf"), "a")
