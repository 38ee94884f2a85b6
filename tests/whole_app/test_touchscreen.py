"""The real window under real fingers, on an X server with a multi-touch screen."""

import json
import signal
import subprocess
import sys
import time

import pytest

from kidsplay.flow.making.scenes import AREAS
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

# It opens on plain paper, and writes down the lines that it stores.
ON_THE_EASEL = """
import json, sys
from kidsplay.cli import play
from kidsplay.cli.main import main
from kidsplay.core.artwork import Artwork
from kidsplay.flow.making.bench import Bench
from kidsplay.flow.making.finger_painting import FingerPainting
class Work:
    artwork = Artwork()
    def change(self, artwork):
        self.artwork = artwork
        with open("lines.json", "w") as file:
            json.dump([stroke.points for stroke in artwork.strokes], file)
async def easel(session):
    await Bench(session, FingerPainting(Work())).run()
play.opening_from = lambda args: easel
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
drag = lambda start, _: tell("drag", f"{start[0]:.1f}")
Pointers(window, lambda *shares: shares, touch, drag, lambda *_: None)
window.bind(on_touch_down=lambda *_: tell("again, through Kivy"))
from kivy.clock import Clock
Clock.schedule_once(lambda _: tell("ready"), 0.2)
runTouchApp()
"""


def commands(app):
    return [event["command"] for event in app.events("command")]


def window_of(app):
    return app.xdotool("search", "--class", "kidsplay").split()[-1]


def turn(app):
    """To portrait, as far as this screen allows. An app that was stopped goes on."""
    app.mark()
    app.xdotool("windowsize", window_of(app), "500", "800")
    app.process.send_signal(signal.SIGCONT)
    app.prompt()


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


def test_two_siblings_drag_their_chips_at_once_beside_a_resting_palm_while_the_window_turns(tmp_path):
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
        star, on_the_way = app.center("star_0_6"), (640, 60)
        for step, places in ((app.glass.down, chips), (app.glass.move, (star, on_the_way))):
            for finger, place in enumerate(places):
                step(finger, *place)
        app.mark()
        app.glass.up(0, *star)
        app.center("star_1_6")
        turn(app)
        for step in (app.glass.move, app.glass.up):
            step(1, *app.center("star_1_6"))
        wait_until(lambda: len(commands(app)) == 4)
        assert commands(app) == ["spin", "spin", "star_0_6", "star_1_6"]
        assert app.stderr == ""


def test_lines_are_kept_when_the_window_turns_is_hidden_or_is_closed_under_the_fingers(tmp_path):
    def draw(*fingers):
        """Each from the middle of its own area of the paper to that of the next. They stay down."""
        ways = {finger: [app.center(f"area-{finger + step}") for step in (0, 1)] for finger in fingers}
        for finger, (start, end) in ways.items():
            app.glass.down(finger, *start)
            app.glass.move(finger, *end)
        # A paint's answer shows that the app has read all that came before it.
        red = app.center("red")
        app.mark()
        app.glass.down(7, *red)
        app.glass.up(7, *red)
        app.prompt()
        return ways

    def lift(ways):
        for finger, (_, end) in ways.items():
            app.glass.up(finger, *end)

    with Driver(tmp_path, "--no-mic", touch=True, program=(sys.executable, "-c", ON_THE_EASEL)) as app:
        ways = draw(1, 4)
        app.process.send_signal(signal.SIGSTOP)  # so that it reads this move and the turn in one frame
        app.glass.move(1, 500, 300)
        time.sleep(0.3)
        turn(app)
        ways[1][1] = app.center("area-4")
        app.glass.move(1, *ways[1][1])
        lift(ways)
        ways = draw(2, 5)
        app.mark()
        app.xdotool("windowunmap", window_of(app))
        app.wait_for("command")
        lift(ways)
        app.xdotool("windowmap", window_of(app))
        app.tap("go")
        draw(1)
        app.ask_to_close()
        assert (app.process.wait(30), app.stderr) == (0, "")
    lines = json.loads((tmp_path / "lines.json").read_text())
    for line, areas in zip(lines, ((1, 2), (4, 5), (4,), (2, 3), (5, 6), (1, 2)), strict=True):
        assert line == [pytest.approx(list(AREAS[f"area-{area}"]), abs=4) for area in areas]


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
        piece = app.center("chef")
        app.tap("home")
        app.tap("candy-land")
        wait_until((tmp_path / "stalled").exists)
        app.glass.tap(*piece)
        time.sleep(0.6)
        (tmp_path / "stall").unlink()
        app.tap("go")
        app.wait_for("prompt", lambda prompt: prompt["screen"] == "game")
        assert commands(app) == ["candy-land", "home", "candy-land", "go"]
