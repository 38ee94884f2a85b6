"""Turns real children's words into training examples, alone and in runs, in made-up rooms.

The children speak English. Every language learns from the same examples, spelled in its nearest sounds.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from kidsplay.hearing.audio import RATE, Samples, at_speed
from kidsplay.hearing.builtin.moonshine import Encoder
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import load_language
from tools.make.kokoro import phonemes
from tools.make.recognizer import rooms, throats
from tools.make.recognizer.cache import CACHE, write_arrays
from tools.make.recognizer.children import Sentence, read_manifest, sentences
from tools.make.recognizer.course import Course
from tools.make.recognizer.examples import Example, read_examples
from tools.make.recognizer.halves import CORPUS_PREFIX, OLDEST_MEASURED, half_of

FOLDER = CACHE / "child-examples"
VARIATIONS = 2
# Each of our own words gets about this many examples, however seldom the children read it.
EXAMPLES_OF_OUR_WORD, MOST_VARIATIONS = 400, 24
RUNS, LONGEST_RUN_SECONDS = (2, 3, 4, 6), 3.2  # the most words in each run that is cut from a sentence


def _varied(piece: Samples, talk: Samples, chance: np.random.Generator, revoiced: bool = False) -> Samples:
    if revoiced:
        # The vocoder expects an adult's throat to start from.
        (piece,) = throats.revoice([throats.analyze(at_speed(piece, 0.85))], chance)
    # The recognizer slows what it hears; and an older child, slowed, stands in for an adult.
    piece = at_speed(np.pad(piece, 40), round(chance.uniform(0.72, 1.2), 2))
    if chance.random() < 0.3:
        return np.pad(piece, chance.integers(RATE // 20, RATE // 5, 2))
    return rooms.record(piece, talk, chance)


def _variations(
    sentence: Sentence, repeats: Mapping[str, int], chance: np.random.Generator
) -> Iterator[tuple[Samples, str]]:
    sound, words = read_sound(sentence.path), sentence.words
    for at, word in enumerate(words):
        if word.stands_alone:
            for take in range(repeats.get(word.text, VARIATIONS)):
                revoiced = take >= VARIATIONS and chance.random() < 0.3
                yield _varied(sentence.cut(sound, at, at), sound, chance, revoiced), phonemes(word.text)
    for length in RUNS:
        first = int(chance.integers(max(1, len(words) - length + 1)))
        last = min(first + length, len(words)) - 1
        if words[last].end - words[first].start < LONGEST_RUN_SECONDS * RATE:
            sounds = "".join(phonemes(word.text) for word in words[first : last + 1])
            yield _varied(sentence.cut(sound, first, last), sound, chance), sounds


def _repeats(read: Sequence[Sentence]) -> dict[str, int]:
    book = load_phrasebook(load_language().folder)
    times = Counter(word.text for sentence in read for word in sentence.words)
    ours = {phrase for phrases in book.phrases.values() for phrase in phrases} & set(times)
    return {text: min(MOST_VARIATIONS, max(VARIATIONS, EXAMPLES_OF_OUR_WORD // times[text])) for text in ours}


def prepare(corpus: Path) -> None:
    """Make whatever examples the cache lacks, a file for each speaker."""
    read = list(sentences(corpus))
    encoder, repeats = Encoder(), _repeats(read)
    FOLDER.mkdir(parents=True, exist_ok=True)
    by_speaker = defaultdict(list)
    for sentence in read:
        by_speaker[sentence.speaker].append(sentence)
    for speaker, said in by_speaker.items():
        path = FOLDER / f"{speaker}.npz"
        if not path.exists():
            chance = np.random.default_rng(zlib.crc32(speaker.encode()))
            made = [example for sentence in said for example in _variations(sentence, repeats, chance)]
            sounds, symbols = zip(*made, strict=True)
            write_arrays(path, [encoder.features(sound) for sound in sounds], symbols)


def load(corpus: Path, course: Course, without: str | None) -> tuple[list[Example], list[Example]]:
    """The older children's examples, and those of the younger who are not in the half `without`."""
    ages = {row["speaker"]: int(row["age"]) for row in read_manifest(corpus)}
    older: list[Example] = []
    younger: list[Example] = []
    for path in sorted(FOLDER.glob("*.npz")):
        if path.stem not in ages:
            continue
        if ages[path.stem] > OLDEST_MEASURED:
            older += read_examples(path, course)
        elif half_of(CORPUS_PREFIX + path.stem) != without:
            younger += read_examples(path, course)
    return older, younger
