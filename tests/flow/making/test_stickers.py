import pytest

from kidsplay.core.artwork import Stuck
from kidsplay.flow.artworks.shelf import MOST_STICKERS, SCENES
from kidsplay.flow.making.scenes import Drop, Poke, ShowColor, Tag
from kidsplay.flow.making.sticker_book import stick_in
from kidsplay.resources import ASSETS
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from tests.fakes import pack
from tests.flow.making.studio import Studio

CRAB, FOX = Stuck("crab", (100, 100)), Stuck("fox", (400, 300))


@pytest.fixture
def studio():
    return Studio().stick(("crab", "fox", "cherry", "rainbow"), "make", "land-clouds")


def on_offer(studio):
    return {command.removeprefix("sticker-") for command in studio.commands if command.startswith("sticker-")}


def test_every_sticker_has_a_picture_and_a_name():
    assert set(STICKERS) == set(pack().vocabularies["sticker"])
    assert set(STICKERS) == {path.stem for path in ASSETS.glob("pictures/stickers/*.png")}


@pytest.mark.parametrize(("way", "pages"), [((), 3), (("make", "land-clouds"), 6)])
def test_all_stickers_are_found_by_turning_the_pages_of_the_book_and_of_the_tray(way, pages):
    studio, seen = Studio().stick(STICKERS, *way), set()
    for _ in range(pages):
        seen |= on_offer(studio)
        studio.say("turn_page")
        studio.wait(3)  # or the next would be a repeat
    assert seen == set(STICKERS)


def test_a_new_sticker_opens_the_book_at_its_page_and_left_alone_it_closes():
    studio = Studio()
    studio.learner.records.save(ALBUM, Album(dict.fromkeys(STICKERS[:20], 1)))
    studio.start(stick_in(studio.session, studio.learner, STICKERS[19]))
    assert (studio.stage.scene.page, studio.stage.scene.arriving) == (1, STICKERS[19])
    assert on_offer(studio) == set(STICKERS[16:20])
    assert studio.clock.run_until(lambda: studio.task.finished, 16)


def test_an_empty_book_says_how_to_get_a_sticker_and_offers_no_scene():
    studio = Studio().stick(())
    assert "Finish a game" in studio.reply()[0]
    assert "make" not in studio.commands


def test_taps_alone_place_move_and_remove_a_sticker(studio):
    studio.do(Poke((50, 50)))
    assert studio.reply() == ["Touch a sticker first."]
    studio.tap("sticker-crab")
    studio.do(Poke(CRAB.at), Poke((700, 500)), Poke(CRAB.at, CRAB), Poke((0, 640)))
    assert studio.artwork.stickers == (Stuck("crab", (700, 500)), Stuck("crab", (60, 580)))
    studio.tap("sponge", "new-place")
    assert [(each.land, len(each.stickers)) for each in studio.kept(SCENES)] == [("gingerbread", 1)]


def test_a_sticker_that_is_dragged_off_comes_back_with_undo_and_two_fingers_do_not_double_one(studio):
    studio.do(Drop("crab", CRAB.at), Drop("fox", None), Drop(CRAB, None))
    assert studio.artwork.stickers == ()
    studio.tap("undo")
    studio.do(Drop(CRAB, (200, 200)), Drop(CRAB, (300, 300)))
    assert studio.artwork.stickers == (Stuck("crab", (200, 200)),)


def test_keys_place_stickers_side_by_side_and_move_them(studio):
    studio.tap("sticker-crab", "area-1", "sticker-fox", "area-1")
    crab, fox = studio.artwork.stickers
    assert crab.at != fox.at
    studio.tap("area-1", "area-6")
    assert studio.artwork.stickers == (fox, Stuck("crab", (665, 480)))


def test_the_narrator_counts_each_sticker_once_and_says_how_many(studio):
    studio.do(Drop("fox", FOX.at), Drop("crab", CRAB.at))
    studio.say("count_them")
    assert studio.reply()[1:] == ["One!", "Two!", "Two stickers!"]
    assert [cue for cue in studio.stage.cues if isinstance(cue, Tag)] == [Tag(CRAB, 1), Tag(FOX, 2)]


def test_the_narrator_names_the_colors(studio):
    studio.do(
        *(Drop(name, (100 * at, 99)) for at, name in enumerate(("crab", "fox", "cherry", "rainbow"), 1))
    )
    studio.say("what_colors")
    assert studio.reply()[1:] == [
        "They are both red.",
        "That one is orange.",
        "A rainbow has lots of colors!",
    ]
    assert [len(cue.stickers) for cue in studio.stage.cues if isinstance(cue, ShowColor)] == [2, 1, 1]


def test_a_full_scene_says_so_and_can_still_be_counted(studio):
    studio.do(*(Drop("crab", (100 + at, 100)) for at in range(MOST_STICKERS + 1)))
    assert "full" in studio.reply()[0]
    studio.tap("count")
    assert studio.reply()[-1] == "Twenty stickers!"


def test_moving_a_sticker_ends_a_count_that_has_yet_to_reach_it(studio):
    studio.do(Drop("fox", FOX.at), Drop("crab", CRAB.at), Poke(FOX.at, FOX))
    studio.tap("count")
    studio.do(Poke((700, 500)))
    studio.listen()
    assert Tag(FOX, 2) not in studio.stage.cues
