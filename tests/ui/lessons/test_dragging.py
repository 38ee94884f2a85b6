"""Dragging in lessons, through the real fingers and view."""

from contextlib import contextmanager

import pytest

from kidsplay.ui.kit.geometry import between
from tests.ui.turning import turn
from tools.harness.rig import rig


@contextmanager
def lesson(folder, name):
    with rig(folder, "--lesson", name, "--seed", "2") as app:
        app.prompt()
        app.wait(1)
        app.tap("skip")
        app.wait_until(lambda: app.host.prompting and app.stage.choices[0].command != "skip")
        app.wait(0.6)
        yield app


def center(app, command):
    return app.stage.button(command).bounds().center


def carry(app, start, end):
    app.fingers.touch(start)
    for share in (0.3, 0.7, 1):
        app.wait(0.1)
        app.fingers.drag(start, between(start, end, share))


def drag(app, start, end):
    carry(app, start, end)
    app.fingers.lift(start, end)
    app.wait(0.6)


def commands(app):
    return [event["command"] for event in app.log.events if event["event"] == "command"][1:]


def items(app):
    return [node for node in app.stage.root.walk() if hasattr(node, "item")]


def piece(app):
    return next(node for node in items(app) if node.item.goes_to)


def test_a_candy_follows_the_finger_into_a_jar_and_comes_back_from_anywhere_else(tmp_path):
    with lesson(tmp_path, "sort-colors") as app:
        sweet = piece(app)
        home, color = sweet.bounds().center, sweet.item.color
        carry(app, home, (1100, 60))
        assert sweet.bounds().center == (1100, 60)
        app.fingers.lift(home, (1100, 60))
        app.wait(0.6)
        assert (sweet.bounds().center, commands(app)) == (pytest.approx(home), [])
        drag(app, home, center(app, color))
        assert (sweet.item.on, commands(app)) == (color, [color])


def test_a_treat_is_dragged_onto_the_plate_and_back_and_a_sliding_tap_still_gives_one(tmp_path):
    with lesson(tmp_path, "give") as app:
        basket, plate, treat = center(app, "basket"), center(app, "plate"), piece(app)
        carry(app, basket, plate)
        assert (treat.bounds().center, commands(app)) == (pytest.approx(plate), [])
        app.fingers.lift(basket, plate)
        app.wait(0.6)
        assert treat.item.on == "plate"
        drag(app, plate, basket)
        assert treat.item.on == "basket"
        drag(app, basket, (basket[0] + 40, basket[1] + 10))
        assert commands(app) == ["basket", "plate", "basket"]


@pytest.mark.parametrize(
    "name", ["mix-colors", "copy-pattern", "extend-pattern", "order-amounts", "missing-number"]
)
def test_dragging_an_answer_to_its_place_is_the_same_as_tapping_it(tmp_path, name):
    with lesson(tmp_path, name) as app:
        answer = piece(app)
        id, start, goal = answer.item.id, answer.bounds().center, center(app, answer.item.goes_to[0])
        carry(app, start, goal)
        assert (answer.bounds().center, commands(app)) == (pytest.approx(goal), [])
        app.fingers.lift(start, goal)
        app.wait(0.1)
        assert commands(app) == [id]


def test_a_held_tap_on_a_card_is_taken_once_without_waiting_for_the_finger_to_lift(tmp_path):
    with lesson(tmp_path, "copy-pattern") as app:
        card = piece(app)
        id, point = card.item.id, card.bounds().center
        app.fingers.touch(point)
        app.wait(0.8)
        assert commands(app) == [id]
        app.wait(4)
        app.fingers.lift(point, point)
        assert commands(app) == [id]


def test_treats_that_are_flung_one_after_another_all_arrive(tmp_path):
    with lesson(tmp_path, "give") as app:
        basket, plate = center(app, "basket"), center(app, "plate")
        for _ in range(3):
            carry(app, basket, plate)
            app.fingers.lift(basket, plate)
        app.wait(1.5)
        assert commands(app) == ["basket"] * 3


@pytest.mark.parametrize("name", ["sort-colors", "give", "copy-pattern"])
def test_a_piece_over_its_place_is_still_there_when_the_screen_has_turned(tmp_path, name):
    with lesson(tmp_path, name) as app:
        thing = piece(app)
        start, place = thing.bounds().center, thing.item.goes_to[0]
        answer = place if name == "sort-colors" else thing.item.on or thing.item.id
        carry(app, start, end := center(app, place))
        same_spot = turn(app)
        assert thing.bounds().center == pytest.approx(center(app, place), abs=1)
        app.fingers.lift(start, same_spot(end))
        app.wait(0.1)
        assert commands(app) == [answer]


def test_a_candy_that_is_flying_back_as_the_screen_turns_lands_in_its_new_place(tmp_path):
    with lesson(tmp_path, "sort-colors") as app:
        sweet = piece(app)
        carry(app, start := sweet.bounds().center, (1100, 60))
        app.fingers.lift(start, (1100, 60))
        app.wait(0.1)
        turn(app)
        home = sweet.at
        app.wait(0.6)
        assert sweet.at == pytest.approx(home)
