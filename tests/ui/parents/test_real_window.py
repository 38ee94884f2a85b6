"""The whole app under X, with a real keyboard, the real system voice and the real data folder."""

import sys
import time

from tests.storage.conftest import bytes_in
from tools.harness.drive import Driver

# The test cannot read the gate's words off the screen, so it fixes them as one to six.
KNOWN_DIGITS = """
import random, sys
from kidsplay.cli.main import main
random.SystemRandom.sample = lambda self, population, count: list(range(1, count + 1))
sys.exit(main())
"""


def press(app, tabs, command):
    app.prompt()
    for _ in range(tabs):
        app.xdotool("key", "Tab")
    app.key("Return")
    assert app.wait_for("command")["command"] == command


def type_in(app, text):
    app.prompt()
    app.xdotool("type", "--delay", "40", text)
    press(app, 0, "ok")


def open_corner(app):
    tiles = [button for button in app.prompt()["buttons"] if button["command"] not in ("again", "help")]
    app.xdotool("key", "Tab")  # shows the frame
    press(app, len(tiles), "parents")
    type_in(app, "123456")


def test_a_child_added_by_keyboard_and_then_removed_leaves_no_trace(tmp_path):
    data = tmp_path / "data"
    with Driver(tmp_path, "--no-mic", size=(800, 480), program=(sys.executable, "-c", KNOWN_DIGITS)) as app:
        open_corner(app)
        press(app, 3, "add_child")
        type_in(app, "Quinn Appah")
        press(app, 4, "age:5")
        deadline = time.monotonic() + 60
        while not (clips := list((data / "voice").rglob("*.wav"))):
            assert time.monotonic() < deadline, app.stderr
            time.sleep(0.1)
        assert b"Quinn Appah" in bytes_in(data)
        press(app, 2, "accept")
        press(app, 1, "not_now")
        press(app, 17, "remove")
        press(app, 1, "confirm")
        app.prompt()
        assert b"Quinn" not in bytes_in(data)
        assert not any(clip.exists() for clip in clips)
        assert "Quinn" not in app.log.read_text() + app.stderr
        assert "123456" not in str([event | {"t": 0} for event in app.events()])
