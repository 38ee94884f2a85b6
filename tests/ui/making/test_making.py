"""On the real stage: what fingers and one switch do, judged by the pixels where it can be."""

import io
import random
import zlib
from contextlib import contextmanager, suppress

import pytest
from PIL import Image

from kidsplay.core.artwork import PAPER, Artwork, Stroke, Stuck
from kidsplay.flow.artworks.pages import PAGES, parts_of
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.host import WentHome
from kidsplay.flow.making.coloring_book import coloring_book
from kidsplay.flow.making.drawing_tools import BIG_BRUSH, THIN_BRUSH, TOOLS
from kidsplay.flow.making.sticker_book import sticker_book
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.palette import COLORS
from tests.flow.making.test_finger_painting import CROSSINGS
from tests.ui.test_layout import check_buttons
from tools.harness.monkey import monkey
from tools.harness.rig import rig


@contextmanager
def opened(folder, book, *commands, **settings):
    async def again_and_again(session):
        guest = session.players.of(None)
        guest.records.save(ALBUM, Album(dict.fromkeys(STICKERS, 1)))
        while True:
            with suppress(WentHome):
                await book(session, guest)

    with rig(folder, opening=again_and_again, **settings) as app:
        app.tap(*commands)
        app.prompt()
        yield app


def artwork(app):
    return app.stage.view.scene.artwork


def at(app, x, y):
    """A place on the paper, in the screen's units."""
    paper = next(node for node in app.stage.root.walk() if (node.width, node.height) == PAPER)
    return paper.bounds().at(x / PAPER[0], y / PAPER[1])


def middle(app, command):
    return app.stage.button(command).bounds().center


def color_at(image, point):
    pixel = image.getpixel(tuple(map(round, point)))
    return min(COLORS, key=lambda name: sum(abs(255 * COLORS[name][n] - pixel[n]) for n in range(3)))


def scan_to(app, *commands):
    for command in commands:
        app.prompt()
        for _ in ("the row", "the button"):
            app.wait_until(lambda: command in [each.command for each in app.stage.focus.group], 70)  # noqa: B023
            alone = app.stage.focus.choice
            app.press_keys("spacebar")
            if alone:
                break


def test_a_touch_fills_the_part_under_it_by_its_shape_and_a_dragged_paint_does_too(tmp_path):
    with opened(tmp_path, coloring_book, "page-castle", "green") as app:
        dome, sky = at(app, 400, 130), at(app, 300, 100)
        app.slide(dome)
        app.slide(middle(app, "blue"), at(app, 150, 600), sky)
        app.wait(1)
        assert dict(artwork(app).fills) == {"top_dome": "green", "top_knob": "green", "sky": "blue"}
        assert [color_at(app.picture(), point) for point in (dome, sky)] == ["green", "blue"]


def test_a_scribble_fills_each_part_that_it_crosses_but_a_trembling_or_grazing_finger_does_not(tmp_path):
    with opened(tmp_path, coloring_book, "page-castle") as app:
        app.slide(at(app, 680, 108), at(app, 680, 128))
        app.slide(at(app, 400, 480), at(app, 400, 590))
        assert dict(artwork(app).fills).keys() == {"cloud", "door"}
        app.tap("blue")
        app.slide(at(app, 60, 520), at(app, 290, 520), at(app, 290, 480))
        app.wait(1)
        assert artwork(app).fills[2:] == tuple((area, "blue") for area in ("grass", "left_tower", "wall"))
        assert color_at(app.picture(), at(app, 170, 530)) == "blue"


def test_a_number_that_hides_its_tiny_part_is_outlined_as_a_part_is(tmp_path):
    with opened(tmp_path, coloring_book, "page-whale") as app:
        x, y, _ = next(part.labels[0] for part in parts_of("whale") if part.name == "left_drop")
        picture = app.picture()
        assert {color_at(picture, at(app, x + side, y)) for side in (-23, 23)} == {"black"}


def test_the_real_paper_mixes_as_the_flow_expects(tmp_path):
    with opened(tmp_path, coloring_book) as app:
        from kidsplay.ui.making.paints import color_of
        from kidsplay.ui.making.paper_buffer import PaperBuffer

        paper = PaperBuffer(0.4)
        for strokes, made in CROSSINGS:
            paper.wipe()
            paper.paint(strokes)
            expected = [round(255 * level) for level in color_of(made)]
            assert paper.fbo.get_pixel_color(160, 136) == pytest.approx(expected, abs=1), strokes

        # A reopened painting is drawn in layers, and must be what the child saw grow stroke by stroke.
        luck = random.Random(1)
        strokes = [
            luck.choice((*TOOLS.values(), BIG_BRUSH)).stroke(luck.choice(("red", "yellow", "blue")), points)
            for x, y in ((luck.randrange(300), luck.randrange(300)) for _ in range(120))
            for points in [((x, y), (x + luck.randrange(60), y + luck.randrange(60)))]
        ]
        pictures = []
        for sittings in ([strokes], [[each] for each in strokes]):
            paper.wipe()
            for sitting in sittings:
                paper.paint(sitting)
            pictures.append(zlib.crc32(paper.fbo.pixels))
        assert pictures[0] == pictures[1]
        assert not app.errors


