"""Turns each rendered word into many training examples: the encoder's features, and the sounds in them."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kidsplay.hearing.audio import RATE, Samples, at_speed
from kidsplay.hearing.builtin.moonshine import Encoder
from tools.make.recognizer import rooms, throats
from tools.make.recognizer.cache import read_arrays, write_arrays
from tools.make.recognizer.corpus import NARRATOR, Breath, breaths
from tools.make.recognizer.course import Course
from tools.make.recognizer.speakers import ESPEAK, PIPER_VOICES

FOLDER = "synthetic-examples"
# The few quick voices say a great deal, and must not drown out Kokoro's fifty.
VARIATIONS, KOKORO_VARIATIONS = {NARRATOR: 1, ESPEAK: 2, **dict.fromkeys(PIPER_VOICES, 3)}, 8


@dataclass(frozen=True)
class Example:
    features: NDArray[np.float16]
    sounds: str


def _trimmed(clip: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(clip) >= np.abs(clip).max() / 60)
    word = clip[max(0, loud[0] - RATE // 100) : loud[-1] + RATE // 50].copy()
    fade = np.linspace(0, 1, min(len(word), RATE // 200), dtype=np.float32)
    word[: len(fade)] *= fade
    word[-len(fade) :] *= fade[::-1]
    return word


def _in_chorus(word: Samples, analysis: throats.Analysis, chance: np.random.Generator) -> Samples:
    """Another child says it too, a moment later."""
    (other,) = throats.revoice([analysis], chance)
    late = int(chance.integers(RATE // 6))
    other = np.pad(other * word.std() / other.std() * chance.uniform(0.4, 1), (late, 0))
    length = max(len(word), len(other))
    return np.pad(word, (0, length - len(word))) + np.pad(other, (0, length - len(other)))


def _variations(breath: Breath, chance: np.random.Generator) -> Iterator[tuple[Samples, str]]:
    usable = [at for at, clip in enumerate(breath.clips) if len(clip) > RATE // 10]
    clips = {at: _trimmed(breath.clips[at]) for at in usable}
    analyses = {at: throats.analyze(clip) for at, clip in clips.items()}
    talk = np.concatenate(list(clips.values()))
    for first in usable * VARIATIONS.get(breath.voice, KOKORO_VARIATIONS):
        more = chance.choice(3, p=(0.84, 0.12, 0.04)) if len(clips[first]) < RATE else 0
        chosen = [first, *chance.choice(usable, more)]
        if chance.random() < 0.3:
            speed = round(chance.uniform(0.82, 1.3), 2)
            words = [at_speed(np.pad(clips[at], 40), speed) for at in chosen]
        else:
            words = throats.revoice([analyses[at] for at in chosen], chance)
        if chance.random() < 0.05:
            words = [_in_chorus(word, analyses[at], chance) for word, at in zip(words, chosen, strict=True)]
        paused = [np.pad(word, (0, int(RATE * chance.uniform(0, 0.5) ** 2))) for word in words[:-1]]
        sound = rooms.record(np.concatenate([*paused, words[-1]]), np.roll(talk, first * RATE), chance)
        if chance.random() < 0.3:
            sound = at_speed(sound, 0.85)
        yield sound, "".join(breath.sounds[at] for at in chosen)
    for _ in range(2):
        yield rooms.record(rooms.clatter(int(RATE * chance.uniform(0.2, 1)), chance), talk, chance), ""


def _raised(breath: Breath, chance: np.random.Generator) -> Iterator[tuple[Samples, str]]:
    """Each word sped up until it is as high as the smallest child's."""
    talk = np.concatenate(breath.clips)
    for clip, sounds in zip(breath.clips, breath.sounds, strict=True):
        if len(clip) > RATE // 10 and breath.voice != NARRATOR:
            word = at_speed(np.pad(_trimmed(clip), 40), round(chance.uniform(1.2, 1.45), 2))
            yield rooms.record(word, talk, chance), sounds


def prepare(course: Course) -> None:
    """Make whatever examples the cache lacks. It can be interrupted and run again."""
    encoder = Encoder()
    for breath in breaths(course):
        path = course.cache(FOLDER) / f"{breath.name}.npz"
        if not path.exists():
            chance = np.random.default_rng(zlib.crc32(breath.name.encode()))
            recordings, sounds = zip(*_variations(breath, chance), *_raised(breath, chance), strict=True)
            write_arrays(path, [encoder.features(sound) for sound in recordings], sounds)


def read_examples(path: Path, course: Course) -> list[Example]:
    features, symbols = read_arrays(path)
    return list(map(Example, features, map(course.sounds.bare, symbols)))


def load(course: Course) -> list[Example]:
    paths = sorted(course.cache(FOLDER).glob("*.npz"))
    return [example for path in paths for example in read_examples(path, course)]
