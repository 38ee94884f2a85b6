"""Linux, Windows and macOS."""

from collections.abc import Callable
from pathlib import Path

import platformdirs

from kidsplay.core.ear import Ear, EarEvent
from kidsplay.core.language import Language
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.speaking.synthesizer import Pyttsx3
from kidsplay.speaking.system_voice import SystemVoice


class Desktop:
    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> SystemVoice:
        return SystemVoice(cache_dir, on_trouble, Pyttsx3(language))

    def ear(self, report: Callable[[EarEvent], None]) -> Ear:
        return ThreadedEar(report)

    def data_dir(self) -> Path:
        return platformdirs.user_data_path("kidsplay", appauthor=False)

    def lock_screen(self, on: bool) -> None:
        """A desktop's shortcuts belong to its window manager, so the kiosk in deploy/ runs without one."""
