import pytest

from kidsplay.core.artwork import Artwork
from kidsplay.flow.making.pages import PAGES
from kidsplay.flow.making.shelf import MOST_PICTURES, PICTURES, Shelf
from tests.flow.making.studio import Studio
from tests.storage.conftest import put_raw, raw


@pytest.fixture
def full():
    studio = Studio()
    shelf = Shelf(studio.learner, PICTURES)
    for place in range(MOST_PICTURES):
        shelf.keep(place, Artwork(PAGES[place % 10], fills=(("sky", ("red", "blue", "pink")[place // 10]),)))
    return studio


def test_a_kept_picture_is_reopened_and_changed_in_its_place():
    studio = Studio().color("page-castle", "part-door", "next", "page-chef", "part-hat", "next")
    assert "shelf" in studio.reply()[0]
    studio.close()
    studio.color("shelf", "work-0", "blue", "part-sky")
    assert [dict(each.fills) for each in studio.kept()] == [{"door": "red", "sky": "blue"}, {"hat": "red"}]


def test_a_guests_pictures_stay_in_memory_until_the_visitors_are_forgotten():
    studio = Studio(guest=True)
    save, studio.store.save = studio.store.save, pytest.fail
    studio.color("page-castle", "part-door", "next")
    assert "shelf" in studio.commands
    studio.store.save = save
    studio.session.forget_visitors()
    assert studio.kept() == []


def test_every_picture_of_a_full_shelf_can_be_reached(full):
    full.color("shelf")
    first = set(full.commands)
    full.tap("turn")
    assert sum(command.startswith("work-") for command in first | set(full.commands)) == MOST_PICTURES


def test_on_a_full_shelf_only_the_picture_that_the_child_lets_go_makes_room(full):
    before = full.kept()
    full.color("page-bear", "keep")
    assert full.stage.scene.pictures[0].picture == before[-2]
    full.tap("let-go")
    assert full.kept() == before, "not until the new one has some paint"
    full.tap("green", "part-fur")
    assert full.kept() == [full.artwork, *before[:-2], before[-1]]
    full.tap("undo")
    assert set(full.kept()) == set(before)


def test_drumming_on_the_main_choice_or_leaving_loses_no_picture(full):
    before = full.kept()
    full.color("page-bear")
    for _ in range(30):
        full.tap(full.commands[0])
    full.tap("next")
    assert (full.screen, full.kept()) == ("coloring", before)


@pytest.mark.parametrize(
    "stored",
    [
        {"format": 2, "artwork": {}},
        {"format": 1, "artwork": {"page": "../x", "fills": [["sky", "red"]]}},
        {"format": 1, "artwork": {"page": "chef", "fills": [["sky", "plaid"]]}},
        {"format": 1, "artwork": {"strokes": [{"paint": "red", "points": []}]}},
        {"format": 1, "artwork": {"strokes": [{"paint": "red", "points": [[1, 9999]]}]}},
        {"format": 1, "artwork": {"land": "clouds", "stickers": [{"sticker": "zeppelin", "at": [90, 90]}]}},
    ],
)
def test_an_unreadable_picture_is_kept_aside_and_costs_only_itself(full, stored):
    put_raw(full.store, "picture-3", stored, full.child.id)
    assert len(full.kept()) == MOST_PICTURES - 1
    assert raw(full.store, "picture-3-unread", full.child.id) == stored
    assert len(full.stage.notices) == 1
