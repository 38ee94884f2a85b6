"""The games' views, on the real stage."""

from collections import Counter

import pytest
from PIL import ImageChops, ImageStat

from kidsplay.games import GAMES
from tests.playing import seats_for
from tools.benchmarks.endurance import holdings, play_one_game
from tools.harness.monkey import monkey
from tools.harness.rig import rig


def events(app, kind):
    return [event for event in app.log.events if event["event"] == kind]


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_has_a_button_and_every_cue_is_performed(tmp_path, game):
    with rig(tmp_path, "--game", game, "--players", "1", "--rule", "older", "--seed", "3") as app:
        while app.prompt()["screen"] == "game":
            app.tap_main()
        assert len(events(app, "win")) == 1


def test_a_spin_that_moves_nobody_shows_its_symbol_and_takes_at_most_a_second_and_a_half(tmp_path):
    def pictures():
        return Counter(getattr(node, "picture", "") for node in app.stage.root.walk())

    # With this seed the first spin is a falling star, and there is no chip to lose.
    with rig(tmp_path, "--game", "care-bears", "--seed", "3") as app:
        app.prompt()
        at_rest = pictures()["bears/minus"]
        app.tap("spin")
        app.wait(0.9, step=1 / 30)
        assert pictures()["bears/minus"] == at_rest + 1 and not app.host.prompting
        app.wait(0.6, step=1 / 30)
        assert pictures()["bears/minus"] == at_rest and app.host.prompting


def test_a_friend_steps_forward_to_say_hello_and_leaves_the_button_free(tmp_path):
    def waving():
        return {"bears/bear-clover-cheer", "ui/wave"} <= {
            getattr(each, "picture", "") for each in app.stage.root.walk()
        }

    with rig(tmp_path, "--game", "care-bears", "--players", "1") as app:
        app.wait_until(waving, 30)
        app.wait_until(lambda: not waving(), 3)


@pytest.mark.parametrize("flick", [None, (0, 90), (0, -200)])
def test_the_spinner_stops_on_what_was_spun_however_it_is_flicked(tmp_path, flick):
    with rig(tmp_path, "--game", "care-bears", "--seed", "1") as app:
        spun = []
        for _ in range(8):
            app.prompt()
            spinner = next(node for node in app.stage.root.walk() if hasattr(node, "pointing_at"))
            x, y = spinner.bounds().at(0.8, 0.5)
            app.fingers.touch((x, y))
            if flick:
                app.fingers.drag((x, y), (x + flick[0], y + flick[1]))
            app.prompt()
            spun.append(spinner.pointing_at)
    game, seats = GAMES["care-bears"], seats_for(GAMES["care-bears"], 2)
    state, expected = game.start(game.pieces[:2], 1, "classic"), []
    for _ in spun:
        step = game.play(state, seats, "spin", None)
        state, expected = step.state, [*expected, step.events[0].symbol]
    assert spun == expected


def test_turning_the_window_in_mid_hop_loses_nothing_and_reports_the_new_places(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--seed", "1") as app:
        app.tap("draw")
        app.wait(2)
        app.stage.resize(800, 1280)
        upright = app.prompt()
        assert upright["positions"] == events(app, "turn")[0]["positions"]
        app.stage.resize(1280, 800)
        assert app.prompt()["buttons"] != upright["buttons"]


def test_waking_from_a_long_sleep_in_mid_turn_leaves_a_working_game(tmp_path):
    with rig(tmp_path, "--game", "care-bears") as app:
        app.tap("spin")
        app.wait(0.5)
        app.wait(86_400, step=86_400)
        app.tap("spin")
        assert len(events(app, "turn")) == 2


@pytest.mark.own_textures
def test_a_lost_gl_context_is_drawn_again(tmp_path):
    with rig(tmp_path, "--game", "candy-land") as app:
        from kivy.graphics.context import get_context

        app.wait(90)
        before = app.picture()
        get_context().reload()
        app.wait(0.2)
        assert max(ImageStat.Stat(ImageChops.difference(before, app.picture())).mean) < 0.05


@pytest.mark.own_textures
def test_threads_files_and_textures_stay_flat_from_game_to_game(tmp_path):
    with rig(tmp_path, "--seed", "1") as app:
        counts = []
        for _ in range(2):
            for game in GAMES:
                play_one_game(app, game)
            app.wait(60)
            counts.append(holdings())
    for what in ("threads", "files", "textures"):
        assert counts[1][what] == counts[0][what], what


@pytest.mark.parametrize("arguments", [("--teach", "--rule", "older"), ("--kiosk",)])
def test_random_taps_keys_and_words_break_nothing(tmp_path, arguments):
    """By then a monkey finds hardly any new code. tools/benchmarks/endurance.py goes on for far longer."""
    with rig(tmp_path, "--seed", "1", *arguments) as app:
        screens = monkey(app, 1400, seed=1)
    assert {"home", "start", "game"} <= screens.keys()
