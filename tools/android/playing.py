"""What is done with the app, alike in an emulator and on a desktop that stands in for one."""

import time
from abc import ABC, abstractmethod

from tools.harness.drive import Driver
from tools.installers.steps import PATIENCE_SECONDS, expect, picture

AWAY_SECONDS = 6  # long enough for a paused speaker to pass for a lost one
FAULTS = ("Traceback", "Install kidsplay again", "Listening failed", "errors.log", "No speaker")


class AndroidApp(Driver, ABC):
    """Its `stderr` is Android's log."""

    @abstractmethod
    def swipe_back(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def come_back(self) -> None: ...

    def expect_no_fault(self) -> None:
        faults = [line for line in self.stderr.splitlines() if any(fault in line for fault in FAULTS)]
        expect(f"it reports no fault {faults or ''}", not faults)


def play_leave_and_swipe_back(app: AndroidApp, name: str) -> None:
    """Ends at the home screen, as it starts."""
    expect("it opens at home", app.wait_for("prompt", seconds=PATIENCE_SECONDS)["screen"] == "home")
    for command in ("candy-land", "options", "hands_on", "go", "draw"):
        app.tap(command)
    expect("a tap draws a card", app.wait_for("turn"))
    app.center("draw")

    app.mark()
    app.leave()
    time.sleep(AWAY_SECONDS)
    app.come_back()
    app.tap("go")
    app.tap("draw")
    expect("it comes back paused, and plays on", app.wait_for("turn"))
    app.center("draw")
    app.screenshot(picture(name))

    app.mark()
    app.swipe_back()
    expect("a swipe back is the home button", app.wait_for("command")["command"] == "home")
    expect("and does not leave the app", app.wait_for("prompt", lambda prompt: prompt["screen"] == "home"))
    app.expect_no_fault()
