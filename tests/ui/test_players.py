"""Whose screen it is, and leaving a game, under real touches and keys."""

import pytest

from kidsplay.flow.host.presence import ABSENCE_SECONDS
from tools.harness.rig import rig


def ringed(app, command):
    return lambda: app.stage.focus.choice and app.stage.focus.choice.command == command


def until_the_hand_shows(app):
    app.tap("crown")
    app.wait_until(lambda: "wave" in app.stage.buttons())
    app.prompt()


def away(app):
    app.wait_until(lambda: app.host.screen == "pause")
    return [seat.piece for seat in app.stage.view.scene.seats if seat.away]


def test_a_touch_anywhere_else_keeps_her_in_the_game(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--players", "2") as app:
        app.tap("stop")
        until_the_hand_shows(app)
        hand = app.stage.button("wave").bounds().center
        app.tap("wave")
        app.wait(1)
        app.slide(hand)
        assert away(app) == []
        app.tap("crown")
        app.wait(1)
        app.slide(hand)
        assert (app.host.screen, away(app)) == ("pause", [])


def test_one_switch_can_leave_but_not_by_drumming(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--players", "2", one_switch=True) as app:
        app.tap("stop")
        app.wait_until(ringed(app, "crown"))
        app.press_keys("spacebar")
        assert app.host.screen == "leaving"
        while app.host.screen == "leaving":
            app.wait(0.4)
            app.press_keys("spacebar")
        assert away(app) == []
        for command in ("crown", "wave"):
            app.wait_until(ringed(app, command))
            app.press_keys("spacebar")
        assert away(app) == ["crown"]


def test_the_keys_can_leave(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--players", "2") as app:
        app.tap("stop")
        until_the_hand_shows(app)
        app.press_keys("tab", "tab", "enter")
        assert away(app) == ["crown"]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_her_portrait_is_in_sight_and_the_touch_that_ends_an_absence_paints_nothing(tmp_path, size):
    with rig(tmp_path, play_minutes=30) as app:
        app.stage.resize(*size)
        app.session.store.add_child("Mia", 4)
        app.tap("lessons", "child_1", "go", "coloring", "page-castle")
        app.prompt()
        (box,) = (node.bounds() for node in app.stage.root.walk() if type(node).__name__ == "Portrait")
        frame, paper = app.stage.viewport.frame, app.stage.button("part-sky").bounds().center
        assert box.width >= 96
        assert frame.whole.distance((box.right, box.bottom)) == 0
        assert min(each.bounds().distance(box.center) for each in app.stage.buttons().values()) >= 48
        app.wait(ABSENCE_SECONDS, step=10)
        app.slide(paper)
        app.tap("child_1", "go")
        app.prompt()
        assert (app.host.screen, app.stage.view.scene.artwork.fills) == ("easel", ())
