"""The benchmark's recordings: which figure each counts towards, and the ways to make them harder."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from kidsplay.hearing.audio import RATE, Samples, at_speed
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import load_language
from tools.make.recognizer.children import Sentence, align, pronunciation, read_manifest

BOOK = load_phrasebook(load_language().folder)
COMMANDS = frozenset({"draw", "spin", "go", "again", "yes", "no", "stop", "help"})
NUMBERS = frozenset({"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"})
COLORS = frozenset({"red", "orange", "yellow", "green", "blue", "purple"})
IN_A_GAME = frozenset({"draw", "go", "my_turn", "again", "help", "stop", "home", "whose_turn", "where_am_i"})
EXPECTED = {"command": COMMANDS, "number": NUMBERS, "colour": COLORS}
TALK = {"False commands a minute": COMMANDS, "The same, with a game's phrases on offer": IN_A_GAME}
ADULTS_OTHER_WORDS = "Adults' other words taken as commands"
CHILDRENS_OTHER_WORDS = {
    "Children's other words taken as commands": COMMANDS,
    "Children's other words taken as numbers": NUMBERS,
}
OTHER_WORDS = (ADULTS_OTHER_WORDS, *CHILDRENS_OTHER_WORDS)

RAISED = 1.35
REVERBERATION_SECONDS = 0.5


@dataclass(frozen=True)
class Trial:
    name: str
    speaker: str
    figure: str  # such as "child command"
    expected: frozenset[str]
    word: str | None  # None: nothing should be heard
    sound: Samples = field(compare=False)

    def chance(self) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(self.name.encode()))


def _other_words(sentence: Sentence, sound: Samples) -> Iterator[Trial]:
    """The sentence's words, each cut out, but for our phrases and those that sound the same, as "to" does."""
    ours = {pronunciation(phrase) for phrases in BOOK.phrases.values() for phrase in phrases}
    for at, word in enumerate(sentence.words):
        if word.stands_alone and pronunciation(word.text) not in ours:
            name, piece = f"{sentence.path.name} {word.text}", sentence.cut(sound, at, at)
            for figure, expected in CHILDRENS_OTHER_WORDS.items():
                yield Trial(name, sentence.speaker, figure, expected, None, piece)


def read_trials(folder: Path, wanted: Callable[[str], bool]) -> Iterator[Trial]:
    """The trials of the speakers that are `wanted`."""
    for row in read_manifest(folder):
        path, kind, group, said = folder / row["path"], row["kind"], row["group"], row["transcript"]
        speaker = row["speaker"] or row["path"]
        if not wanted(speaker) or row["form"] == "string":
            continue
        sound = read_sound(path)
        if row["form"] in ("sentence", "noise"):
            for figure, expected in TALK.items():
                yield Trial(path.name, speaker, figure, expected, None, sound)
            if group == "child":
                yield from _other_words(Sentence(speaker, path, align(sound, said)), sound)
        elif kind == "chatter":
            yield Trial(path.name, speaker, ADULTS_OTHER_WORDS, COMMANDS, None, sound)
        else:
            yield Trial(path.name, speaker, f"{group} {kind}", EXPECTED[kind], said, sound)
            if group == "adult":
                yield Trial(
                    path.name, speaker, f"raised {kind}", EXPECTED[kind], said, at_speed(sound, RAISED)
                )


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
