"""Touches and keys as children really make them, on the real stage."""

import pytest

from tools.harness.rig import rig


@pytest.fixture
def game(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--seed", "1") as app:
        app.prompt()
        yield app


def commands(app):
    return [event["command"] for event in app.log.events if event["event"] == "command"]


def center(app, command):
    return app.stage.button(command).bounds().center


def test_a_doubled_touch_and_two_children_together_play_one_turn(game):
    x, y = center(game, "draw")
    for point, seconds in (((x, y), 0.01), ((x, y), 0.05), ((x + 60, y - 40), 0.2), ((x, y), 0.1)):
        game.fingers.touch(point)
        game.wait(seconds)
    game.prompt()
    assert commands(game) == ["draw"]


def test_a_near_miss_counts_and_a_far_one_does_not(game):
    box = game.stage.button("draw").bounds()
    game.fingers.touch((box.center[0], box.bottom + 45))
    assert commands(game) == []
    game.fingers.touch((box.center[0], box.bottom + 20))
    assert commands(game) == ["draw"]


def test_a_tap_that_changes_the_screen_presses_nothing_on_the_next(tmp_path):
    with rig(tmp_path) as app:
        app.tap("candy-land")
        app.wait(0.15)
        app.fingers.touch(center(app, "chef"))
        assert app.prompt()["screen"] == "start"
        assert commands(app) == ["candy-land"]


def test_scenery_answers_without_disturbing_the_turn(game):
    scenery = next(node for node in game.stage.root.walk() if node.on_press)
    game.fingers.touch(scenery.bounds().center)
    game.wait(0.1)
    assert scenery.angle != 0
    game.wait(1)
    assert (scenery.angle, scenery.swell, commands(game), game.host.prompting) == (0, 1, [], True)


def test_a_held_key_repeats_nothing(game):
    for _ in range(200):
        game.keys.down("spacebar")
        game.wait(0.1)
    assert commands(game) == ["draw"]


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True, "voice_volume": 0, "effects_volume": 0}])
@pytest.mark.parametrize(
    "opening", ["--game candy-land --rule older", "--game number-track", "--lesson sort-colors"]
)
def test_drumming_on_space_plays_to_the_end(tmp_path, opening, settings):
    with rig(tmp_path, *opening.split(), "--seed", "1", captions=False, **settings) as app:
        first = app.prompt()["screen"]
        for _ in range(3000):
            app.press_keys("spacebar")
            app.wait(0.4, step=0.4)
            if app.log.prompt["screen"] != first:
                break
        assert app.log.prompt["screen"] in ("doorstep", "party", "stickers", "lessons", "home")
        assert not {"home", "stop"} & set(commands(app))


def test_arrows_move_the_ring_and_letters_press_the_controls(tmp_path):
    with rig(tmp_path) as app:
        for keys in (("right", "right", "enter"), ("h",), ("escape",)):
            app.prompt()
            for key in keys:
                app.press_keys(key)
        assert commands(app) == ["care-bears", "help", "home"]


def test_one_switch_reaches_every_childs_button_and_no_adults(tmp_path):
    with rig(tmp_path, one_switch=True) as app:
        app.prompt()
        seen = set()
        for _ in range(30):
            app.wait(1)
            seen.add(app.stage.focus.choice.command)
        assert seen == {"candy-land", "care-bears", "number-track", "lessons", "room", "again", "help"}
        app.wait_until(lambda: app.stage.focus.choice.command == "lessons")
        app.press_keys("spacebar")
        assert app.prompt()["screen"] == "lessons"


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_on_a_turned_screen_a_button_is_drawn_and_touched_where_it_is_logged(tmp_path, rotation):
    with rig(tmp_path, "--game", "candy-land", rotation=rotation) as app:
        x, y, width, height = next(
            each["rect"] for each in app.prompt()["buttons"] if each["command"] == "home"
        )
        red, _, blue = app.picture().getpixel((x + width // 2, y + height // 9))
        assert red > 200 > blue, "the orange button"
        app.fingers.touch(app.stage.viewport.touched((x + width / 2) / 1280, (y + height / 2) / 800))
        assert commands(app) == ["home"]


def test_touch_calibration(tmp_path):
    with rig(tmp_path, touch_matrix=(-1, 0, 1, 0, 1, 0)) as app:
        assert app.stage.viewport.touched(0.25, 0.5) == (960, 400)
