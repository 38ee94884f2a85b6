"""Fingers in the middle of a stroke or a carry, when the screen changes or turns under them."""

import pytest

from kidsplay.core.artwork import Stuck
from kidsplay.flow.making import finger_painting
from kidsplay.flow.making.coloring_book import coloring_book
from kidsplay.flow.making.sticker_book import sticker_book
from tests.ui.making.test_making import artwork, at, middle, opened
from tests.ui.turning import turn


def hold(app, start, end):
    app.wait(0.1)
    app.fingers.touch(start)
    app.fingers.drag(start, end)
    return start, end


def lines(made):
    return [stroke.points for stroke in made.strokes]


def say(app, word):
    app.wait_until(lambda: app.ear.words)
    app.say(word)


INTERRUPTIONS = {
    "a spoken pause": lambda app: say(app, "stop"),
    "a spoken done": lambda app: say(app, "done"),
    "hidden": lambda app: app.host.set_hidden(True),
    "an error": lambda app: app.app._failures.fire(),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_every_fingers_line_is_kept_when_the_easel_goes(tmp_path, interruption):
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        easel = app.stage.view
        for y in (100, 300):
            hold(app, at(app, 100, y), at(app, 600, y))
        INTERRUPTIONS[interruption](app)
        app.wait_until(lambda: app.stage.view is not easel)
        assert lines(easel.scene.artwork) == [((100, 100), (600, 100)), ((100, 300), (600, 300))]


def test_a_line_begun_on_a_full_page_goes_onto_the_fresh_one(tmp_path, monkeypatch):
    monkeypatch.setattr(finger_painting, "MOST_POINTS", 12)
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        for x in (100, 200):
            app.slide(at(app, x, 100))
        finger = hold(app, at(app, 100, 300), at(app, 600, 300))
        app.prompt()
        app.fingers.lift(*finger)
        assert lines(artwork(app)) == [((100, 300), (600, 300))]


def test_a_turn_keeps_each_line_and_draws_none_and_a_finger_that_moves_on_paints_on(tmp_path):
    with opened(tmp_path, coloring_book, "finger-paint") as app:
        (resting, rests_at), (busy, _) = (hold(app, at(app, 100, y), at(app, 600, y)) for y in (100, 300))
        x, y = turn(app)(rests_at)
        app.fingers.drag(resting, (x + 5, y))
        app.fingers.lift(resting, (x + 5, y))
        for place in ((-12, 500), (200, 500), (300, 500)):
            app.fingers.drag(busy, at(app, *place))
        app.fingers.lift(busy, at(app, 300, 500))
        assert lines(artwork(app)) == [
            ((100, 100), (600, 100)),
            ((100, 300), (600, 300)),
            ((200, 500), (300, 500)),
        ]


@pytest.mark.parametrize("turned", [False, True], ids=["paused", "turned, and the fingers lift"])
def test_a_carried_sticker_stays_where_it_was_over_the_paper_and_none_is_taken_off(tmp_path, turned):
    with opened(tmp_path, sticker_book, "make", "land-clouds") as app:
        scene = app.stage.view
        app.slide(middle(app, "sticker-swan"), at(app, 600, 400))
        fingers = [
            hold(app, at(app, 600, 400), middle(app, "count")),
            hold(app, middle(app, "sticker-kitten"), at(app, 200, 300)),
        ]
        if turned:
            same_spot = turn(app)
            for start, end in fingers:
                app.fingers.lift(start, same_spot(end))
        else:
            app.tap("stop")
        assert scene.scene.artwork.stickers == (Stuck("swan", (600, 400)), Stuck("kitten", (200, 300)))


def test_paint_is_carried_on_through_a_turn_and_not_spilled_by_a_pause(tmp_path):
    with opened(tmp_path, coloring_book, "page-castle") as app:
        start, _ = hold(app, middle(app, "blue"), at(app, 400, 130))
        turn(app)
        app.fingers.drag(start, at(app, 300, 100))
        app.fingers.lift(start, at(app, 300, 100))
        hold(app, middle(app, "red"), at(app, 300, 100))
        app.tap("stop", "go")
        assert artwork(app).fills == (("sky", "blue"),)
