"""The platform on Android."""

import logging
from collections.abc import Callable
from pathlib import Path

from android.runnable import run_on_ui_thread
from jnius import JavaException, autoclass

from kidsplay.core.ear import Ear, EarEvent
from kidsplay.core.language import Language
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.platforms.android.microphone import AndroidMicrophone
from kidsplay.platforms.android.speech import AndroidSpeech
from kidsplay.speaking.system_voice import SystemVoice


class Tablet:
    def __init__(self) -> None:
        # Threads that Python starts see only the system's classes, unless the app's are already cached.
        autoclass("org.jnius.NativeInvocationHandler")
        self._activity = autoclass("org.kivy.android.PythonActivity").mActivity

    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> SystemVoice:
        return SystemVoice(cache_dir, on_trouble, AndroidSpeech(self._activity, language))

    def ear(self, report: Callable[[EarEvent], None]) -> Ear:
        return ThreadedEar(report, AndroidMicrophone(self._activity))

    def data_dir(self) -> Path:
        # Not "app", its neighbor, which every update replaces.
        return Path(self._activity.getFilesDir().getAbsolutePath(), "kidsplay")

    def shared_dir(self) -> Path | None:
        """The app's folder that a computer reaches over USB."""
        folder = self._activity.getExternalFilesDir(None)
        return None if folder is None else Path(folder.getAbsolutePath())

    def lock_screen(self, on: bool) -> None:
        def pin() -> None:
            try:
                if on:
                    self._activity.startLockTask()
                else:
                    self._activity.stopLockTask()
            except JavaException as error:  # refused unless the app is in the foreground
                logging.getLogger(__name__).warning("Screen pinning was refused: %s", error)

        run_on_ui_thread(pin)()

    def announce(self, message: str) -> None:
        """Show the adult a message when there is no window to show it in."""

        def show() -> None:
            toast = autoclass("android.widget.Toast")
            toast.makeText(self._activity, autoclass("java.lang.String")(message), toast.LENGTH_LONG).show()

        run_on_ui_thread(show)()
