"""Real children's read sentences, cut into words by PocketSphinx's forced alignment."""

import csv
import json
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.recordings import read_sound
from tools.make.recognizer.cache import CACHE

ALIGNMENTS = CACHE / "alignments.json"
ALIGNER_STEP = RATE // 100
MARGIN, FADE = int(0.15 * RATE), RATE // 100
# A word cut shorter than this was swallowed, and a longer one was aligned wrongly.
SHORTEST_SECONDS, LONGEST_SECONDS = 0.18, 1.3


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # in samples
    end: int

    @property
    def stands_alone(self) -> bool:
        return SHORTEST_SECONDS <= (self.end - self.start) / RATE <= LONGEST_SECONDS


@dataclass(frozen=True)
class Sentence:
    speaker: str
    path: Path
    words: tuple[Word, ...]

    def cut(self, sound: Samples, first: int, last: int) -> Samples:
        """These words of the sentence's `sound`, with at most half of the gap on each side."""
        start, end = self.words[first].start, self.words[last].end
        before = (start - self.words[first - 1].end) // 2 if first else start
        after = (self.words[last + 1].start - end) // 2 if last + 1 < len(self.words) else MARGIN
        piece = sound[start - min(before, MARGIN) : end + min(after, MARGIN)].copy()
        fade = np.linspace(0, 1, FADE, dtype=np.float32)
        piece[:FADE] *= fade
        piece[-FADE:] *= fade[::-1]
        return piece


@cache
def _aligner() -> Decoder:
    return Decoder(lm=None, bestpath=False, loglevel="FATAL")


def pronunciation(text: str) -> str | None:
    """By the aligner's dictionary, so that "to" and "two" are the same."""
    sounds: str | None = _aligner().lookup_word(text)
    return sounds


def teach(sounds: str) -> str:
    """A made-up word that the aligner knows by these sounds."""
    word = "x" + sounds.lower().replace(" ", "_")
    if not pronunciation(word):
        _aligner().add_word(word, sounds, False)
    return word


def align(sound: Samples, transcript: str) -> tuple[Word, ...]:
    """Where each word lies; none if the child did not read what was written."""
    texts, aligner = transcript.lower().split(), _aligner()
    if not all(map(pronunciation, texts)):
        return ()
    aligner.set_align_text(" ".join(texts))
    aligner.start_utt()
    aligner.process_raw((sound.clip(-1, 1) * 32_767).astype("<i2").tobytes(), full_utt=True)
    aligner.end_utt()
    spoken = [part for part in aligner.seg() or () if part.word[0].isalpha()]
    if len(spoken) != len(texts):
        return ()
    return tuple(
        Word(text, part.start_frame * ALIGNER_STEP, (part.end_frame + 1) * ALIGNER_STEP)
        for text, part in zip(texts, spoken, strict=True)
    )


def read_manifest(folder: Path) -> list[dict[str, str]]:
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as manifest:
        return list(csv.DictReader(manifest, delimiter="\t"))


def sentences(folder: Path) -> Iterator[Sentence]:
    """The sentences of a training corpus that could be aligned."""
    rows = read_manifest(folder)
    aligned = json.loads(ALIGNMENTS.read_text(encoding="utf-8")) if ALIGNMENTS.exists() else {}
    for row in rows:
        if row["path"] not in aligned:
            words = align(read_sound(folder / row["path"]), row["transcript"])
            aligned[row["path"]] = list(map(astuple, words))
    CACHE.mkdir(parents=True, exist_ok=True)
    ALIGNMENTS.write_text(json.dumps(aligned), encoding="utf-8")
    for row in rows:
        if words := tuple(Word(*word) for word in aligned[row["path"]]):
            yield Sentence(row["speaker"], folder / row["path"], words)
