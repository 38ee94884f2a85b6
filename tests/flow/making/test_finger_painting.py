import pytest

from kidsplay.core.artwork import NO_PAINT, Artwork, Stroke
from kidsplay.flow.artworks import shelf
from kidsplay.flow.artworks.shelf import PICTURES, Kept, Shelf
from kidsplay.flow.making.drawing_tools import BIG_BRUSH, ERASER, THIN_BRUSH
from kidsplay.flow.making.paint_map import PaintMap, bit_of
from kidsplay.flow.making.scenes import AREAS, Scribble
from kidsplay.teaching.paints import MIXES
from tests.flow.making.studio import Studio

ACROSS, DOWN = ((100, 300), (700, 300)), ((400, 100), (400, 500))


def wet(*paints):
    return tuple(BIG_BRUSH.stroke(paint, (ACROSS, DOWN)[at % 2]) for at, paint in enumerate(paints))


# Strokes that all pass through (400, 300), and what shows there. The real paper is tested with them too.
CROSSINGS = [
    *((wet(*pair), made) for made, taught in MIXES.items() for pair in (taught, taught[::-1])),
    (wet("blue", "yellow", "yellow"), "green"),
    (wet("blue", "yellow", "red"), "brown"),
    (wet("yellow", "black"), "black"),
    (wet("cream", "black"), "black"),
    (wet("black", "red"), "dark_red"),
    (wet("light_blue", "yellow"), "green"),
    (wet("blue", "light_blue"), "light_blue"),
    ((*wet("blue"), THIN_BRUSH.stroke("yellow", DOWN)), "green"),
    ((*wet("blue"), ERASER.stroke("red", DOWN)), NO_PAINT),
    ((*wet("blue"), ERASER.stroke("red", DOWN), *wet("yellow")), "yellow"),
    ((*wet("blue", "yellow"), ERASER.stroke("red", DOWN), *wet("yellow")), "yellow"),
    ((Stroke("blue", ACROSS), Stroke("yellow", DOWN)), "yellow"),  # as release 0.2.0 stored them
    ((Stroke("blue", ACROSS), Stroke("yellow", DOWN), *wet("yellow")), "yellow"),
    ((Stroke("blue", ACROSS), *wet("yellow")), "green"),
]


def test_paints_mix_where_they_cross_as_the_lesson_teaches():
    paper = PaintMap()
    for strokes, made in CROSSINGS:
        paper.follow(strokes)
        there = [paint for paint, cells in paper.shown.items() if cells >> bit_of(400, 300) & 1]
        assert (there or [NO_PAINT]) == [made], strokes


def test_a_mix_is_told_once_and_only_where_the_paints_meet():
    studio = Studio().color("finger-paint")
    apart, beside = ((100, 50), (700, 50)), ((200, 100), (200, 500))
    replies = []
    for paint, points in (("blue", ACROSS), ("yellow", apart), ("yellow", DOWN), ("yellow", beside)):
        studio.do(Scribble(BIG_BRUSH.stroke(paint, points)))
        replies.append(studio.reply())
    assert replies == [[], [], ["Yellow and blue make green!"], []]


@pytest.mark.parametrize(("language", "name"), [("en", "The thin brush!"), ("es", "¡El pincel delgado!")])
def test_tools_are_picked_by_voice_and_a_paint_brings_back_the_last_brush(language, name):
    studio = Studio(language=language).color("finger-paint")
    studio.say("thin_brush")
    assert studio.reply() == [name]
    studio.say("eraser")
    assert studio.stage.scene.tool == ERASER
    studio.say("blue")
    studio.tap("area-1")
    assert [(each.paint, each.radius) for each in studio.artwork.strokes] == [("blue", THIN_BRUSH.radius)]


def test_a_key_rubs_out_whole_areas_and_clean_paper_is_not_kept():
    studio = Studio().color("finger-paint")
    rows = (((0, y), (800, y)) for y in range(0, 641, 20))
    studio.do(Scribble(BIG_BRUSH.stroke("red", sum(rows, ()))))
    *most, last = AREAS
    studio.tap("eraser", *most)
    assert len(studio.kept()) == 1
    studio.tap(last)
    assert (studio.artwork.strokes, studio.kept()) == ((), [])
    studio.tap("undo")
    assert len(studio.kept()[0].strokes) == len(AREAS)


@pytest.mark.parametrize("room_for_another", [True, False])
def test_a_painting_from_the_shelf_is_not_lost_to_a_new_one_on_its_rubbed_out_paper(
    monkeypatch, room_for_another
):
    monkeypatch.setattr(shelf, "MOST_WORKS", 1 + room_for_another)
    studio, old = Studio(), Artwork(strokes=(Stroke("red", ACROSS),))
    Shelf(studio.learner.records, PICTURES).add("a", Kept(old))
    studio.color("shelf", "work-0")
    rub, new = ERASER.stroke("red", ACROSS), BIG_BRUSH.stroke("blue", DOWN)
    studio.do(Scribble(rub))
    studio.tap("undo")
    assert studio.kept() == [old]
    studio.do(Scribble(rub), Scribble(new))
    assert studio.kept() == [Artwork(strokes=(new,)), old][: 1 + room_for_another]
    studio.tap("undo", "undo")
    assert studio.kept() == [old]
