"""Linux, Windows and macOS."""

import locale
import os
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs

from kidsplay.core.ear import Ear, EarEvent, Output
from kidsplay.core.language import Language
from kidsplay.flow.ports import Files
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.platforms import OnUiThread
from kidsplay.speaking.synthesizer import Pyttsx3
from kidsplay.speaking.system_voice import SystemVoice


class Desktop:
    has_windows = True
    start_as_kiosk: Callable[[bool], None] | None = None
    usb_folder: str | None = None

    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> SystemVoice:
        return SystemVoice(cache_dir, on_trouble, Pyttsx3(language), language=language.code)

    def ear(self, report: Callable[[EarEvent], None], output: Output) -> Ear:
        return ThreadedEar(report, output=output)

    def files(self, on_ui_thread: OnUiThread) -> Files:
        from kidsplay.platforms.folders import Folders

        return Folders()

    def data_dir(self) -> Path:
        return platformdirs.user_data_path("kidsplay", appauthor=False)

    def locale(self) -> str:
        if sys.platform == "win32":
            import ctypes

            return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return next(filter(None, names), "")

    def lock_screen(self, on: bool) -> None:
        """A desktop's shortcuts belong to its window manager, so the kiosk in deploy/ runs without one."""

    def leave(self, stop_the_loop: Callable[[], None]) -> None:
        stop_the_loop()

    def started(self, screen: str | None) -> None:
        """On a desktop, `--log` shows this."""
