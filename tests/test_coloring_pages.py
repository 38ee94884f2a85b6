import shutil
from itertools import combinations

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
        assert {page(name).part_meant(at[:2]) for at in (part.button, *part.labels)} == {part}
    assert not any(a.crowds(b) for a, b in combinations(page(name).parts, 2) if not (a.small or b.small))


@pytest.mark.parametrize(
    ("name", "things"),
    [
        ("castle", {"icing": (400, 345), "cloud": (680, 80), "sun": (94, 94), "gumdrop_2": (260, 585)}),
        ("bear", {"cloud": (120, 530), "muzzle": (430, 305), "left_ear": (298, 158)}),
        ("chef", {"grass": (230, 620), "leaves": (684, 442), "strawberry": (684, 520), "cherry": (118, 348)}),
        ("cowboy", {"rock": (700, 530), "star": (400, 146), "hat": (400, 80), "belt": (330, 505)}),
        ("crown", {"balloon": (664, 190), "left_jewel": (328, 150), "grass": (60, 600), "leaf": (135, 529)}),
        ("wizard", {"wand": (690, 290), "hem": (400, 602), "face": (400, 250), "left_hand": (256, 474)}),
        ("gingerbread_house", {"sun": (96, 96), "lollipop": (82, 520), "heart": (400, 287)}),
        ("snail", {"left_feeler": (120, 64), "shell": (664, 299), "left_spot": (130, 584)}),
    ],
)
def test_each_thing_is_a_part_of_its_own(name, things):
    assert [part.name for part in page(name).parts_at(things.values())] == list(things)


def test_a_drawing_is_refused_if_a_part_is_several_things(tmp_path):
    """Every page has been rendered, so none has such a part."""
    drawing = tmp_path / "dots.svg"
    circles = "".join(
        f'<circle cx="{x}" cy="{y}" r="10" data-part="{part}" data-color="red"/>'
        for part, x, y in (("snowman", 20, 20), ("snowman", 20, 35), ("sun", 60, 20), ("sun", 60, 50))
    )
    drawing.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="80" height="64">{circles}</svg>')
    with pytest.raises(ValueError, match=r"do not touch: sun$"):
        coloring.render(tmp_path, drawing)


def test_a_touch_that_just_misses_a_small_part_is_meant_for_it():
    house = page("gingerbread_house")
    assert house.parts_at([(474, 145)])[0].name == "roof"
    assert [house.part_meant(at).name for at in ((474, 145), (450, 130))] == ["candy_4", "roof"]
