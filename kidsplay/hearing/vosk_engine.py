"""Vosk, the second engine: each utterance is decoded with a grammar of the phrases on offer."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.builtin import BuiltinRecognizer
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.runtime import Unavailable
from kidsplay.hearing.vosk_models import INSTALL_ADVICE, is_model

UNKNOWN = "[unk]"
ACCEPTED, BEYOND_DOUBT = 0.7, 0.95  # the confidence of the least sure word
MOST_WORDS_IN_A_TRY = 2
PADDING = np.zeros(RATE // 5, np.float32)


class DamagedModel(Unavailable):
    """A folder looks like a model, but Vosk cannot load it."""


def open_vosk_model(folder: Path) -> Any:
    if not is_model(folder):
        raise Unavailable(f"There is no Vosk model in {folder}. {INSTALL_ADVICE}")
    try:
        import vosk
    except (ImportError, OSError, TypeError) as error:  # TypeError: a platform that it does not know
        raise Unavailable(f"The Vosk library cannot be loaded ({error}). Install kidsplay again.") from error
    vosk.SetLogLevel(-2)
    try:
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing narrower
        raise DamagedModel(f"The Vosk model in {folder} is damaged. {INSTALL_ADVICE}") from error


class VoskRecognizer:
    def __init__(self, folder: Path, book: Phrasebook, trouble: Callable[[str], None]) -> None:
        self._model = open_vosk_model(folder)
        self._folder, self._book, self._trouble = folder, book, trouble
        self._words: frozenset[str] = frozenset()
        self._meanings: dict[str, str | None] = {}  # None for a filler such as "please"
        self._decoder: Any = None

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        import vosk

        if words == self._words:
            return
        self._words = words
        offered: dict[str, str | None] = dict.fromkeys(self._book.before + self._book.after)
        offered |= {phrase: word for word in sorted(words) for phrase in self._book.saying(word)}
        # Vosk would drop unknown words from a phrase, and so change what it means.
        self._meanings = {phrase: word for phrase, word in offered.items() if self._knows(phrase)}
        if unsayable := sorted(words - set(self._meanings.values())):
            self._trouble(
                f"The Vosk model in {self._folder} has no words for: {', '.join(unsayable)}. "
                "Use an English model, or the built-in recognizer."
            )
        # A new decoder each time, and never an empty grammar: either shortcut can abort the process.
        grammar = json.dumps([*self._meanings, UNKNOWN], ensure_ascii=False)
        self._decoder = vosk.KaldiRecognizer(self._model, RATE, grammar) if self._meanings else None
        if self._decoder is not None:
            self._decoder.SetWords(True)

    def recognize(self, sound: Samples) -> Verdict:
        if self._decoder is None:
            return Verdict()
        level = np.concatenate([PADDING, sound / max(float(np.abs(sound).max()), 1e-6), PADDING])
        results = []
        if self._decoder.AcceptWaveform((level * 16_000).astype("<i2").tobytes()):
            results.append(self._decoder.Result())
        results.append(self._decoder.FinalResult())
        self._decoder.Reset()
        heard = [entry for result in results for entry in json.loads(result).get("result", [])]
        words = self._book.as_answer(meanings_of([entry["word"] for entry in heard], self._meanings))
        confidence = min((entry["conf"] for entry in heard), default=0.0)
        if words and confidence >= ACCEPTED:
            return Verdict(words, beyond_doubt=confidence >= BEYOND_DOUBT)
        return Verdict(near=0 < len(heard) <= MOST_WORDS_IN_A_TRY)

    def voiceprint(self, sound: Samples) -> bytes:
        """Vosk cannot use voiceprints, but they serve when the built-in engine is chosen again."""
        return self._builtin.voiceprint(sound)

    @cached_property
    def _builtin(self) -> BuiltinRecognizer:
        return BuiltinRecognizer(self._book)

    def _knows(self, phrase: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split())


def meanings_of(spoken: list[str], meanings: dict[str, str | None]) -> list[str]:
    """Split what was spoken into phrases, longest first. Nothing at all if any of it is not a phrase."""
    words = []
    while spoken:
        length = next((n for n in range(len(spoken), 0, -1) if " ".join(spoken[:n]) in meanings), 0)
        if not length:
            return []
        if (word := meanings[" ".join(spoken[:length])]) is not None:
            words.append(word)
        spoken = spoken[length:]
    return words
