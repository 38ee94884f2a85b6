"""The ear's microphone port, on AudioRecord."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING, Any

from android.runnable import run_on_ui_thread
from jnius import JavaException, autoclass

from kidsplay.core.text import N_, tr
from kidsplay.hearing.errors import Unavailable

if TYPE_CHECKING:
    from kidsplay.hearing.audio import Samples

PERMISSION, GRANTED, REQUEST_CODE = "android.permission.RECORD_AUDIO", 0, 7
ANSWER_SECONDS = 30.0
RATES = (16_000, 44_100)  # every device has the second
BLOCK_SECONDS, BUFFER_SECONDS = 0.032, 0.5
SAMPLE_BYTES = 2
NAME = "Tablet microphone"  # stored as the chosen device, so never translated
NOT_ALLOWED = N_(
    "The microphone is not allowed. Allow it under Settings > Apps > kidsplay > Permissions. "
    "Touch works without it."
)
WILL_NOT_OPEN = N_("The microphone cannot be opened. Close other apps that use it. Touch works without it.")


class AndroidMicrophone:
    """Android routes to a headset by itself, so there is one microphone to choose from."""

    def __init__(self, activity: Any) -> None:
        self._activity = activity
        self._asked = False

    def scan(self) -> list[str]:
        if not self._allowed() and not self._asked:
            self._asked = True
            run_on_ui_thread(lambda: self._activity.requestPermissions([PERMISSION], REQUEST_CODE))()
            # Give the adult time to answer before calling it a fault. This is the ear's own thread.
            deadline = time.monotonic() + ANSWER_SECONDS
            while not self._allowed() and time.monotonic() < deadline:
                time.sleep(0.1)
        if not self._allowed():
            raise Unavailable(tr(NOT_ALLOWED))
        return [NAME]

    def open(self, name: str | None, deliver: Callable[["Samples"], None]) -> "_Recording":
        for rate in RATES:
            with suppress(JavaException):
                if (recorder := _start(rate)) is not None:
                    return _Recording(recorder, rate, deliver)
        raise Unavailable(tr(WILL_NOT_OPEN))

    def close(self) -> None:
        """Only a recording holds the device."""

    def _allowed(self) -> bool:
        return bool(self._activity.checkSelfPermission(PERMISSION) == GRANTED)


def _start(rate: int) -> Any:
    record, formats = autoclass("android.media.AudioRecord"), autoclass("android.media.AudioFormat")
    # The one source that Android keeps free of gain control and noise suppression.
    source = autoclass("android.media.MediaRecorder$AudioSource").VOICE_RECOGNITION
    shape = (rate, formats.CHANNEL_IN_MONO, formats.ENCODING_PCM_16BIT)
    smallest = record.getMinBufferSize(*shape)
    if smallest <= 0:
        return None
    recorder = record(source, *shape, max(smallest, round(rate * BUFFER_SECONDS) * SAMPLE_BYTES))
    if recorder.getState() == record.STATE_INITIALIZED:
        with suppress(JavaException):
            recorder.startRecording()
        if recorder.getRecordingState() == record.RECORDSTATE_RECORDING:
            return recorder
    recorder.release()
    return None


class _Recording:
    def __init__(self, recorder: Any, rate: int, deliver: Callable[["Samples"], None]) -> None:
        self.rate, self._recorder = rate, recorder
        self._closed = Event()
        # pyjnius detaches a thread from Java when `Thread.run` ends, so that must not be overridden.
        self._thread = Thread(target=self._read, args=(recorder, deliver), name="microphone", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        # Not left to the thread, which may be stuck in `deliver` for as long as the app is in the background.
        with suppress(JavaException):  # the thread has released it already
            self._recorder.stop()
        self._thread.join(1.0)

    def _read(self, recorder: Any, deliver: Callable[["Samples"], None]) -> None:
        """On an error the blocks just stop. The ear notices that, and opens the microphone again."""
        import numpy as np

        block = bytearray(round(self.rate * BLOCK_SECONDS) * SAMPLE_BYTES)
        try:
            with suppress(JavaException):
                while not self._closed.is_set() and (size := recorder.read(block, 0, len(block))) > 0:
                    pcm = np.frombuffer(bytes(block[:size]), "<i2")
                    deliver(np.asarray(pcm / 32768, np.float32).reshape(-1, 1))
        finally:
            recorder.release()
