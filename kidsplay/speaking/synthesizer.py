"""What the system voice needs from a speech engine, and the engine for desktops."""

import subprocess
import sys
import time
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Protocol

from kidsplay.core.language import Language
from kidsplay.core.text import N_, tr

if TYPE_CHECKING:
    from kidsplay.speaking.polish import Samples

TIME_LIMIT_SECONDS = 10.0
POLL_SECONDS = 0.02
WORKER = (sys.executable, "-P", str(Path(__file__).with_name("pyttsx3_worker.py")))
REMEDIES = {
    "win32": N_("Add a voice for this language under Settings > Time & language > Speech."),
    "darwin": N_("Choose a voice for this language under System Settings > Accessibility > Spoken Content."),
}
LINUX_REMEDY = N_("Install eSpeak NG: sudo apt install espeak-ng")


class VoiceFailure(Exception):
    """The message finishes the sentence "The system voice ..."."""


class Synthesizer(Protocol):
    remedy: str

    def render(self, text: str, scratch: Path, cancelled: Event) -> tuple["Samples", int]:
        """Mono sound and its rate, or VoiceFailure within a time limit. The caller deletes `scratch`."""

    def close(self) -> None: ...


def wait_for(done: Event, cancelled: Event, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done.wait(POLL_SECONDS):
        _raise_if_cancelled_or_late(cancelled, deadline)


def _raise_if_cancelled_or_late(cancelled: Event, deadline: float) -> None:
    if cancelled.is_set():
        raise VoiceFailure(tr("was stopped"))
    if time.monotonic() > deadline:
        raise VoiceFailure(tr("does not answer"))


class Pyttsx3:
    """A process a sentence: within one process pyttsx3 loses sentences, and cannot be stopped if it hangs."""

    remedy = REMEDIES.get(sys.platform, LINUX_REMEDY)

    def __init__(
        self, language: Language, worker: tuple[str, ...] = WORKER, time_limit: float = TIME_LIMIT_SECONDS
    ) -> None:
        self._voice = (language.tag, language.espeak_voice, *language.windows_ids)
        self._worker, self._time_limit = worker, time_limit

    def render(self, text: str, scratch: Path, cancelled: Event) -> tuple["Samples", int]:
        import soundfile

        self._run_worker(text, scratch, cancelled)
        try:
            # macOS writes AIFF whatever the file is called, so the header decides.
            sound, rate = soundfile.read(scratch, dtype="float32", always_2d=True)
        except soundfile.SoundFileError as error:
            raise VoiceFailure(tr("makes no sound")) from error
        return sound.mean(axis=1), rate

    def close(self) -> None:
        """Nothing outlives a sentence."""

    def _run_worker(self, text: str, scratch: Path, cancelled: Event) -> None:
        deadline = time.monotonic() + self._time_limit
        # The text goes through a pipe, where no list of processes shows a child's name.
        with subprocess.Popen(
            [*self._worker, str(scratch), *self._voice],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as process:
            unsent: bytes | None = text.encode()
            try:
                while process.returncode is None:
                    try:
                        process.communicate(unsent, timeout=POLL_SECONDS)
                    except subprocess.TimeoutExpired:
                        unsent = None
                        _raise_if_cancelled_or_late(cancelled, deadline)
            finally:
                process.kill()
        if process.returncode:
            raise VoiceFailure(tr("cannot start"))
