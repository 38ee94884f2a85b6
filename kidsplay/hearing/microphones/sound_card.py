"""Microphones through sounddevice and PortAudio, which run in a process of their own.

PortAudio can abort or hang when a device or the sound server goes away, and lists devices only as it
starts. A fresh `recorder` process for each opening keeps all that away from the game.
"""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

import numpy as np

from kidsplay.core.text import N_, tr
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.errors import Unavailable

RECORDER = Path(__file__).with_name("recorder.py")
ANSWER_SECONDS = 15.0
SAMPLE_BYTES = 4

NO_PORTAUDIO = N_(
    "Listening needs the PortAudio library. On Debian, Ubuntu or Raspberry Pi OS run "
    "'sudo apt install libportaudio2', then start again. Touch works without it."
)
NO_MICROPHONE = N_("No microphone was found. Plug one in and it will be picked up. Touch works without it.")
WILL_NOT_OPEN = N_(
    "The microphone cannot be opened. Close other programs that use it, and allow microphone access in "
    "the system's privacy settings. Touch works without it."
)
WILL_NOT_START = N_(
    "The sound system did not start, so no microphone can be reached. Check that the sound server "
    "(PulseAudio or PipeWire, on Linux) is running. Touch works without it."
)
PROBLEMS = {"no library": NO_PORTAUDIO, "no microphone": NO_MICROPHONE, "will not open": WILL_NOT_OPEN}


class _Recorder:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", RECORDER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(IO[bytes], self._process.stdout)
        self._reader: threading.Thread | None = None
        self.rate = 0

    def answer(self, if_it_dies: str) -> Any:
        timeout = threading.Timer(ANSWER_SECONDS, self._process.kill)
        timeout.daemon = True
        timeout.start()
        line = self._output.readline()
        timeout.cancel()
        message = json.loads(line) if line.endswith(b"\n") else None
        if message is None or "problem" in message:
            self.close()
            raise Unavailable(tr(PROBLEMS[message["problem"]] if message else if_it_dies))
        return message

    def record(self, name: str | None, deliver: Callable[[Samples], None]) -> None:
        with suppress(OSError):  # if it has died, the answer says so
            self._input.write(json.dumps(name).encode() + b"\n")
            self._input.flush()
        layout = self.answer(if_it_dies=WILL_NOT_OPEN)
        self.rate, size = layout["rate"], layout["block"] * layout["channels"] * SAMPLE_BYTES

        def forward_blocks() -> None:
            while len(block := self._output.read(size)) == size:
                deliver(np.frombuffer(block, np.float32).reshape(-1, layout["channels"]))

        self._reader = threading.Thread(target=forward_blocks, name="microphone", daemon=True)
        self._reader.start()

    def close(self) -> None:
        with suppress(OSError):
            self._input.close()
        self._process.kill()
        self._process.wait()
        if self._reader is not None:
            self._reader.join()
        self._output.close()


class SoundCard:
    def __init__(self) -> None:
        self._waiting: _Recorder | None = None  # has listed the microphones, and awaits the choice

    def scan(self) -> list[str]:
        self.close()
        recorder = _Recorder()
        names = list(recorder.answer(if_it_dies=WILL_NOT_START)["names"])
        self._waiting = recorder
        return names

    def open(self, name: str | None, deliver: Callable[[Samples], None]) -> _Recorder:
        if self._waiting is None:
            self.scan()
        recorder, self._waiting = cast(_Recorder, self._waiting), None
        recorder.record(name, deliver)
        return recorder

    def close(self) -> None:
        recorder, self._waiting = self._waiting, None
        if recorder is not None:
            recorder.close()
