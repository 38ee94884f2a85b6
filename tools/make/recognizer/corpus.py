"""Renders the synthetic speech that the recognizer learns from, and keeps it in the cache folder."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.recordings import read_sound
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.pack import LanguagePack, Sentence
from tools.make.narration.recipes import Pronunciations
from tools.make.recognizer.cache import read_arrays, write_arrays
from tools.make.recognizer.course import Course
from tools.make.recognizer.sayings import Drill, Sayings, Sentences
from tools.make.recognizer.speakers import (
    ESPEAK,
    PIPER_VOICES,
    EspeakSpeaker,
    KokoroSpeaker,
    PiperSpeaker,
    Vocalizer,
    kokoro_voices,
)

# Words end in different tunes, and some run straight into the next as they do in talk.
ENDINGS = {". ": 3, "... ": 3, "! ": 3, "? ": 1, ", ": 2, " ": 1}
SCRIPTS = {"words": Sayings, "drill": Drill, "sentences": Sentences}
NARRATOR = "narrator"
LONGEST_NARRATION_SECONDS, NARRATION_A_BREATH = 2.2, 12


@dataclass(frozen=True)
class Breath:
    """Words or sentences that one voice said in a row, each with its sounds."""

    name: str
    voice: str
    sounds: list[str]
    clips: list[Samples]


def _render(speaker: Vocalizer, voice: str, script: Sayings, path: Path) -> None:
    chance = random.Random(path.stem)
    pieces = [
        script.pick(chance) + chance.choices(list(ENDINGS), list(ENDINGS.values()))[0]
        for _ in range(script.A_BREATH)
    ]
    speed = chance.uniform(0.7, 1.0) if voice in PIPER_VOICES else chance.uniform(0.82, 1.0)
    write_arrays(path, speaker.say(voice, pieces, speed), pieces)


def render(course: Course) -> None:
    """Render whatever the cache lacks. It can be interrupted and run again."""
    speakers: dict[str, Vocalizer] = {ESPEAK: EspeakSpeaker(course.sounds.accent)}
    speakers |= dict.fromkeys(PIPER_VOICES, PiperSpeaker()) | dict.fromkeys(kokoro_voices(), KokoroSpeaker())
    takes = dict.fromkeys(kokoro_voices(), 1) | dict(course.breaths)
    scripts = [SCRIPTS[name](course) for name in course.rounds]
    for round_, script in enumerate(scripts):
        print(f"Rendering speech, round {round_ + 1} of {len(scripts)}", flush=True)
        for voice, count in takes.items():
            for take in range(count):
                path = course.cache("speech") / f"{round_}-{voice}-{take}.npz"
                if not path.exists():
                    _render(speakers[voice], voice, script, path)


def narration(course: Course) -> Iterator[Breath]:
    """The narrator's clips cost nothing to render, and are most of what there is in a native voice."""
    recipes = Pronunciations(course.book.folder)
    if course.breaths.get(recipes.narrator.voice) == 0:
        return
    clips = load_clips(course.book.folder)
    acted = {each.clip_key for each in LanguagePack(course.book.folder).all_sentences() if each.character}
    texts = [
        text
        for text, clip in clips.items()
        if clip.seconds <= LONGEST_NARRATION_SECONDS and text not in acted
    ]
    random.Random(0).shuffle(texts)
    for start in range(0, len(texts), NARRATION_A_BREATH):
        said = [recipes.recipe(Sentence(text, text)) for text in texts[start : start + NARRATION_A_BREATH]]
        sounds = [course.sounds.bare(one.phonemes or course.sounds.phonemes(one.respelled)) for one in said]
        yield Breath(
            f"narration-{start}", NARRATOR, sounds, [read_sound(clips[one.sentence].file) for one in said]
        )


def breaths(course: Course) -> Iterator[Breath]:
    yield from narration(course)
    for path in sorted(course.cache("speech").glob("*.npz")):
        clips, pieces = read_arrays(path)
        sounds = [course.sounds.bare(piece) for piece in pieces]
        yield Breath(path.stem, path.stem.split("-")[1], sounds, [clip.astype(np.float32) for clip in clips])
