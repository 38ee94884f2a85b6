"""The few things that differ between a desktop and Android."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from kidsplay.core.ear import Ear, EarEvent, Output
from kidsplay.core.language import Language
from kidsplay.flow.ports import Files
from kidsplay.speaking.narrator import BackgroundVoice

# Wraps a callback so that any thread may call it.
OnUiThread = Callable[[Callable[[Any], None]], Callable[[Any], None]]


class Platform(Protocol):
    has_windows: bool  # or else an app always fills the screen
    start_as_kiosk: Callable[[bool], None] | None  # where there is no command line to say so
    usb_folder: str | None  # whose files then stand in for it

    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> BackgroundVoice: ...

    def ear(self, report: Callable[[EarEvent], None], output: Output) -> Ear:
        """`report` is called on the ear's thread."""

    def files(self, on_ui_thread: OnUiThread) -> Files: ...

    def data_dir(self) -> Path:
        """Where everything is stored unless `--data-dir` says otherwise."""

    def locale(self) -> str:
        """The system's language, in its own notation."""

    def lock_screen(self, on: bool) -> None:
        """Keep the system's own buttons from leaving the app, where an app may."""

    def leave(self, stop_the_loop: Callable[[], None]) -> None:
        """End the app, though the screen be locked."""

    def started(self, screen: str | None) -> None:
        """The first screen is in sight, and the rest of the app has loaded."""


@cache
def current() -> Platform:
    """Call this first on the main thread."""
    # python-for-android sets this. `sys.platform` says "android" only from Python 3.13.
    if "ANDROID_ARGUMENT" in os.environ:
        from kidsplay.platforms.android.tablet import Tablet

        return Tablet()
    from kidsplay.platforms.desktop import Desktop

    return Desktop()
