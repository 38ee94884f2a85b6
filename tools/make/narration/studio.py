"""Records a sentence in one way after another, until Whisper hears it right."""

import io
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np
import soundfile

from kidsplay.hearing.audio import at_speed
from kidsplay.speaking.polish import Samples, polish
from tools.make.kokoro import RATE, Accent, Kokoro, accent_of, phonemes
from tools.make.narration.likeness import likeness, name_likeness
from tools.make.narration.recipes import Pronunciations, Recipe, Timbre
from tools.make.narration.shelf import Take
from tools.make.narration.whisper import FULL_SECONDS, Whisper

HIGHEST_PEAK = 0.99
QUICK_WINDOW_SECONDS = 8
FEW_WORDS = 2
PAUSE_DB, LEAST_PAUSE_FRAMES = 36, 6
NAME_READINGS = 3  # there are many names, and a parent hears each before it is used


class Studio:
    def __init__(self, language_folder: Path, threads: int) -> None:
        self._kokoro, self._whisper = Kokoro(threads), Whisper(threads, language_folder.name)
        self._pronunciations, self._accent = Pronunciations(language_folder), accent_of(language_folder)

    def record(self, recipe: Recipe) -> Take:
        """One take and a quick listen, which is all that most sentences need."""
        return self._listen(
            recipe, self._perform(recipe.timbre, *next(_readings(recipe, self._accent))), QUICK_WINDOW_SECONDS
        )[1]

    def retake(self, recipe: Recipe, first: bytes) -> Take:
        """With Whisper's whole window: the first take that is heard right, or else the nearest."""
        most, window = (NAME_READINGS, QUICK_WINDOW_SECONDS) if recipe.spellings else (None, FULL_SECONDS)
        others = (
            self._perform(recipe.timbre, *reading)
            for reading in islice(_readings(recipe, self._accent), 1, most)
        )
        scored = []
        for ogg in chain([first], others):
            scored.append(self._listen(recipe, ogg, window))
            if scored[-1][1].misheard_as is None:
                break
        return max(scored, key=lambda each: each[0])[1]

    def _perform(self, timbre: Timbre, sounds: str, haste: float) -> bytes:
        voice, speed = timbre.voice, timbre.speed * haste
        lead_in, sound = self._pronunciations.lead_in, None
        if lead_in and len(sounds.split()) <= FEW_WORDS and "," not in sounds:
            both = f"{phonemes(lead_in, self._accent)} {sounds}"
            sound = _after_the_pause(self._kokoro.say_phonemes(both, voice, speed))
        if sound is None:
            sound = self._kokoro.say_phonemes(sounds, voice, speed)
        return _encode(polish(at_speed(sound, timbre.pitch), RATE), self._pronunciations.compression)

    def _listen(self, recipe: Recipe, ogg: bytes, window: int) -> tuple[float, Take]:
        # Listen to what will be shipped, codec and all.
        sound, _ = soundfile.read(io.BytesIO(ogg), dtype="float32")
        heard = self._whisper.transcribe(sound, RATE, window)
        if recipe.spellings:
            score = name_likeness(recipe.spellings, recipe.phonemes or "", heard, self._accent)
        else:
            score = likeness(recipe.spoken, heard, self._pronunciations.sounds_like, self._accent)
        return score, Take(
            ogg, len(sound) / RATE, None if score >= self._pronunciations.near_enough else heard
        )


def _readings(recipe: Recipe, accent: Accent) -> Iterator[tuple[str, float]]:
    """Never slower than 1, which adds stray vowels. A lone word has no context, so it gets more tries."""
    sounds = recipe.phonemes or phonemes(recipe.respelled, accent)
    other_tune = sounds[:-1] + {"!": ".", ".": "!"}.get(sounds[-1], sounds[-1])
    yield sounds, 1.0
    yield other_tune, 1.0
    yield f"… {sounds}", 1.0
    if len(recipe.spoken.split()) <= FEW_WORDS:
        yield f"“{sounds}”", 1.0
        yield f"— {other_tune}", 1.0
        yield sounds, 1.1
        yield other_tune, 1.1


def _after_the_pause(sound: Samples) -> Samples | None:
    """From the middle of its longest inner silence, if it has one."""
    frame = RATE // 100
    power = np.mean(sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    loud = np.flatnonzero(power > power.max() * 10 ** (-PAUSE_DB / 10))
    before = int(np.argmax(np.diff(loud)))
    start, end = loud[before : before + 2]
    return sound[(start + end) // 2 * frame :] if end - start >= LEAST_PAUSE_FRAMES else None


def _encode(sound: Samples, compression: float) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format="OGG", subtype="VORBIS", compression_level=compression)
    file.seek(0)
    peak = abs(soundfile.read(file)[0]).max()
    # Now and then the codec adds more to a peak than the limiter left room for.
    return file.getvalue() if peak < HIGHEST_PEAK else _encode(sound * 0.95, compression)
