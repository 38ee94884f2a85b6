"""The platform on Android."""

import logging
from collections.abc import Callable
from pathlib import Path

from android.runnable import run_on_ui_thread
from jnius import JavaException, autoclass

from kidsplay.core.ear import Ear, EarEvent, Output
from kidsplay.core.language import Language
from kidsplay.flow.ports import Files
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.platforms import OnUiThread
from kidsplay.platforms.android.microphone import AndroidMicrophone
from kidsplay.platforms.android.speech import AndroidSpeech
from kidsplay.speaking.system_voice import SystemVoice


class Tablet:
    has_windows = False

    def __init__(self) -> None:
        # Threads that Python starts see only the system's classes, unless the app's are already cached.
        autoclass("org.jnius.NativeInvocationHandler")
        self._activity = autoclass("org.kivy.android.PythonActivity").mActivity
        self.start_as_kiosk: Callable[[bool], None] | None = self._mark_as_kiosk
        # The shared folder, as a computer shows it.
        self.usb_folder: str | None = f"Android > data > {self._activity.getPackageName()} > files"

    def system_voice(
        self, language: Language, cache_dir: Path, on_trouble: Callable[[str], None]
    ) -> SystemVoice:
        return SystemVoice(
            cache_dir, on_trouble, AndroidSpeech(self._activity, language), language=language.code
        )

    def ear(self, report: Callable[[EarEvent], None], output: Output) -> Ear:
        return ThreadedEar(report, AndroidMicrophone(self._activity), output)

    def files(self, on_ui_thread: OnUiThread) -> Files:
        from kidsplay.platforms.android.picker import Picker

        return Picker(self._activity, on_ui_thread)

    def data_dir(self) -> Path:
        # Not "app", its neighbor, which every update replaces.
        return Path(self._activity.getFilesDir().getAbsolutePath(), "kidsplay")

    def apk(self) -> str:
        return str(self._activity.getPackageCodePath())

    def shared_dir(self) -> Path:
        """The app's folder that a computer reaches over USB or, if there is none, its private one."""
        return Path(
            (self._activity.getExternalFilesDir(None) or self._activity.getFilesDir()).getAbsolutePath()
        )

    def kiosk_mark(self) -> Path:
        """While this file is there, the app starts as a kiosk."""
        return self.shared_dir() / "kiosk"

    def _mark_as_kiosk(self, on: bool) -> None:
        if on:
            self.kiosk_mark().touch()
        else:
            self.kiosk_mark().unlink(missing_ok=True)

    def started(self, screen: str | None) -> None:
        # It lands in Android's log, where scripts/check-android waits for it.
        print(f"kidsplay is showing {screen}", flush=True)

    def locale(self) -> str:
        return str(autoclass("java.util.Locale").getDefault().getLanguage())

    def lock_screen(self, on: bool) -> None:
        """Only `leave` unpins, since an adult may have pinned the app herself while it started."""
        if on:
            run_on_ui_thread(lambda: self._pin(True))()

    def leave(self, stop_the_loop: Callable[[], None]) -> None:
        """Android stops the loop. It refuses to finish a pinned task, so the two steps go in one call."""

        def unpin_and_finish() -> None:
            self._pin(False)
            self._activity.finishAndRemoveTask()

        run_on_ui_thread(unpin_and_finish)()

    def _pin(self, on: bool) -> None:
        try:
            if on:
                self._activity.startLockTask()
            else:
                self._activity.stopLockTask()
        except JavaException as error:  # refused unless the app is in the foreground
            logging.getLogger(__name__).warning("Screen pinning was refused: %s", error)

    def announce(self, message: str) -> None:
        """Show the adult a message when there is no window to show it in."""

        def show() -> None:
            toast = autoclass("android.widget.Toast")
            toast.makeText(self._activity, autoclass("java.lang.String")(message), toast.LENGTH_LONG).show()

        run_on_ui_thread(show)()
