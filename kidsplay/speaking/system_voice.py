"""The device's voice, for children's names and any sentence without a clip. It renders on a thread."""

import re
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Condition, Event, Thread

from kidsplay.core.text import N_, tr
from kidsplay.speaking.clips import Clip
from kidsplay.speaking.synthesizer import Synthesizer, VoiceFailure
from kidsplay.speaking.voice_cache import MOST_BYTES, VoiceCache, delete

MOST_WAITING = 64
MOST_LETTERS = 400
STALLED_SECONDS = 3.0
RETRY_SECONDS = 60.0
CLOSE_SECONDS = 0.5
STOP_SECONDS = 5.0
# Engines read "[[x]]" as phonemes or a command, and "<x>" as markup.
_MARKUP = re.compile(r"[\[\]<>{}\\]")


def plain_text(text: str) -> str:
    """Without anything that a speech engine could take for an instruction."""
    letters = unicodedata.normalize("NFC", _MARKUP.sub(" ", text[:MOST_LETTERS].replace("&", " and ")))
    return " ".join("".join(each if each.isprintable() else " " for each in letters).split())


@dataclass(frozen=True)
class _Job:
    text: str
    started: float = field(default_factory=time.monotonic)
    cancelled: Event = field(default_factory=Event)


class SystemVoice:
    """`on_trouble` is called at most once, and only from within a call to this object."""

    def __init__(
        self,
        cache_dir: Path,
        on_trouble: Callable[[str], None],
        synthesizer: Synthesizer,
        most_bytes: int = MOST_BYTES,
        language: str = "",
    ) -> None:
        self._cache = VoiceCache(cache_dir, most_bytes, language)
        self._synthesizer = synthesizer
        self._on_trouble = on_trouble
        self._lock = Condition()
        self._thread: Thread | None = None
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._job: _Job | None = None
        self._ready: dict[str, Clip] = {}
        self._failed_at: float | None = None
        self._trouble: str | None = None
        self._reported = self._closed = False

    def request(self, text: str) -> None:
        with self._lock:
            backing_off = self._failed_at is not None and time.monotonic() - self._failed_at < RETRY_SECONDS
            if not (self._closed or backing_off or self._ready_clip(text) or self._queued(text)):
                self._waiting.append(text)
                self._lock.notify()
                if self._thread is None:
                    self._thread = Thread(target=self._work, name="system voice", daemon=True)
                    self._thread.start()
        self._report()

    def clip(self, text: str) -> Clip | None:
        self._report()
        with self._lock:
            return self._ready_clip(text)

    def pending(self, text: str) -> bool:
        """Whether it is worth waiting for. A voice that failed is tried again, but nobody waits for that."""
        with self._lock:
            stalled = self._job is not None and time.monotonic() - self._job.started > STALLED_SECONDS
            worth_it = self._queued(text) and not stalled and self._failed_at is None
        self._report()
        return worth_it

    def forget(self) -> None:
        with self._lock:
            self._stop()
            # Or the engine could still write a name into the folder after it has been emptied.
            self._lock.wait_for(lambda: self._job is None, STOP_SECONDS)
            self._ready.clear()
            self._cache.clear()

    def close(self) -> None:
        """Gives a render that is being stopped a moment to clean up."""
        with self._lock:
            self._closed = True
            self._stop()
            self._lock.notify()
        if self._thread is not None:
            self._thread.join(CLOSE_SECONDS)
        self._synthesizer.close()
        self._cache.close()

    def _ready_clip(self, text: str) -> Clip | None:
        clip = self._ready.get(text)
        return clip if clip and clip.file.exists() else None

    def _queued(self, text: str) -> bool:
        job = self._job
        return text in self._waiting or (job is not None and job.text == text and not job.cancelled.is_set())

    def _stop(self) -> None:
        self._waiting.clear()
        if self._job is not None:
            self._job.cancelled.set()

    def _report(self) -> None:
        if self._trouble is not None and not self._reported:
            self._reported = True
            self._on_trouble(self._trouble)

    def _work(self) -> None:
        while True:
            with self._lock:
                self._job = None
                self._lock.notify_all()
                self._lock.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                job = self._job = _Job(self._waiting.popleft())
            try:
                self._prepare(job)
            except VoiceFailure as failure:
                self._fail(job, failure, self._synthesizer.remedy)
            except OSError as error:
                full = N_("Check that the disk is not full.")
                self._fail(job, tr("failed ({error})", error=error.strerror or error), full)
            except Exception as error:  # a dead thread would leave every later sentence pending
                self._fail(job, tr("failed ({error})", error=error), self._synthesizer.remedy)

    def _prepare(self, job: _Job) -> None:
        clip = self._cache.find(job.text) or self._render(job)
        deleted = self._cache.trim()
        with self._lock:
            self._ready = {text: each for text, each in self._ready.items() if each.file not in deleted}
            if clip is not None and not job.cancelled.is_set():
                self._ready[job.text] = clip

    def _render(self, job: _Job) -> Clip | None:
        from kidsplay.speaking.polish import polish

        words = plain_text(job.text)
        if not any(letter.isalnum() for letter in words):
            return None
        scratch = self._cache.scratch(job.text)
        try:
            sound, rate = self._synthesizer.render(words, scratch, job.cancelled)
            try:
                pcm = (polish(sound, rate) * 32767).astype("<i2").tobytes()
            except ValueError:
                if words.isascii():
                    raise VoiceFailure(tr("makes no sound")) from None
                return None  # a voice may pass over other scripts, and is not broken for that
            with self._lock:
                self._failed_at = None
                return None if job.cancelled.is_set() else self._cache.keep(job.text, scratch, pcm, rate)
        finally:
            delete(scratch)

    def _fail(self, job: _Job, fault: object, remedy: str) -> None:
        with self._lock:
            if not job.cancelled.is_set():
                self._waiting.clear()
                self._failed_at = time.monotonic()
                self._trouble = tr(
                    "The system voice {fault}, so names are not spoken. {remedy}",
                    fault=fault,
                    remedy=tr(remedy),
                )
