"""Renders the synthetic speech that the recognizer learns from, and keeps it in the cache folder."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.phrases import Phrasebook
from tools.make.recognizer.cache import CACHE, read_arrays, write_arrays
from tools.make.recognizer.sayings import Drill, Sayings
from tools.make.recognizer.sounds import bare
from tools.make.recognizer.speakers import PIPER_VOICES, KokoroSpeaker, PiperSpeaker, Vocalizer, kokoro_voices

WORDS_A_BREATH = 12
# Piper has few voices but is fast, so each says more.
PIPER_BREATHS_A_ROUND = {"ljspeech": 30, "john": 22, "cori": 4}
# Words end in different tunes, and some run straight into the next as they do in talk.
ENDINGS = {". ": 3, "... ": 3, "! ": 3, "? ": 1, ", ": 2, " ": 1}


@dataclass(frozen=True)
class Breath:
    """Words that one voice said in a row, each with its sounds."""

    name: str
    voice: str
    sounds: list[str]
    clips: list[Samples]


def _render(speaker: Vocalizer, voice: str, script: Sayings, path: Path) -> None:
    chance = random.Random(path.stem)
    pieces = [
        script.pick(chance) + chance.choices(list(ENDINGS), list(ENDINGS.values()))[0]
        for _ in range(WORDS_A_BREATH)
    ]
    speed = chance.uniform(0.7, 1.0) if voice in PIPER_VOICES else chance.uniform(0.82, 1.0)
    write_arrays(path, speaker.say(voice, pieces, speed), pieces)


def render(book: Phrasebook) -> None:
    """Render whatever the cache lacks. It can be interrupted and run again."""
    (CACHE / "speech").mkdir(parents=True, exist_ok=True)
    kokoro, piper = KokoroSpeaker(), PiperSpeaker()
    turns: list[tuple[Vocalizer, str, int]] = [(kokoro, voice, 0) for voice in kokoro_voices()]
    turns += [(piper, voice, take) for voice, takes in PIPER_BREATHS_A_ROUND.items() for take in range(takes)]
    scripts = Sayings(book), Sayings(book), Drill(book)
    for round_, script in enumerate(scripts):
        print(f"Rendering speech, round {round_ + 1} of {len(scripts)}", flush=True)
        for speaker, voice, take in turns:
            path = CACHE / "speech" / f"{round_}-{voice}-{take}.npz"
            if not path.exists():
                _render(speaker, voice, script, path)


def breaths() -> Iterator[Breath]:
    for path in sorted((CACHE / "speech").glob("*.npz")):
        clips, pieces = read_arrays(path)
        sounds = [bare(piece) for piece in pieces]
        yield Breath(path.stem, path.stem.split("-")[1], sounds, [clip.astype(np.float32) for clip in clips])
