"""Drives the real app from outside, as a child would: an X display of its own, real taps and the event log.

with Driver(folder, "--game", "candy-land") as app:
    app.tap("draw")
    app.screenshot(folder / "drawn.png")
"""

import json
import os
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from PIL import ImageGrab
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from tools.harness.swallowed import watching_for_errors
from tools.harness.touchscreen import touchscreen

Event = dict[str, Any]
PATIENCE_SECONDS = 60.0
# Drawing is most of the app's cost. These are for tests that are not about the picture.
SMALL, STILL = (800, 480), "reduced_motion = true\n"


@contextmanager
def x_display(size: tuple[int, int]) -> Iterator[str]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size[0]}x{size[1]}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Driver:
    """The app's data, log and standard error go in `folder`. `wrapper` is a command to run the app under.

    `size` is the screen's, and the window's too if `sized`. With `touch`, taps are a finger's on `glass`,
    which comes only in the default size. `settings` is the text of a settings file.
    """

    def __init__(
        self,
        folder: Path,
        *arguments: str,
        size: tuple[int, int] = (1280, 800),
        sized: bool = True,
        touch: bool = False,
        settings: str = "",
        environment: Mapping[str, str] | None = None,
        wrapper: Sequence[str] = (),
        program: Sequence[str] = (sys.executable, "-m", "kidsplay"),
        errors_expected: bool = False,
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.size, self.log = folder, size, folder / "events.jsonl"
        self.environment = {
            **os.environ,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            **(environment or {}),
        }
        self.command = [*wrapper, *program, "--data-dir", str(folder / "data"), "--log", str(self.log)]
        self.command += [*(["--size", f"{size[0]}x{size[1]}"] if sized else []), *arguments]
        if settings:
            (folder / "settings.toml").write_text(settings)
            self.command += ["--settings", "settings.toml"]
        self._touch, self._errors_expected = touch, errors_expected
        self._cleanup = ExitStack()
        self._events: defaultdict[str | None, list[Event]] = defaultdict(list)  # by kind; None has all
        self._bytes_read = 0
        self._answered = 0  # events before this one belong to prompts that have been answered

    def __enter__(self) -> Self:
        self._cleanup.enter_context(watching_for_errors(self.folder / "data", self._errors_expected))
        if self._touch:
            self.glass = self._cleanup.enter_context(touchscreen())
        self.display = (
            self.glass.display if self._touch else self._cleanup.enter_context(x_display(self.size))
        )
        self.environment["DISPLAY"] = self.display
        self.log.write_text("")
        errors = self._cleanup.enter_context((self.folder / "stderr.txt").open("w"))
        self.started = time.time()
        self.process = subprocess.Popen(
            self.command, env=self.environment, stderr=errors, cwd=self.folder, start_new_session=True
        )
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._cleanup.close()

    @property
    def stderr(self) -> str:
        return (self.folder / "stderr.txt").read_text()

    def events(self, kind: str | None = None) -> list[Event]:
        """Of that kind, or all."""
        if self.log.stat().st_size > self._bytes_read:  # which is asked many times a second
            whole_lines, end, _ = self.log.read_bytes()[self._bytes_read :].rpartition(b"\n")
            self._bytes_read += len(whole_lines) + len(end)
            for event in map(json.loads, whole_lines.splitlines()):
                self._events[None].append(event)
                self._events[event["event"]].append(event)
        return self._events[kind][:]

    def wait_for(
        self, kind: str, when: Callable[[Event], object] = bool, seconds: float = PATIENCE_SECONDS
    ) -> Event:
        """The latest such event since the last tap or key."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self.process.poll() is None:
            for event in reversed(self.events()[self._answered :]):
                if event["event"] == kind and when(event):
                    return event
            time.sleep(0.02)
        raise TimeoutError(f"no {kind} came; last events: {self.events()[-4:]}\n{self.stderr}")

    def prompt(self) -> Event:
        return self.wait_for("prompt")

    def mark(self) -> None:
        """Look only at later events from now on."""
        self._answered = len(self.events())

    def center(self, command: str) -> tuple[int, int]:
        """Waits for a prompt that has this button."""

        def rect(prompt: Event) -> list[int]:
            return next((button["rect"] for button in prompt["buttons"] if button["command"] == command), [])

        x, y, width, height = rect(self.wait_for("prompt", rect))
        return x + width // 2, y + height // 2

    def tap(self, command: str) -> None:
        self.tap_at(*self.center(command))

    def tap_at(self, x: float, y: float) -> None:
        self.mark()
        if self._touch:
            self.glass.tap(x, y)
        else:
            self.xdotool("mousemove", str(round(x)), str(round(y)), "click", "1")

    def key(self, name: str) -> None:
        self.mark()
        self.xdotool("key", name)

    def xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True
        ).stdout

    def ask_to_close(self) -> None:
        """As a window manager does for a click on the window's cross."""
        screen = Display(self.display)
        window = screen.screen().root.query_tree().children[-1]
        protocols, delete = screen.intern_atom("WM_PROTOCOLS"), screen.intern_atom("WM_DELETE_WINDOW")
        window.send_event(
            ClientMessage(window=window, client_type=protocols, data=(32, [delete, 0, 0, 0, 0]))
        )
        screen.sync()
        screen.close()

    def screenshot(self, file: Path) -> Path:
        ImageGrab.grab(xdisplay=self.display).save(file)
        return file
