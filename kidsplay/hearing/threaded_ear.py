"""The ear as the app uses it. Importing this is instant: all that is slow happens on its own thread."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from kidsplay.core.ear import (
    Duplex,
    EarConfig,
    EarEvent,
    EarState,
    Expected,
    Listening,
    MicrophonesFound,
    Output,
    StateChanged,
    Trouble,
)
from kidsplay.core.text import tr
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.request import Request

if TYPE_CHECKING:
    from kidsplay.hearing.microphones.port import Microphones
    from kidsplay.hearing.worker import Worker

TICK_SECONDS = 0.25
CLOSING_SECONDS = 2.0
RESTART_SECONDS = 3.0


class ThreadedEar:
    """Implements `Ear`. `report` is called on the ear's thread, and must not wait for the caller's."""

    def __init__(
        self,
        report: Callable[[EarEvent], None],
        microphones: "Microphones | None" = None,
        output: Output | None = None,
    ) -> None:
        self._report = report
        self._microphones, self._output = microphones, output
        self._lock = threading.RLock()
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None
        self._config: EarConfig | None = None
        self._request = Request()
        self._pending: deque[Request] = deque(maxlen=8)
        self._state: EarState = "loading"
        self._names_wanted = self._has_failed = False
        self._troubles_told: set[str] = set()
        self._listening = False
        self._duplex: bool | None = None
        self._closed = False

    def configure(self, config: EarConfig) -> None:
        with self._lock:
            self._config = config if config.enabled else None
            if config.enabled:
                self._start()
        self._wake.set()

    def listen(self, expected: Expected) -> None:
        self._ask(Request("listen", time.monotonic(), expected) if expected.words else Request())

    def sample(self, word: str) -> None:
        self._ask(Request("sample", time.monotonic(), Expected(frozenset({word}))))

    def meter(self) -> None:
        self._ask(Request("meter", time.monotonic()))

    def hush(self) -> None:
        self._ask(Request())

    def find_microphones(self) -> None:
        with self._lock:
            self._names_wanted = True
            self._start()
        self._wake.set()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._wake.set()
        # Native code that is still running when Python exits can crash the process.
        if self._thread is not None and self._thread is not threading.current_thread():
            self._thread.join(CLOSING_SECONDS)

    def _start(self) -> None:
        if self._thread is None and not self._closed:
            self._thread = threading.Thread(target=self._run, name="ear", daemon=True)
            self._thread.start()

    def _ask(self, request: Request) -> None:
        with self._lock:
            self._request = request
            self._pending.append(request)
        self._wake.set()

    def _run(self) -> None:
        while not self._closed:
            config = self._config
            try:
                if config is not None:
                    self._serve(config)
            except Exception as error:  # whatever a driver or model does, the game goes on and we try again
                advice = tr(
                    "Listening failed ({error}). Restart kidsplay, and try “Check this device”.",
                    error=error,
                )
                self._trouble(advice)
                self._set_listening(False)
                self._set_state("unavailable")
                self._idle(config, RESTART_SECONDS)
            self._set_listening(False)
            self._idle(None, None)

    def _idle(self, config: EarConfig | None, seconds: float | None) -> None:
        """Wait while the configuration stays `config`, for at most `seconds`."""
        began = time.monotonic()
        while not self._closed and self._config == config:
            if seconds is not None and time.monotonic() - began > seconds:
                return
            self._report_microphones(self._scan)
            self._wake.wait(seconds)
            self._wake.clear()

    def _scan(self) -> list[str]:
        from kidsplay.hearing.microphones.sound_card import SoundCard

        with suppress(Unavailable), closing(self._microphones or SoundCard()) as microphones:
            return microphones.scan()
        return []

    def _report_microphones(self, scan: Callable[[], list[str]]) -> None:
        if self._names_wanted:
            self._names_wanted = False
            self._tell(MicrophonesFound(tuple(scan())))

    def _serve(self, config: EarConfig) -> None:
        """Hear until the microphone or the engine is changed."""
        from kidsplay.hearing.worker import Worker

        self._set_state("loading")
        try:
            worker = Worker(config, self._microphones, self._output, self._trouble, self._wake.set)
        except Unavailable as problem:
            self._trouble(str(problem))
            self._set_state("unavailable")
            self._idle(config, None)
            return
        try:
            worker.begin(self._request)
            while not self._closed and worker.switch_to(self._config):
                self._step(worker)
                self._wake.wait(TICK_SECONDS)
                self._wake.clear()
        finally:
            self._set_duplex(None)
            worker.close()

    def _step(self, worker: "Worker") -> None:
        """Take up the latest request, and report what the sound that has arrived holds."""
        while self._pending:
            request = self._pending.popleft()
            if request is not self._request:
                self._set_listening(False)
            elif request is not worker.request:
                worker.begin(request)
        self._set_listening(worker.listening)

        def superseded() -> bool:
            return worker.request is not self._request or worker.config != self._config

        for event in worker.process(superseded):
            self._set_listening(worker.listening)
            self._set_duplex(worker.duplex)
            with self._lock:
                if not superseded():
                    self._tell(event)
        self._set_listening(worker.listening)
        self._set_duplex(worker.duplex)
        self._set_state(worker.state)
        self._report_microphones(worker.scan)

    def _set_state(self, state: EarState) -> None:
        if state != self._state:
            self._state = state
            self._tell(StateChanged(state))
        if state == "ready" and self._has_failed:
            self._troubles_told.clear()  # the next failure is news again
        self._has_failed = state == "unavailable" or (self._has_failed and state == "loading")

    def _set_listening(self, on: bool) -> None:
        with self._lock:
            on = on and self._request.wants_speech
            if on != self._listening:
                self._listening = on
                self._tell(Listening(on))

    def _set_duplex(self, on: bool | None) -> None:
        if on != self._duplex:
            self._duplex = on
            self._tell(Duplex(on))

    def _trouble(self, message: str) -> None:
        self._tell(Trouble(message))

    def _tell(self, event: EarEvent) -> None:
        with self._lock:
            if isinstance(event, Trouble):
                if event.message in self._troubles_told:
                    return
                self._troubles_told.add(event.message)
            if not self._closed:
                self._report(event)
