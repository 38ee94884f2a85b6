from itertools import combinations

import pytest

from kidsplay.core.artwork import Artwork, Stroke
from kidsplay.core.beats import PointAt
from kidsplay.core.choices import Answer
from kidsplay.flow.artworks.pages import BY_NUMBER, PAGES, numbers_of, parts_of
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.lessons.menu import learn
from kidsplay.flow.making.coloring import Coloring
from kidsplay.flow.making.finger_painting import MOST_POINTS
from kidsplay.flow.making.painting import PAINTS
from kidsplay.flow.making.scenes import Celebrate, Pour, Scribble, Sweep
from kidsplay.flow.making.work import Work
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.paints import BLENDS, mixed
from kidsplay.teaching.skills import numeral_skill
from tests.fakes import pack
from tests.flow.making.studio import Studio
from tests.storage.conftest import put_raw

SCRIBBLE = Scribble(Stroke("red", tuple((x, 100) for x in range(100))))


def sweep(page, *names):
    return Sweep(tuple(part for part in parts_of(page) if part.name in names))


def test_a_spoken_paint_colors_the_touched_part_and_is_named():
    studio = Studio().color("page-castle")
    studio.say("purple")
    assert studio.reply() == ["Purple!"]
    studio.tap("part-door")
    assert "purple" in studio.reply()[0].lower()
    assert studio.fills == {"door": "purple"}
    assert studio.kept() == [studio.artwork], "saved at once"


def test_undo_by_touch_and_voice_goes_back_to_a_blank_page_that_is_not_kept():
    studio = Studio().color("page-castle", "part-door", "blue", "part-door", "undo")
    assert studio.fills == {"door": "red"}
    studio.wait(2)  # or the word would belong to the tap
    studio.say("undo")
    assert (studio.fills, studio.kept()) == ({}, [])
    studio.tap("undo")
    assert studio.reply() == ["There's nothing to take back."]


def test_quick_touches_are_all_taken_but_not_one_that_was_meant_for_the_screen_before():
    studio = Studio().color("page-castle")
    studio.stage.scene.hand_in(Answer("part-sky", "touch"))
    studio.do(*(Answer(command, "touch") for command in ("part-door", "green", "part-grass")))
    assert studio.fills == {"door": "red", "grass": "green"}


@pytest.mark.parametrize(
    ("paints", "made", "news"),
    [
        (("blue", "red"), "purple", "Red and blue make purple!"),
        (("green", "blue"), "turquoise", "Turquoise!"),
    ],
)
def test_two_paints_mix_in_the_bowl_which_keeps_the_new_one(paints, made, news):
    studio = Studio().color("page-castle")
    studio.say("mix")
    for paint in (paints[0], *paints):
        studio.say(paint)
    assert studio.reply()[-1] == news
    studio.tap("part-sky", "black", "bowl", "part-door", "bowl")
    assert studio.fills == {"sky": made, "door": made}
    studio.tap("part-door", "yellow", "bowl", "red", "white", "part-sky")
    assert studio.fills["sky"] == "pink"


def test_a_paint_that_is_dragged_into_the_bowl_begins_a_mix_and_undo_gives_it_up():
    studio = Studio().color("page-castle", "part-sky")
    studio.do(Pour("white"))
    assert studio.stage.scene.mixing == ("white",)
    studio.tap("undo")
    assert (studio.stage.scene.mixing, studio.fills) == (None, {"sky": "red"})


def test_every_blend_can_be_mixed_and_named():
    made = {mixed(*pair) for pair in combinations(PAINTS, 2)}
    assert made - set(PAINTS) == set(BLENDS) == set(pack().vocabularies["blend"])


def test_a_finished_page_is_celebrated_once():
    parts = [part.command for part in parts_of("chef")]
    studio = Studio().color("page-chef")
    studio.do(*(Answer(part, "touch") for part in parts))
    assert studio.reply()[-1] == "You colored every part!"
    studio.do(Answer("blue", "touch"), Answer(parts[0], "touch"), sweep("chef", "sun"))
    studio.listen()
    assert studio.stage.cues.count(Celebrate()) == 1


def test_a_scribble_is_taken_back_as_a_whole_even_if_its_first_touch_changed_nothing():
    studio = Studio().color("page-castle", "part-door")
    for first in ("part-door", "part-grass"):
        studio.do(Answer(first, "touch"), sweep("castle", "wall"), sweep("castle", "arch", "heart"))
        assert studio.fills.keys() >= {"wall", "arch", "stripes", "heart"}
        studio.tap("undo")
        assert studio.fills == {"door": "red"}


