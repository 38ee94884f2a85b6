"""Every patch to Kivy, and every use of its private or undocumented parts. Check each when Kivy is updated.

Ruff refuses these anywhere else in `kidsplay.ui`. Kivy is imported late here, because some patches must
come before its modules load.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any


def skip_mtdev() -> None:
    """Touches come from SDL. Kivy would load this too, and print a traceback where libmtdev is missing."""
    sys.modules.setdefault("kivy.input.providers.mtdev", ModuleType("mtdev"))


def skip_asyncio() -> None:
    """Kivy's clock imports asyncio, and with it ssl, for a main loop that we never run. That is slow."""
    if "asyncio" in sys.modules:
        return
    stand_in = sys.modules["asyncio"] = ModuleType("asyncio")
    vars(stand_in)["wait_for"] = None  # all that the clock looks at
    try:
        import kivy.clock  # noqa: F401
    finally:
        del sys.modules["asyncio"]


def skip_widget_styles() -> None:
    """Importing Kivy's builder compiles the looks of all its widgets. We use none: it gets an empty file."""
    import kivy
    import kivy.resources  # binds the real folder before it is swapped

    real, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    try:
        import kivy.lang.builder
    finally:
        kivy.kivy_data_dir = real


def file_linked_to_sdl() -> str:
    """Kivy's wheels rename SDL and its mixer, but a symbol is also found through a module that uses them."""
    from kivy.core.audio import audio_sdl2

    return str(audio_sdl2.__file__)


def limit_frame_rate(frames_a_second: float) -> None:
    """Kivy reads its `maxfps` setting only once."""
    from kivy.clock import Clock

    Clock._max_fps = frames_a_second


def free_dropped_textures() -> None:
    """Kivy would wait for the next frame, by when the next screen's pictures have been loaded on top."""
    from kivy.graphics.context import get_context

    get_context().gl_dealloc()


def set_full_screen_now(window: Any, on: bool) -> None:
    """Kivy would apply it a frame later, and undo whatever had been done to the window meanwhile."""
    window.fullscreen = "auto" if on else False
    window.create_window()


class EventFilter:
    """Stands between Kivy's window and SDL's queue, since Kivy has no hook for SDL's own events.

    An event for which `take` returns True never reaches Kivy.
    """

    def __init__(self, window: Any, take: Callable[[Any], bool]) -> None:
        self._take = take
        self._native, window._win = window._win, self

    def __getattr__(self, name: str) -> Any:
        return getattr(self._native, name)

    @property
    def size_in_mouse_units(self) -> tuple[int, int]:
        """Kivy's own sizes are scaled by the screen's density."""
        width, height = self._native.window_size
        return width, height

    def poll(self) -> Any:
        """Kivy passes over None, and stops at False, which means that the queue is empty."""
        event = self._native.poll()
        return None if self._take(event) else event


class FontSwitching:
    """A mixin for Kivy's core label, which changes fonts within a line only for markup."""

    options: dict[str, Any]

    def draw_line(self, text: str, x: int, y: int) -> None:
        """Called for each line, to draw it with `draw_run`."""
        raise NotImplementedError

    def draw_run(self, text: str, x: int, y: int) -> None:
        super()._render_text(text, x, y)  # type: ignore[misc]

    @contextmanager
    def using_font(self, file: str, right_to_left_script: str | None = None) -> Iterator[None]:
        before = self.options
        self.options = before | {
            "font_name_r": file,
            "font_direction": "rtl" if right_to_left_script else "ltr",
            "font_script_name": right_to_left_script or "Latn",
        }
        try:
            yield
        finally:
            self.options = before

    def _render_text(self, text: str, x: int, y: int) -> None:
        self.draw_line(text, x, y)
