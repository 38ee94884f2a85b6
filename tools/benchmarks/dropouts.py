"""Gaps in the sound while every core is busy: `python -m tools.benchmarks.dropouts`.

The real app plays Candy Land in the virtual room. A steady tone is mixed into its sound, so that any silence
at the speaker is a dropout. Clips and effects load at their first use, as they do for a child.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import soundfile

from tools.harness.drive import Driver
from tools.harness.room import VirtualRoom, virtual_room

RATE = 48_000
TONE_HERTZ = 440
SPARE_SECONDS = 60  # of tone, for the start and the last turn
SHORTEST_GAP_SECONDS = 0.001
APP_WITH_TONE = """
import pathlib, sys
from kidsplay.cli.main import main
from kidsplay.ui.sdl import mixer

SPARE_CHANNEL = 6
reopen = mixer.Mixer.reopen

def reopen_with_tone(self):
    opened = reopen(self)
    self.play(SPARE_CHANNEL, pathlib.Path("tone.wav"), volume=1)
    return opened

mixer.Mixer.reopen = reopen_with_tone
sys.exit(main())
"""


@contextmanager
def running(command: list[str], room: VirtualRoom) -> Iterator[None]:
    with subprocess.Popen(command, env=os.environ | room.environment) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def busy_cores(room: VirtualRoom) -> Iterator[None]:
    with ExitStack() as loops:
        for _ in range(os.cpu_count() or 1):
            loops.enter_context(running([sys.executable, "-c", "while True: pass"], room))
        yield


def write_tone(file: Path, seconds: int) -> None:
    second = 4000 * np.sin(2 * np.pi * TONE_HERTZ * np.arange(RATE) / RATE)
    soundfile.write(file, np.tile(second.astype(np.int16), seconds), RATE)


def gaps_in(recording: Path) -> list[float]:
    """The length of each, in seconds. A starved sound server plays zeros."""
    between_sounds = np.diff(np.flatnonzero(np.fromfile(recording, "<i2"))) / RATE
    return [gap for gap in between_sounds if gap > SHORTEST_GAP_SECONDS]


def measure(folder: Path, room: VirtualRoom, seconds: int) -> list[float]:
    write_tone(folder / "tone.wav", seconds + SPARE_SECONDS)
    recording = folder / "speaker.raw"
    record = ["parec", "-d", "speaker.monitor", "--raw", f"--rate={RATE}", "--channels=1", str(recording)]
    program = sys.executable, "-c", APP_WITH_TONE
    arguments = "--game", "candy-land", "--players", "4", "--seed", "1"
    with Driver(folder, *arguments, environment=room.environment, program=program) as app:
        app.prompt()
        with busy_cores(room), running(record, room):
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                app.tap("draw")
    assert np.fromfile(recording, "<i2").any(), "nothing was heard"
    return gaps_in(recording)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as name, virtual_room() as room:
        gaps = measure(Path(name), room, seconds)
    print(f"{len(gaps)} dropouts, {sum(gaps) * 1000:.0f} ms in all")


if __name__ == "__main__":
    main()
