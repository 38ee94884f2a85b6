"""The ways out of the app that only Android has, alike in an emulator and on a desktop that stands in."""

import time
from abc import ABC, abstractmethod

from tools.harness.drive import Driver
from tools.installers.steps import expect, expect_no_fault, picture

AWAY_SECONDS = 6  # long enough for a paused speaker to pass for a lost one


class AndroidApp(Driver, ABC):
    """Its `stderr` is Android's log."""

    @abstractmethod
    def swipe_back(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def come_back(self) -> None: ...


def leave_return_and_swipe_back(app: AndroidApp, name: str) -> None:
    """From a child's turn, to the home screen."""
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
    expect("it kept its speaker", "No speaker" not in app.stderr)
    expect_no_fault(app)