def test_the_shaders_compile_as_a_tablet_s_opengl_es_2(tmp_path):
    with opened(tmp_path, coloring_book):
        from kivy.graphics.shader import Shader

        from kidsplay.ui.making import stroke_shaders

        es_2 = "#version 100\n"  # a desktop's driver then holds them to that language
        for fragment in (
            stroke_shaders.WET_SHADER,
            stroke_shaders.RECORD_SHADER,
            stroke_shaders.PICTURE_SHADER,
        ):
            assert Shader(es_2 + stroke_shaders.VERTEX_SHADER, es_2 + fragment).success


def test_yellow_over_blue_is_green_under_the_finger_and_each_patch_wears_its_mark(tmp_path):
    def marks():
        nodes = (node for node in app.stage.view.over_paper.walk() if "mark-" in getattr(node, "picture", ""))
        return {node.picture.split("-")[-1]: node.bounds().center for node in nodes}

    with opened(tmp_path, coloring_book, "finger-paint", "blue", color_blind=True) as app:
        app.slide(at(app, 100, 300), at(app, 700, 300))
        app.tap("yellow")
        start, end, crossing = at(app, 400, 100), at(app, 400, 500), at(app, 400, 300)
        app.fingers.touch(start)
        app.fingers.drag(start, end)
        picture = app.picture()
        beside_any_mark = at(app, 400, 314)
        assert [color_at(picture, place) for place in (start, beside_any_mark)] == ["yellow", "green"]
        app.fingers.lift(start, end)
        assert marks().keys() == {"blue", "yellow", "green"}
        assert marks()["green"] == pytest.approx(crossing, abs=12)
        app.tap("eraser")
        app.slide(start, end)
        assert (marks().keys(), color_at(app.picture(), crossing)) == ({"blue"}, "white")
        for size in ((800, 1280), (1024, 768)):
            app.stage.resize(*size)
            app.prompt()
            check_buttons(app, size)


def test_a_paint_is_dragged_into_the_bowl(tmp_path):
    with opened(tmp_path, coloring_book, "page-castle") as app:
        for paint in ("red", "yellow"):
            app.slide(middle(app, paint), middle(app, "bowl"))
        app.wait(5)
        assert (app.stage.view.scene.brush, app.stage.view.scene.mixing) == ("orange", None)


def test_several_fingers_paint_at_once_each_in_the_paint_that_it_began_with(tmp_path):
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        rows = {"red": 100, "blue": 300, "green": 500}
        for paint, y in rows.items():
            app.slide(middle(app, paint))
            app.fingers.touch(at(app, 100, y))
        for x in range(150, 701, 50):
            for y in rows.values():
                app.fingers.drag(at(app, 100, y), at(app, x, y))

        def seen():
            picture = app.picture()
            return [color_at(picture, at(app, 425, y)) for y in (100, 200, 300, 500)]

        assert seen() == ["red", "white", "blue", "green"], "while the fingers are down"
        for y in rows.values():
            app.fingers.lift(at(app, 100, y), at(app, 700, y))
        assert [(each.paint, each.points[-1]) for each in artwork(app).strokes] == [
            (paint, (700, y)) for paint, y in rows.items()
        ]
        assert seen() == ["red", "white", "blue", "green"]
        app.tap("undo")
        assert seen() == ["red", "white", "blue", "white"]


def test_a_finger_that_stays_down_through_a_pause_paints_nothing_more(tmp_path):
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        start = at(app, 100, 100)
        app.fingers.touch(start)
        app.tap("stop", "go")
        app.prompt()
        app.fingers.drag(start, at(app, 400, 400))
        app.fingers.lift(start, at(app, 400, 400))
        assert [stroke.points for stroke in artwork(app).strokes] == [((100, 100),)]


@pytest.mark.parametrize("button", ["next", "home"])
def test_a_line_is_kept_when_another_finger_leaves_the_page(tmp_path, button):
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        app.fingers.touch(at(app, 100, 100))
        app.fingers.drag(at(app, 100, 100), at(app, 600, 300))
        app.tap(button)
        app.wait(1)
        (kept,) = Shelf(app.session.players.of(None).records, PICTURES).page(0, 1).values()
        assert kept.strokes[0].points[-1] == (600, 300)
        assert app.stage.view.scene.screen != "easel"


def test_two_fingers_drag_stickers_in_at_once_and_one_is_moved_and_dragged_off(tmp_path):
    with opened(tmp_path, sticker_book, "make", "land-clouds") as app:
        goals = {
            middle(app, "sticker-kitten"): at(app, 200, 400),
            middle(app, "sticker-swan"): at(app, 600, 400),
        }
        for start in goals:
            app.fingers.touch(start)
        for act in (app.fingers.drag, app.fingers.lift):
            for start, goal in goals.items():
                act(start, goal)
        assert artwork(app).stickers == (Stuck("kitten", (200, 400)), Stuck("swan", (600, 400)))
        app.slide(at(app, 200, 400), at(app, 400, 500))
        app.slide(at(app, 600, 400), middle(app, "count"))
        app.wait(1)
        assert artwork(app).stickers == (Stuck("kitten", (400, 500)),)
        assert [
            color_at(app.picture(), at(app, x, y + 30)) == "black" for x, y in ((400, 500), (200, 400))
        ] == [
            True,
            False,
        ]