def test_a_scribble_by_number_fills_only_the_parts_of_its_paint_and_is_no_miss():
    studio = Studio().color("page-snail", "part-swirl_2")
    studio.do(sweep("snail", "swirl_3", "swirl_4", "sky"))
    assert (studio.fills, studio.reply()) == ({"swirl_2": "red", "swirl_4": "red"}, [])


@pytest.mark.parametrize("page", [page for page in PAGES if page not in BY_NUMBER])
def test_the_ring_reaches_every_part_however_small_and_again_once_all_are_colored(page):
    coloring = Coloring(Work(Shelf(Studio(guest=True).learner.records, PICTURES), Artwork(page)))
    for paint in ("red", "blue"):
        coloring.dip(paint)
        for _ in parts_of(page):
            coloring.react(Answer(coloring.choices(scanning=False)[0].command, "key"))
        assert dict(coloring.work.artwork.fills) == {a: paint for part in parts_of(page) for a in part.areas}


def test_paint_by_number_helps_in_three_steps():
    studio = Studio().color("page-snail", "part-body")
    assert studio.reply() == ["This part needs the paint with three dots."]
    studio.tap("part-body")
    assert studio.reply()[-1] == "Here it is."
    assert (studio.stage.cues[-1], studio.fills) == (PointAt("yellow"), {})
    studio.tap("part-body")
    assert studio.fills == {"body": "yellow"}


def test_paint_by_number_shows_the_numerals_that_the_child_knows_and_takes_a_spoken_number():
    studio = Studio()
    studio.learner.note([Attempt(numeral_skill(2), True, 1 / 6)] * 3)
    studio.color("page-snail", "part-sky")
    assert studio.stage.scene.numerals == {2}
    assert studio.reply() == ["This part needs paint number two."]
    studio.say("two")
    studio.tap("part-sky")
    assert studio.fills == {"sky": "blue"}


@pytest.mark.parametrize("page", BY_NUMBER)
def test_every_part_of_a_numbered_page_has_its_paint_on_the_tray(page):
    studio = Studio().color(f"page-{page}")
    for part in parts_of(page):
        studio.do(Answer(part.color, "touch"), Answer(part.command, "touch"))
    assert studio.reply()[-1] == "Every part has its paint!"
    assert list(studio.stage.scene.paints) == list(numbers_of(page))


def test_drawing_neither_cuts_the_narrator_short_nor_counts_as_silence():
    studio = Studio().color("finger-paint", "blue")
    for _ in range(30):
        studio.do(SCRIBBLE)
        studio.wait(2)
    assert studio.said[-1] == "Blue!"
    assert len(studio.kept()[0].strokes) == 30


def test_a_page_that_is_painted_full_is_kept_and_a_fresh_one_follows():
    studio = Studio().color("finger-paint")
    studio.do(*[SCRIBBLE] * (MOST_POINTS // 100))
    studio.do(SCRIBBLE)
    assert any("full" in said for said in studio.said)
    assert [len(artwork.strokes) for artwork in studio.kept()] == [1, MOST_POINTS // 100]


def test_left_alone_the_narrator_hints_three_times_and_then_waits():
    studio = Studio().color("page-castle")
    studio.listen()
    before = len(studio.said)
    studio.wait(600)
    assert (len(studio.said) - before, studio.stage.mood, studio.screen) == (3, "resting", "easel")


def test_a_pause_brings_back_the_picture_the_brush_and_undo():
    studio = Studio().color("page-castle", "green", "part-grass")
    before = studio.stage.scene
    studio.tap("stop")
    before.hand_in(Answer("part-sky", "touch"))
    studio.tap("go")
    assert studio.stage.scene == before
    studio.tap("undo")
    assert studio.fills == {}


def test_the_play_time_ends_a_painting_which_is_kept():
    studio = Studio(play_minutes=1).color("finger-paint")
    studio.prompt()
    put_raw(studio.store, "playtime", {"format": 1, "day": studio.clock.day, "seconds": 60})
    studio.do(SCRIBBLE)
    assert studio.task.finished
    assert len(studio.kept()) == 1


def test_busy_fingers_do_not_cut_the_warning_about_time_short():
    studio = Studio(guest=True, play_minutes=2)
    counting = studio.start(studio.session.playtime.count()).task
    studio.color("page-castle")
    studio.wait(15.5)
    studio.do(Answer("part-sky", "touch"))
    warned = len(studio.said)
    studio.stage.scene.hand_in(Answer("part-door", "touch"))
    studio.wait(1)
    counting.cancel()
    assert studio.session.playtime.over
    assert (len(studio.said), len(studio.fills)) == (warned, 2)


def test_free_plays_brush_opens_the_coloring_book_even_after_a_color_was_explained():
    studio = Studio()
    studio.start(learn(studio.session, "free-play", studio.session.players.of(studio.child))).tap("red")
    studio.listen()
    studio.tap("coloring")
    assert studio.screen == "coloring"
