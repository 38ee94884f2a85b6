"""What a tablet needs of the real window: the full screen, a way out, and a screen that stays awake."""

import socket
import sys
import time
from contextlib import closing, contextmanager

from Xlib.display import Display
from Xlib.ext import screensaver

from tests.waiting import wait_until
from tests.whole_app.test_window import is_full_screen, place_of_window
from tools.harness.drive import SMALL, STILL, Driver

WHOLE_SCREEN = [0, 0, 1280, 800]
# The log leaves out the adult's buttons, and the gate's words cannot be read off the screen.
OPEN_TO_TESTS = """
import sys
from kidsplay.cli.main import main
from kidsplay.flow.host.buttons import Buttons
from kidsplay.flow.parents import corner
async def no_gate(session):
    pass
def open_prompt(buttons, choices, scene, open_prompt=Buttons.open_prompt):
    open_prompt(buttons, choices, scene)
    stage = buttons._stage
    window = [stage.viewport.width, stage.viewport.height]
    buttons._log.write("places", window=window, **stage.places(choices))
corner.pass_gate, Buttons.open_prompt = no_gate, open_prompt
sys.exit(main())
"""
# The app starts once Openbox is up, and its exit status is passed on.
UNDER_OPENBOX = (
    *("sh", "-c"),
    'openbox --sm-disable --startup "touch $PWD/managed" & '
    'until rm managed 2>&-; do sleep 0.1; done; exec "$@"',
    "sh",
)


@contextmanager
def tablet(folder, **options):
    program = (sys.executable, "-c", OPEN_TO_TESTS)
    options = {"touch": True, "sized": False, "wrapper": UNDER_OPENBOX, "program": program} | options
    with Driver(folder, "--no-mic", **options) as app:
        app.prompt()
        yield app
        assert app.stderr == ""


def tap(app, command):
    """Once the buttons have been laid out for the window as it now is."""
    places = app.wait_for(
        "places", lambda each: command in each and each["window"] == place_of_window(app)[2:]
    )
    (left, top, *_), (x, y, width, height) = place_of_window(app), places[command]
    app.tap_at(left + x + width / 2, top + y + height / 2)
    wait_until(lambda: app.events("command")[-1:] and app.events("command")[-1]["command"] == command)


def tap_twice(app, command):
    """As slowly as a double click can be."""
    x, y, width, height = app.wait_for("places", lambda each: command in each)[command]
    for pause in (0, 0.45):
        time.sleep(pause)
        app.tap_at(x + width / 2, y + height / 2)


def test_a_tablet_opens_full_screen_until_an_adult_says_otherwise_and_can_be_quit(tmp_path):
    with tablet(tmp_path) as app:
        assert is_full_screen(app) and place_of_window(app) == WHOLE_SCREEN
        tap(app, "parents")
        tap(app, "access")
        tap_twice(app, "back")
        app.prompt()
        assert [each["command"] for each in app.events("command")] == ["parents", "access", "back"]
        tap(app, "full_screen")
        wait_until(lambda: not is_full_screen(app))
        wait_until(lambda: (place := place_of_window(app))[1] > 0 and place[1] + place[3] <= 800)
        tap(app, "quit")
        tap(app, "confirm")
        assert app.process.wait(30) == 0
    with tablet(tmp_path) as app:
        assert not is_full_screen(app)
        tap(app, "parents")
        tap(app, "full_screen")
        wait_until(lambda: is_full_screen(app) and place_of_window(app) == WHOLE_SCREEN)
        tap(app, "carry_on")
        assert app.prompt()["screen"] == "home"


def test_given_a_size_it_opens_in_a_window(tmp_path):
    with tablet(tmp_path, sized=True) as app:
        assert not is_full_screen(app)


def test_a_large_screen_gets_its_window_back(tmp_path):
    with tablet(tmp_path, touch=False, size=(1600, 1000)) as app:
        before = place_of_window(app)
        tap(app, "parents")
        tap(app, "full_screen")
        wait_until(lambda: place_of_window(app) == [0, 0, 1600, 1000])
        tap(app, "full_screen")
        wait_until(lambda: place_of_window(app)[2:] == before[2:])


@contextmanager
def sleepy_screen(app):
    """X blanks the screen after a second with no input. Yields a way to ask whether it has."""
    with closing(Display(app.display)) as display:
        display.set_screen_saver(1, 0, 1, 1)
        yield lambda: display.screen().root.screensaver_query_info().state == screensaver.StateOn


def stays_false(condition, seconds=3):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not condition():
        time.sleep(0.05)
    return not condition()


def test_the_screen_stays_awake_in_a_game_and_sleeps_at_rest(tmp_path):
    with Driver(tmp_path, "--no-mic", "--game", "candy-land", size=SMALL, settings=STILL) as app:
        app.center("draw")
        with sleepy_screen(app) as is_asleep:
            assert stays_false(is_asleep)
            app.tap("stop")
            wait_until(is_asleep)


def test_as_its_unit_runs_it_a_kiosk_fills_the_screen_feeds_the_watchdog_and_never_sleeps(tmp_path):
    """With no window manager, no --size, and a listener in systemd's place."""
    arguments, address = ("--no-mic", "--kiosk"), str(tmp_path / "s")
    kiosk = Driver(
        tmp_path,
        *arguments,
        size=(1024, 600),
        sized=False,
        settings=STILL + "idle_seconds = 1",
        environment={"NOTIFY_SOCKET": address},
    )
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address)
        systemd.settimeout(60)
        with kiosk as app:
            assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
            geometry = app.xdotool("getwindowfocus", "-f", "getwindowgeometry", "--shell").split()
            assert {"X=0", "Y=0", "WIDTH=1024", "HEIGHT=600"} <= set(geometry)
            app.wait_for("prompt", lambda prompt: prompt["screen"] == "attract")
            with sleepy_screen(app) as is_asleep:
                assert stays_false(is_asleep)