def test_one_switch_colors_with_the_sound_off_and_the_ringed_part_shows_itself(tmp_path):
    with opened(tmp_path, coloring_book, one_switch=True, voice_volume=0, color_blind=True) as app:
        scan_to(app, "page-chef", "blue")
        app.prompt()
        command = app.stage.focus.choice.command
        assert command == "part-strawberry", "once a paint is picked, the bare parts come first"
        red, _, blue = app.picture().getpixel(tuple(map(round, middle(app, command))))
        assert 120 < red < blue - 40, "a pale coat of blue"
        scan_to(app, command)
        assert artwork(app).fills == (("strawberry", "blue"),)
        assert "things/mark-blue" in [
            getattr(node, "picture", "") for node in app.stage.button(command).walk()
        ]
        scan_to(app, "next", "finger-paint", "red", "thin-brush", "area-1")
        assert [each.radius for each in artwork(app).strokes] == [THIN_BRUSH.radius]


def test_the_parts_of_every_page_are_full_size_buttons_that_do_not_overlap(tmp_path):
    with opened(tmp_path, coloring_book) as app:
        for name in PAGES:
            app.tap(f"page-{name}")
            app.prompt()
            offered = {choice.command for choice in app.stage.choices}
            assert offered >= {part.command for part in parts_of(name) if not part.small}
            for size in ((1280, 800), (800, 1280)):  # where the paper is smallest
                app.stage.resize(*size)
                check_buttons(app, (name, size))
                buttons = app.stage.buttons()
                around = Box.around_all([buttons[part.command].bounds() for part in parts_of(name)])
                assert app.stage.viewport.frame.content.inset(-GAP).contains(around), "also those that wait"
            app.tap("next")


def test_a_saved_file_is_a_png_of_the_picture_the_right_way_up(tmp_path):
    with opened(tmp_path, coloring_book) as app:
        for made, point, color in (
            (Artwork("castle", fills=(("top_dome", "red"),)), (600, 190), "red"),
            (Artwork(strokes=(Stroke("green", ((100, 100), (200, 100))),)), (225, 150), "green"),
            (Artwork(land="clouds", stickers=(Stuck("kitten", (200, 480)),)), (300, 765), "black"),
        ):
            image = Image.open(io.BytesIO(app.stage.photograph(made)))
            assert (image.format, image.size, image.getextrema()[3]) == ("PNG", (1200, 960), (255, 255))
            assert color_at(image, point) == color


@pytest.mark.parametrize(
    ("book", "screens"), [(coloring_book, {"coloring", "easel"}), (sticker_book, {"lands", "sticker-scene"})]
)
def test_random_taps_drags_keys_and_words_break_nothing(tmp_path, book, screens):
    with opened(tmp_path, book, color_blind=True) as app:
        assert screens <= monkey(app, 700, seed=2).keys()


def test_a_saved_file_has_round_dabs_and_corners_and_every_stroke_of_a_full_painting_in_order(tmp_path):
    corner = Stroke("green", ((100, 100), (200, 100), (200, 200)))
    long = Stroke("black", tuple((300 + step % 400, 600) for step in range(1000)))
    over = Stroke("red", ((400, 600),))
    made = Artwork(strokes=(corner, Stroke("blue", ((400, 300),)), *[long] * 12, over))
    expected = {
        (210, 90): "green",
        (215, 85): "white",
        (86, 100): "green",
        (200, 214): "green",
        (150, 150): "white",
        (410, 310): "blue",
        (415, 315): "white",
        (300, 250): "white",
        (500, 600): "black",
        (400, 600): "red",
    }
    with opened(tmp_path, coloring_book) as app:
        image = Image.open(io.BytesIO(app.stage.photograph(made)))
    assert {(x, y): color_at(image, (x * 1.5, y * 1.5)) for x, y in expected} == expected


@pytest.mark.own_textures
def test_paintings_on_the_easel_and_the_shelf_outlast_the_gl_context(tmp_path):
    with opened(tmp_path, coloring_book) as app:
        from kivy.graphics.context import get_context

        def seen(places):
            get_context().reload()
            app.wait(1)
            picture = app.picture()
            return [color_at(picture, place) for place in places]

        for paint, made in (("red", "orange"), ("blue", "green")):
            app.tap("finger-paint", "yellow")
            app.slide(at(app, 400, 200), at(app, 400, 400))
            app.tap(paint)
            app.slide(at(app, 100, 320), at(app, 700, 320))
            wet = at(app, 400, 100)
            app.fingers.touch(wet)
            assert seen([at(app, 400, 320), wet, at(app, 400, 500)]) == [made, paint, "white"]
            app.tap("next")
        app.tap("shelf")
        app.prompt()
        assert seen([middle(app, each.command) for each in app.stage.choices[:2]]) == ["green", "orange"]
