"""Scenery answers a touch, and never takes one that was meant for a button."""

import pytest

from kidsplay.ui.fingers import NEAR_MISS
from kidsplay.ui.kit import motion
from tools.harness.rig import rig
from tools.harness.tour import WALKS

SIZES = ((800, 480), (1024, 768), (1920, 1080), (800, 1280), (1280, 800))
WITH_SCENERY = ("family", "number-track", "count-along", "give", "more", "free-play")


def playful(app):
    return [node for node in app.stage.view.root.walk() if node.on_press]


def gap(one, other):
    across = max(one.x - other.right, other.x - one.right, 0)
    down = max(one.y - other.bottom, other.y - one.bottom, 0)
    return (across**2 + down**2) ** 0.5


@pytest.mark.parametrize("name", WITH_SCENERY)
def test_scenery_is_further_from_every_button_than_a_near_miss(tmp_path, name):
    seen = 0
    with rig(tmp_path, "--seed", "1", *WALKS[name].arguments) as app:
        for moment in WALKS[name].moments(app):
            for size in SIZES:
                app.stage.resize(*size)
                for node in playful(app):
                    seen += 1
                    for choice in app.stage.choices:
                        button = app.stage.button(choice.command).bounds()
                        assert gap(node.bounds(), button) >= NEAR_MISS, (moment, size, choice.command)
    assert seen


@pytest.mark.parametrize("arguments", [(), ("--lesson", "count-along")], ids=["home", "lesson"])
def test_scenery_moves_when_touched_and_then_rests(tmp_path, arguments):
    with rig(tmp_path, *arguments) as app:
        app.prompt()
        app.wait(400, step=0.5)
        assert playful(app)
        for node in playful(app):
            assert motion.tempo.running == 0
            app.fingers.touch(node.bounds().center)
            assert motion.tempo.running > 0
            app.wait(1)
