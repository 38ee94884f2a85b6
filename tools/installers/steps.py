"""What the checks of all installers do, Android's too."""

import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tools.harness.drive import Driver
from tools.harness.room import VirtualRoom
from tools.package.contents import ROOT

T = TypeVar("T")
DRAW = ROOT / "tests/speech/draw.flac"
DATA_DIR = "/var/lib/kidsplay"  # the kiosk's
OLD_FAMILY = ROOT / "tests/storage/releases/0.1.0.db"
PICTURES = ROOT / "build/checks"  # left for a person to look at
PATIENCE_SECONDS = 600  # an emulator on a busy machine
TRIES_TO_BE_HEARD = 3
FAULTS = ("Traceback", "Install kidsplay again", "Listening failed", "errors.log")


def expect(what: str, holds: object) -> None:
    if not holds:
        raise AssertionError(f"not so: {what}")
    print(f"ok  {what}", flush=True)


def eventually(what: str, condition: Callable[[], T | None], seconds: float = PATIENCE_SECONDS) -> T:
    started = time.monotonic()
    while not (result := condition()):
        if time.monotonic() - started > seconds:
            raise TimeoutError(f"never so: {what}")
        time.sleep(0.5)
    print(f"ok  {what} ({time.monotonic() - started:.0f} s)", flush=True)
    return result


def output_of(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options)
    if done.returncode:
        raise RuntimeError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


def picture(name: str) -> Path:
    PICTURES.mkdir(parents=True, exist_ok=True)
    return PICTURES / f"{name}.png"


def is_listening(app: Driver) -> bool:
    return [event["on"] for event in app.events("listening")][-1:] == [True]


def expect_no_fault(app: Driver) -> None:
    faults = [line for line in app.stderr.splitlines() if any(fault in line for fault in FAULTS)]
    expect(f"it reports no fault {faults or ''}", not faults)


def play_a_turn_by_touch(app: Driver) -> None:
    """From the home screen, to the child's next turn."""
    expect(
        "it opens at the home screen", app.wait_for("prompt", seconds=PATIENCE_SECONDS)["screen"] == "home"
    )
    for command in ("candy-land", "options", "hands_on", "go", "draw"):
        app.tap(command)
    expect("a tap draws a card", app.wait_for("turn"))
    app.center("draw")


def play_a_turn_by_voice(app: Driver, say: Callable[[Path], object]) -> None:
    app.center("draw")
    for _ in range(TRIES_TO_BE_HEARD):
        eventually("it listens", lambda: is_listening(app))
        app.mark()
        say(DRAW)
        with suppress(TimeoutError):  # the narrator's reminder may have closed the ear just then
            if app.wait_for("command", seconds=30)["command"] == "draw":
                break
    expect("a spoken word draws a card", app.events("command")[-1]["by"] == "voice" and app.wait_for("turn"))


def play_a_turn_by_touch_and_one_by_voice(app: Driver, room: VirtualRoom, name: str) -> None:
    app.wait_for("prompt", seconds=PATIENCE_SECONDS)
    eventually("it speaks", lambda: room.sounds)  # before a tap makes a sound of its own
    play_a_turn_by_touch(app)
    play_a_turn_by_voice(app, room.say)
    app.screenshot(picture(name))
    expect_no_fault(app)
