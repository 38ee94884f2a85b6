import shutil

import pytest

from kidsplay.flow.artworks.pages import PAGES, page
from kidsplay.resources import ASSETS
from tools.make import coloring


def test_every_page_is_drawn_and_rendered():
    assert {drawing.stem for drawing in coloring.drawings(ASSETS)} == set(PAGES)
    assert coloring.stale_drawings(ASSETS) == [], "run: python -m tools.make.coloring"


def test_a_changed_drawing_or_a_missing_picture_is_stale(tmp_path):
    for folder in ("coloring", "pictures/coloring"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    with (tmp_path / "coloring/chef.svg").open("a") as drawing:
        drawing.write(" ")
    (tmp_path / "pictures/coloring/whale-shade.png").unlink()
    assert [drawing.stem for drawing in coloring.stale_drawings(tmp_path)] == ["chef", "whale"]


@pytest.mark.parametrize("name", PAGES)
def test_each_part_lies_under_its_button_and_its_labels(name):
    for part in page(name).parts:
        assert part.labels
        assert {page(name).part_at(at[:2]) for at in (part.button, *part.labels)} == {part}
