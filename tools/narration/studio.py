"""Records a sentence in one way after another, until Whisper hears it right."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import soundfile

from kidsplay.speaking.polish import Samples, polish
from tools.kokoro import RATE, Kokoro, phonemes
from tools.narration.likeness import likeness
from tools.narration.recipes import VOICE, Recipe
from tools.narration.shelf import Take
from tools.narration.whisper import Whisper

VORBIS_COMPRESSION = 0.75
QUICK_WINDOW_SECONDS = 8
FEW_WORDS = 2


class Studio:
    def __init__(self, sounds_like: Mapping[str, Sequence[str]], threads: int) -> None:
        self._kokoro, self._whisper = Kokoro(threads), Whisper(threads)
        self._sounds_like = sounds_like

    def record(self, recipe: Recipe) -> Take:
        """The first take that is heard right, or else the nearest, marked with what was heard."""
        misheard = []
        for sounds, speed in _readings(recipe):
            ogg = _encode(polish(self._kokoro.say_phonemes(sounds, VOICE, speed), RATE))
            # Listen to what will be shipped, codec and all.
            decoded, _ = soundfile.read(io.BytesIO(ogg), dtype="float32")
            take = Take(ogg, len(decoded) / RATE)
            score, heard = self._listen(recipe.sentence, decoded)
            if score == 1:
                return take
            misheard.append((score, replace(take, misheard_as=heard)))
        return max(misheard, key=lambda scored: scored[0])[1]

    def _listen(self, sentence: str, sound: Samples) -> tuple[float, str]:
        heard = self._whisper.transcribe(sound, RATE, QUICK_WINDOW_SECONDS)
        if likeness(sentence, heard, self._sounds_like) < 1:
            heard = self._whisper.transcribe(sound, RATE)
        return likeness(sentence, heard, self._sounds_like), heard


def _readings(recipe: Recipe) -> Iterator[tuple[str, float]]:
    """Never slower than 1, which adds stray vowels. A lone word has no context, so it gets more tries."""
    sounds = recipe.phonemes or phonemes(recipe.respelled)
    other_tune = sounds[:-1] + {"!": ".", ".": "!"}.get(sounds[-1], sounds[-1])
    yield sounds, 1.0
    yield other_tune, 1.0
    yield f"… {sounds}", 1.0
    if len(recipe.sentence.split()) <= FEW_WORDS:
        yield f"“{sounds}”", 1.0
        yield f"— {other_tune}", 1.0
        yield sounds, 1.1
        yield other_tune, 1.1


def _encode(sound: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format="OGG", subtype="VORBIS", compression_level=VORBIS_COMPRESSION)
    return file.getvalue()
