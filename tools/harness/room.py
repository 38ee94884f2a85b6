"""A virtual speaker and microphone, from Python. `scripts/virtual-room` does the work."""

import os
import subprocess
import tempfile
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

SCRIPT = Path(__file__).parents[2] / "scripts" / "virtual-room"
RATE, BLOCK = 16_000, 80
AUDIBLE = 300  # of 32,767


class VirtualRoom:
    """Its sound server can be stopped, and started again at the same address."""

    def __init__(self, folder: str, echo: bool, monitored: bool) -> None:
        self.environment = {"SDL_AUDIODRIVER": "pulseaudio"}
        self.sounds: list[float] = []  # the moments at which the speaker was heard, in Unix time
        self._command = [str(SCRIPT), *(["--echo"] if echo else []), "--in", folder]
        self._running, self._monitored = ExitStack(), monitored

    def start(self) -> None:
        inside = 'env | grep -E "^(PULSE_|ALSA_CONFIG)"; echo; exec sleep infinity'
        script = subprocess.Popen([*self._command, "sh", "-c", inside], stdout=subprocess.PIPE, text=True)
        self._running.enter_context(script)
        self._running.callback(script.terminate)
        assert script.stdout is not None
        for line in iter(script.stdout.readline, "\n"):
            if not line:
                raise RuntimeError("the virtual room did not open")
            name, _, value = line.strip().partition("=")
            self.environment[name] = value
        self.server = next(
            one.pid for one in psutil.Process(script.pid).children() if one.name() == "pulseaudio"
        )
        if self._monitored:
            self._running.enter_context(self.monitoring("speaker", self.sounds))

    def stop(self) -> None:
        self._running.close()

    def say(self, recording: Path) -> None:
        self._run("paplay", "--latency-msec=20", "-d", "mouth", str(recording))

    def is_recording(self) -> bool:
        """Whether any program but our own listener has a microphone open."""
        return len(self._run("pactl", "list", "short", "source-outputs").splitlines()) > self._monitored

    def _run(self, *command: str) -> str:
        return subprocess.check_output(command, env=os.environ | self.environment, text=True)

    @contextmanager
    def monitoring(self, sink: str, moments: list[float]) -> Iterator[None]:
        """Notes each moment at which "speaker" or "mouth" is audible."""
        command = ["parec", "--latency-msec=10", "-d", f"{sink}.monitor", f"--rate={RATE}", "--channels=1"]
        with subprocess.Popen(command, env=os.environ | self.environment, stdout=subprocess.PIPE) as recorder:

            def note_sounds() -> None:
                assert recorder.stdout is not None
                while len(block := recorder.stdout.read(2 * BLOCK)) == 2 * BLOCK:
                    if max(map(abs, array("h", block))) > AUDIBLE:
                        moments.append(time.time())

            thread = threading.Thread(target=note_sounds)
            thread.start()
            try:
                yield
            finally:
                recorder.terminate()
                thread.join()


@contextmanager
def virtual_room(echo: bool = False, monitored: bool = True) -> Iterator[VirtualRoom]:
    """With `echo`, the microphone hears the speaker. Unless `monitored`, it notes no `sounds`."""
    with tempfile.TemporaryDirectory(prefix="room.") as folder:
        room = VirtualRoom(folder, echo, monitored)
        try:
            room.start()
            yield room
        finally:
            room.stop()
