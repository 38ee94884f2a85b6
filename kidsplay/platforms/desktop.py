"""Linux, Windows and macOS."""

from collections.abc import Callable
from pathlib import Path

import platformdirs

from kidsplay.core.ear import Ear, EarEvent
from kidsplay.core.language import Language
from kidsplay.flow.ports import Files
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.platforms import OnUiThread
from kidsplay.speaking.synthesizer import Pyttsx3
from kidsplay.speaking.system_voice import SystemVoice


class Desktop:
    has_windows = True
    start_as_kiosk: Callable[[bool], None] | None = None

    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> SystemVoice:
        return SystemVoice(cache_dir, on_trouble, Pyttsx3(language))

    def ear(self, report: Callable[[EarEvent], None]) -> Ear:
        return ThreadedEar(report)

    def files(self, on_ui_thread: OnUiThread) -> Files:
        from kidsplay.platforms.folders import Folders

        return Folders()

    def data_dir(self) -> Path:
        return platformdirs.user_data_path("kidsplay", appauthor=False)

    def lock_screen(self, on: bool) -> None:
        """A desktop's shortcuts belong to its window manager, so the kiosk in deploy/ runs without one."""

    def started(self, screen: str | None) -> None:
        """A desktop has `--log` to tell by."""
