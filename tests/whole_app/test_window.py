"""The window on screens of any size, and out of sight."""

import subprocess
import time

import pytest

from tests.waiting import wait_until
from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import virtual_room


def place_of_window(app):
    """Without its frame."""
    report = subprocess.check_output(["xwininfo", "-name", "kidsplay"], env=app.environment, text=True)
    fields = dict(line.strip().split(":", 1) for line in report.splitlines() if ":" in line)
    return [
        int(fields[name]) for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    ]


def is_full_screen(app):
    window = app.xdotool("search", "--onlyvisible", "--class", "kidsplay").strip()
    state = subprocess.check_output(["xprop", "-id", window, "_NET_WM_STATE"], env=app.environment)
    return b"FULLSCREEN" in state


@pytest.mark.parametrize(
    ("screen", "window"),
    [((1024, 600), (1024, 600)), ((800, 1280), (800, 1280)), ((1920, 1080), (1280, 800))],
)
def test_it_fits_the_screen_and_starts_cleanly_without_libmtdev(tmp_path, screen, window):
    (tmp_path / "libmtdev.so.1").write_text("found first, and no library")
    environment = {"LD_LIBRARY_PATH": str(tmp_path)}
    with Driver(
        tmp_path, "--no-mic", "--game", "candy-land", size=screen, sized=False, environment=environment
    ) as app:
        app.prompt()
        assert app.stderr == ""
        x, y, *size = place_of_window(app)
    assert (tuple(size), x, y) == (window, (screen[0] - window[0]) // 2, (screen[1] - window[1]) // 2)


def test_with_a_mouse_and_a_window_manager_it_opens_in_a_window_and_leaves_room_for_the_title_bar(tmp_path):
    wrapper = ("sh", "-c", 'exec openbox --sm-disable --startup "$*"', "sh")
    with Driver(tmp_path, "--no-mic", size=(1024, 600), sized=False, wrapper=wrapper) as app:
        app.prompt()

        def fits():
            x, y, width, height = place_of_window(app)
            return (x, width) == (0, 1024) and 0 < y < 60 and 540 < y + height <= 600

        wait_until(fits)
        assert not is_full_screen(app)
        assert app.stderr == ""


def test_a_hidden_window_neither_listens_nor_plays_on(tmp_path):
    arguments = ("--game", "candy-land", "--players", "1")
    with (
        virtual_room(monitored=False) as room,
        Driver(tmp_path, *arguments, size=SMALL, settings=STILL, environment=room.environment) as app,
    ):
        app.tap("draw")
        app.wait_for("listening", lambda event: event["on"])
        window = app.xdotool("search", "--onlyvisible", "--class", "kidsplay").strip()
        app.xdotool("windowunmap", window)
        app.wait_for("listening", lambda event: not event["on"])
        wait_until(lambda: not room.is_recording())
        before = len(app.events("say")), len(app.events("turn"))
        time.sleep(2)
        assert (len(app.events("say")), len(app.events("turn"))) == before

        app.mark()
        app.xdotool("windowmap", window)
        assert app.prompt()["screen"] == "pause"
        app.wait_for("listening", lambda event: event["on"])
