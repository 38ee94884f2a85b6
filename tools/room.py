"""A virtual speaker and microphone, from Python. `scripts/virtual-room` does the work."""

import os
import subprocess
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts" / "virtual-room"
RATE, BLOCK = 16_000, 80
AUDIBLE = 300  # of 32,767


class VirtualRoom:
    def __init__(self, environment: dict[str, str]) -> None:
        self.environment = {**environment, "SDL_AUDIODRIVER": "pulseaudio"}
        self.sounds: list[float] = []  # the moments at which the speaker was heard, in Unix time

    def say(self, recording: Path) -> None:
        command = ["paplay", "--latency-msec=20", "-d", "mouth", str(recording)]
        subprocess.run(command, env=os.environ | self.environment, check=True)

    @contextmanager
    def listening(self) -> Iterator[None]:
        command = ["parec", "--latency-msec=10", "-d", "speaker.monitor", f"--rate={RATE}", "--channels=1"]
        with subprocess.Popen(command, env=os.environ | self.environment, stdout=subprocess.PIPE) as recorder:

            def note_sounds() -> None:
                assert recorder.stdout is not None
                while len(block := recorder.stdout.read(2 * BLOCK)) == 2 * BLOCK:
                    if max(map(abs, array("h", block))) > AUDIBLE:
                        self.sounds.append(time.time())

            thread = threading.Thread(target=note_sounds)
            thread.start()
            try:
                yield
            finally:
                recorder.terminate()
                thread.join()


@contextmanager
def virtual_room(echo: bool = False) -> Iterator[VirtualRoom]:
    """With `echo`, the microphone hears the speaker."""
    inside = 'env | grep -E "^(PULSE_|ALSA_CONFIG)"; echo; exec sleep infinity'
    command = [str(SCRIPT), *(["--echo"] if echo else []), "sh", "-c", inside]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            lines = iter(process.stdout.readline, "\n")
            environment = {}
            for line in lines:
                if not line:
                    raise RuntimeError("the virtual room did not open")
                name, _, value = line.strip().partition("=")
                environment[name] = value
            room = VirtualRoom(environment)
            with room.listening():
                yield room
        finally:
            process.terminate()
