"""The real window under real fingers, on an X server with a multi-touch screen."""

import subprocess
import sys
import time

import pytest

from tests.waiting import wait_until
from tools.harness.drive import Driver
from tools.harness.rig import rig

PALM = 9, 640, 790

# After its second tap on the game, it stalls in a frame or just after, until the file "stall" has gone.
SLOW_DEVICE = """
import os, sys, time
import kidsplay.ui.window
from kidsplay.cli.main import main
from kivy.clock import Clock
when = sys.argv.pop(1)
def stall(*_):
    while os.path.exists("stall") and open("events.jsonl").read().count('"command": "candy-land", "by"') > 1:
        open("stalled", "w").close()
        time.sleep(0.01)
def open_slowly(*arguments, open_window=kidsplay.ui.window.open_window):
    window = open_window(*arguments)
    window.bind(on_draw=stall if when == "drawing" else lambda _: Clock.schedule_once(stall) and None)
    return window
kidsplay.ui.window.open_window = open_slowly
sys.exit(main())
"""

# Kivy passes SDL's fingers on only where it believes that it runs on Android.
COUNT_TOUCHES = """
import sys
from kidsplay.ui.window import open_window
window = open_window(None, kiosk=True)
from kivy.base import runTouchApp
from kivy.core.window import window_sdl2
from kidsplay.ui.sdl.pointers import Pointers
window_sdl2.platform = sys.argv[1]
tell = lambda *what: print(*what, flush=True)
touch = lambda at: tell("touch", f"{at[0]:.1f}")
Pointers(window, touch, lambda start, _: tell("drag", f"{start[0]:.1f}"), lambda *_: None)
window.bind(on_touch_down=lambda *_: tell("again, through Kivy"))
from kivy.clock import Clock
Clock.schedule_once(lambda _: tell("ready"), 0.2)
runTouchApp()
"""


def commands(app):
    return [event["command"] for event in app.events("command")]


def test_a_child_with_a_palm_on_the_glass_plays_both_games(tmp_path):
    with Driver(tmp_path, "--no-mic", "--seed", "1", touch=True) as app:
        app.prompt()
        app.glass.down(*PALM)
        for game, command in (("candy-land", "draw"), ("care-bears", "spin")):
            for each in (game, "go", command, "home"):
                app.tap(each)
                app.glass.move(PALM[0], PALM[1] + len(commands(app)), PALM[2])
                assert app.wait_for("command")["command"] == each
        assert {event["by"] for event in app.events("command")} == {"touch"}
        assert len(app.events("turn")) >= 2
        assert app.stderr == ""


def test_two_siblings_drag_their_chips_at_once_beside_a_resting_palm(tmp_path):
    arguments = ("--game", "care-bears", "--hands-on", "--seed", "3")
    with rig(tmp_path / "rehearsal", *arguments) as rehearsal:  # the log does not say where the chips are
        rehearsal.tap("spin", "spin")
        rehearsal.prompt()
        chips = [lane.held.at for lane in rehearsal.stage.view.lanes]
    with Driver(tmp_path, "--no-mic", *arguments, touch=True) as app:
        app.prompt()
        app.glass.down(*PALM)
        for _ in range(2):
            app.tap("spin")
        stars = [app.center(star) for star in ("star_0_6", "star_1_6")]
        for step, places in ((app.glass.down, chips), (app.glass.move, stars), (app.glass.up, stars)):
            for finger, place in enumerate(places):
                step(finger, *place)
        wait_until(lambda: len(commands(app)) == 4)
        assert commands(app) == ["spin", "spin", "star_0_6", "star_1_6"]
        assert app.stderr == ""


@pytest.mark.parametrize("platform", ["linux", "android"])
def test_each_finger_and_the_mouse_arrive_once(tmp_path, platform):
    with Driver(tmp_path, touch=True, program=("true",)) as app:
        command = [sys.executable, "-c", COUNT_TOUCHES, platform]
        with subprocess.Popen(command, env=app.environment, stdout=subprocess.PIPE, text=True) as counter:
            try:
                assert counter.stdout.readline() == "ready\n"
                app.glass.down(1, 128, 400)
                app.glass.down(2, 256, 400)
                app.glass.move(2, 256, 300)
                app.glass.up(2, 256, 300)
                app.glass.up(1, 128, 400)
                told = [counter.stdout.readline().strip() for _ in range(3)]
                app.xdotool("mousemove", "640", "400", "click", "1", "mousemove", "768", "400", "click", "1")
                told += [counter.stdout.readline().strip() for _ in range(2)]
            finally:
                counter.kill()
    assert told == ["touch 0.1", "touch 0.2", "drag 0.2", "touch 0.5", "touch 0.6"]


@pytest.mark.parametrize("when", ["drawing", "drawn"])
def test_on_a_slow_device_a_double_tap_presses_nothing_on_the_next_screen(tmp_path, when):
    (tmp_path / "stall").touch()
    with Driver(tmp_path, "--no-mic", touch=True, program=(sys.executable, "-c", SLOW_DEVICE, when)) as app:
        app.tap("candy-land")
        robot = app.center("friend_chef")
        app.tap("home")
        app.tap("candy-land")
        wait_until((tmp_path / "stalled").exists)
        app.glass.tap(*robot)
        time.sleep(0.6)
        (tmp_path / "stall").unlink()
        app.tap("go")
        app.wait_for("prompt", lambda prompt: prompt["screen"] == "game")
        assert commands(app) == ["candy-land", "home", "candy-land", "go"]
