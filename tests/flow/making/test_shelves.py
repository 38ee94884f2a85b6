import random

import pytest

from kidsplay.core.artwork import Artwork, Stuck
from kidsplay.flow.artworks import shelf
from kidsplay.flow.artworks.pages import BY_NUMBER, PAGES
from kidsplay.flow.artworks.shelf import PICTURES, SCENES, Kept, Shelf
from tests.flow.making.studio import Studio
from tests.storage.conftest import put_raw, raw

ROOM = 30


@pytest.fixture
def full(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_WORKS", ROOM)
    studio = Studio()
    for place in range(ROOM):
        artwork = Artwork(PAGES[place % 10], fills=(("sky", ("red", "blue", "pink")[place // 10]),))
        Shelf(studio.learner.records, PICTURES).add(str(place), Kept(artwork))
    return studio


def test_a_kept_picture_is_reopened_and_changed_in_its_place():
    studio = Studio().color("page-castle", "part-door", "next", "page-chef", "part-hat", "next")
    assert "shelf" in studio.reply()[0]
    studio.close()
    studio.color("shelf", "work-1", "blue", "part-sky")
    assert [dict(each.fills) for each in studio.kept()] == [{"door": "red", "sky": "blue"}, {"hat": "red"}]


def test_a_guests_pictures_stay_in_memory_until_the_visitors_are_forgotten():
    studio = Studio(guest=True)
    save, studio.store.save = studio.store.save, pytest.fail
    studio.color("page-castle", "part-door", "next")
    assert "shelf" in studio.commands
    studio.store.save = save
    studio.session.forget_visitors()
    assert studio.kept() == []


def test_every_picture_can_be_reached_and_only_the_page_on_show_is_read(full, monkeypatch):
    everything, read, load = full.kept(), [], full.store.load
    monkeypatch.setattr(
        full.store, "load", lambda document, *child: read.append(document.name) or load(document, *child)
    )
    full.color("shelf")
    shown = []
    for _ in range(3):
        full.prompt()
        shown += [each.picture for each in full.stage.scene.pictures]
        assert len(PICTURES.ids_in(read)) == len(shown)
        full.tap("turn")
    assert shown == everything


def test_on_a_full_shelf_the_child_is_led_to_her_own_pictures(full):
    full.color("page-bear")
    assert (full.screen, "grown-up" in " ".join(full.reply())) == ("shelf", True)
    place = next(at for at, each in enumerate(full.kept()) if at and each.page not in BY_NUMBER)
    full.tap(f"work-{place}", "green", "part-sky")
    assert (len(full.kept()), full.kept()[0]) == (ROOM, full.artwork)


def test_random_taps_erase_no_picture(full):
    luck, before = random.Random(1), sorted(each.page for each in full.kept())
    for _ in range(400):
        if not (full.task and full.prompt()):
            full.color()
        full.tap(luck.choice([each for each in full.commands if each not in ("home", "stop")]))
    assert sorted(each.page for each in full.kept()) == before


def test_a_scene_that_a_child_wipes_clean_stays_as_it_was_and_a_new_blank_one_is_not_kept():
    studio, scene = Studio(), Artwork(land="clouds", stickers=(Stuck("fox", (90, 90)),))
    Shelf(studio.learner.records, SCENES).add("a", Kept(scene))
    studio.stick(["fox"], "make", "shelf", "work-0", "sponge")
    assert (studio.artwork.blank, studio.kept(SCENES)) == (True, [scene])
    studio.tap("next", "land-peanut", "sticker-fox", "area-1", "undo")
    assert studio.kept(SCENES) == [scene]


def test_no_picture_is_lost_with_the_shelf_s_index(full):
    put_raw(full.store, "pictures", "{", full.child.id)
    assert len(full.kept()) == ROOM


@pytest.mark.parametrize(
    "stored",
    [
        {"format": 3, "artwork": {}},
        {"format": 1, "artwork": {"strokes": [{"paint": "red", "points": [[1, 1]]}] * 2001}},
        {"format": 1, "artwork": {"page": "../x", "fills": [["sky", "red"]]}},
        {"format": 1, "artwork": {"page": "chef", "fills": [["sky", "plaid"]]}},
        {"format": 1, "artwork": {"strokes": [{"paint": "red", "points": []}]}},
        {"format": 1, "artwork": {"strokes": [{"paint": "red", "points": [[1, 9999]]}]}},
        {"format": 1, "artwork": {"land": "clouds", "stickers": [{"sticker": "zeppelin", "at": [90, 90]}]}},
    ],
)
def test_an_unreadable_picture_is_kept_aside_and_costs_only_itself(full, stored):
    put_raw(full.store, "picture-3", stored, full.child.id)
    assert len(full.kept()) == ROOM - 1
    assert raw(full.store, "picture-3-unread", full.child.id) == stored
    assert len(full.stage.notices) == 1
