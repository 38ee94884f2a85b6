"""The benchmark's recordings: which figure each counts towards, and the ways to make them harder."""

import csv
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.recordings import read_sound

COMMANDS = frozenset({"draw", "spin", "go", "again", "yes", "no", "stop", "help"})
NUMBERS = frozenset({"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"})
COLORS = frozenset({"red", "orange", "yellow", "green", "blue", "purple"})
EXPECTED = {"command": COMMANDS, "number": NUMBERS, "colour": COLORS}
TALK, OTHER_WORDS = "talk and noise", "other words"

REVERBERATION_SECONDS = 0.5


@dataclass(frozen=True)
class Trial:
    path: Path
    speaker: str
    figure: str  # such as "child command"
    expected: frozenset[str]
    word: str | None  # None: nothing should be heard

    @property
    def tuned_on(self) -> bool:
        """Half of the speakers set the thresholds; the other half give the figures."""
        return zlib.crc32(self.speaker.encode()) % 2 == 0

    def sound(self) -> Samples:
        return read_sound(self.path)

    def chance(self) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(self.path.name.encode()))


def read_trials(folder: Path) -> list[Trial]:
    trials = []
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            path, speaker, kind = folder / row["path"], row["speaker"] or row["path"], row["kind"]
            if row["form"] in ("sentence", "noise"):
                trials.append(Trial(path, speaker, TALK, COMMANDS, None))
            elif kind == "chatter":
                trials.append(Trial(path, speaker, OTHER_WORDS, COMMANDS, None))
            elif row["form"] != "string":
                trials.append(
                    Trial(path, speaker, f"{row['group']} {kind}", EXPECTED[kind], row["transcript"])
                )
    return trials


def word_span(sound: Samples) -> tuple[int, int]:
    """The first and last samples of the stretch within 20 dB of the loudest."""
    step = RATE // 100
    power = (sound[: len(sound) // step * step].reshape(-1, step) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 100)
    return int(loud[0]) * step, int(loud[-1] + 1) * step


def in_noise(sound: Samples, chance: np.random.Generator) -> Samples:
    """Pink noise 10 dB below the word, from a second before the recording to a second after."""
    start, end = word_span(sound)
    padded = np.pad(sound, RATE)
    spectrum = np.fft.rfft(chance.standard_normal(len(padded)))
    noise = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(len(padded), 1 / RATE) + 50), len(padded))
    return np.asarray(padded + noise * sound[start:end].std() / noise.std() / 10**0.5, np.float32)


def in_echo(sound: Samples, chance: np.random.Generator) -> Samples:
    """A room whose echo is as strong as the direct sound."""
    time = np.arange(int(RATE * REVERBERATION_SECONDS)) / RATE
    response = chance.standard_normal(len(time)) * 10 ** (-3 * time / REVERBERATION_SECONDS) * (time > 0.005)
    response /= np.linalg.norm(response)
    response[0] = 1
    size = len(sound) + len(response)
    return np.asarray(
        np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size) / 2, np.float32
    )


def quieter(sound: Samples, chance: np.random.Generator) -> Samples:
    """20 dB down, rounded to 16 bits as a microphone would."""
    return np.asarray(np.round(sound * 0.1 * 2**15) / 2**15, np.float32)


Hardship = Callable[[Samples, np.random.Generator], Samples]
HARDSHIPS: dict[str, Hardship] = {
    "noise at 10 dB": in_noise,
    "a room's echo": in_echo,
    "20 dB quieter": quieter,
}
