"""The real flow, stage and store in this process, off screen, on a clock that moves only when it is told to.

An hour of play takes seconds, and a picture of any moment can be taken at any window size.
"""

import argparse
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

import asyncgui
from PIL import Image

from kidsplay.cli import play
from kidsplay.cli.wiring import Wired, wired
from kidsplay.core.ear import EarEvent, Output
from kidsplay.core.lines import Line
from kidsplay.flow.ports import Files
from kidsplay.flow.session import Activity
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.palette import PAGE
from kidsplay.ui.window import open_window
from tools.harness.stand_ins import FakeEar, FakeSystemVoice
from tools.harness.swallowed import errors_in, watching_for_errors

FRAME_SECONDS = 0.1


def _stop_clock_at(seconds: float) -> None:
    from kivy.clock import Clock

    Clock.time = lambda: seconds


class _Bench:
    """The platform."""

    has_windows = True
    start_as_kiosk: Callable[[bool], None] | None = None
    usb_folder: str | None = None

    def __init__(self, folder: Path) -> None:
        self.fake_ear, self._folder = FakeEar(), folder

    def system_voice(
        self, language: object, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> FakeSystemVoice:
        return FakeSystemVoice()

    def ear(self, report: Callable[[EarEvent], None], output: Output) -> FakeEar:
        self.fake_ear.report = report
        return self.fake_ear

    def files(self, on_ui_thread: object) -> Files:
        from kidsplay.platforms.folders import Folders

        return Folders()

    def data_dir(self) -> Path:
        return self._folder

    def locale(self) -> str:
        return "en_US"

    def lock_screen(self, on: bool) -> None:
        """There are no system buttons off screen."""

    def leave(self, stop_the_loop: Callable[[], None]) -> None:
        stop_the_loop()

    def started(self, screen: str | None) -> None:
        """Nobody waits for it."""


class _Log:
    def __init__(self) -> None:
        self.events: deque[dict[str, Any]] = deque(maxlen=2000)
        self.prompt: dict[str, Any] = {}

    def write(self, event: str, **fields: object) -> None:
        from kivy.clock import Clock

        self.events.append({"event": event, "t": Clock.time(), **fields})
        if event == "prompt":
            self.prompt = self.events[-1]


class Rig:
    def __init__(self, parts: Wired, ear: FakeEar, log: _Log) -> None:
        self.stage, self.fingers, self.keys = parts.stage, parts.fingers, parts.keys
        self.session, self.app = parts.session, parts.app
        self.host, self.ear, self.log = parts.session.host, ear, log
        self.saying: tuple[str, ...] = ()  # the ids of the lines that the narrator is on
        say = self.session.narrator.say

        async def say_and_note(lines: Sequence[Line], can_hear: bool = True, may_pause: bool = False) -> None:
            self.saying = tuple(line.id for line in lines)
            try:
                await say(lines, can_hear, may_pause)
            finally:
                self.saying = ()

        vars(self.session.narrator)["say"] = say_and_note

    @property
    def errors(self) -> str:
        return errors_in(self.session.data_dir)

    def wait(self, seconds: float, step: float = FRAME_SECONDS) -> None:
        from kivy.clock import Clock

        frames = max(1, round(seconds / step))
        for _ in range(frames):
            _stop_clock_at(Clock.time() + seconds / frames)
            Clock.tick()
            Clock.tick_draw()

    def wait_until(self, condition: Callable[[], object], seconds: float = 120) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            if condition():
                return
            self.wait(FRAME_SECONDS)
        raise TimeoutError(f"a dead end after {list(self.log.events)[-3:]}")

    def prompt(self) -> dict[str, Any]:
        self.wait_until(lambda: self.host.prompting)
        return self.log.prompt

    def tap(self, *commands: str) -> None:
        """By the button's place, as a finger would."""
        for command in commands:
            self.prompt()
            self.wait(FRAME_SECONDS)
            point = self.stage.button(command).bounds().center
            self.fingers.touch(point)
            self.fingers.lift(point, point)

    def tap_main(self) -> None:
        self.prompt()
        self.tap(self.stage.choices[0].command)

    def slide(self, *points: Point) -> None:
        """One finger lands on the first point, passes through the others and lifts."""
        self.wait(FRAME_SECONDS)
        self.fingers.touch(points[0])
        for point in points[1:]:
            self.fingers.drag(points[0], point)
        self.fingers.lift(points[0], points[-1])

    def press_keys(self, *keys: str) -> None:
        for key in keys:
            self.keys.down(key)
            self.keys.up(key)

    def say(self, word: str) -> None:
        self.ear.end_word(word)
        self.wait(0)

    def picture(self) -> Image.Image:
        size = self.stage.viewport.width, self.stage.viewport.height
        target = _frame_buffer(size)
        target.add(self.stage.canvas)
        target.draw()
        pixels = target.pixels
        target.remove(self.stage.canvas)
        return Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)  # its rows go from the bottom up


@lru_cache(maxsize=1)
def _frame_buffer(size: tuple[int, int]) -> Any:
    """Kept, since each new one compiles its shaders."""
    from kivy.graphics import ClearBuffers, ClearColor, Fbo

    target = Fbo(size=size)
    target.add(ClearColor(*PAGE))
    target.add(ClearBuffers())
    return target


@contextmanager
def rig(
    folder: Path,
    *arguments: str,
    opening: Activity | None = None,
    errors_expected: bool = False,
    **settings: Any,
) -> Iterator[Rig]:
    """`arguments` are those of the `kidsplay` command; `settings` are laid over them."""
    os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
    open_window(None, kiosk=False)
    from kivy.clock import Clock

    Clock._max_fps = 0
    _stop_clock_at(Clock.get_time())
    parser = argparse.ArgumentParser()
    play.add_arguments(parser)
    args = parser.parse_args(["--data-dir", str(folder), *arguments])
    bench, log = _Bench(folder), _Log()
    with (
        watching_for_errors(folder, errors_expected),
        wired(args, play.overrides_from(args) | settings, log, bench) as parts,
    ):
        # The mixer keeps real time, so every clip would seem late.
        vars(parts.stage.sounds)["playing"] = lambda file: nullcontext(lambda: False)
        parts.stage.resize(*(args.size or (1280, 800)))
        parts.session.listener.switch_on()
        life = asyncgui.start(parts.app.run(opening or play.opening_from(args)))
        try:
            yield Rig(parts, bench.fake_ear, log)
        finally:
            life.cancel()


@contextmanager
def scratch_rig(*arguments: str, opening: Activity | None = None) -> Iterator[Rig]:
    """On a data folder that lasts no longer than it does."""
    with tempfile.TemporaryDirectory() as folder, rig(Path(folder), *arguments, opening=opening) as app:
        yield app
