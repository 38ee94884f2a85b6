"""Vosk, the second engine: each utterance is decoded with the phrases of the sentences on offer."""

import json
from collections.abc import Callable
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.core.text import tr
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.vosk.models import is_model
from kidsplay.hearing.vosk.transcript import TranscriptReader
from kidsplay.hearing.vosk.trial import is_damaged

UNKNOWN = "[unk]"
LIKELY, SURE = 0.7, 0.95  # the confidence of the least sure word
MOST_WORDS_IN_A_MISS = 2
MOST_SECONDS_UNEXPLAINED = 0.9  # more than an utterance's margins means that talk was passed over
PADDING = np.zeros(RATE // 5, np.float32)


def open_vosk_model(folder: Path, language: str) -> Any:
    advice = tr("Run 'kidsplay models install --language {language}' to get one.", language=language)
    if not is_model(folder):
        raise Unavailable(tr("There is no Vosk model in {folder}. {advice}", folder=folder, advice=advice))
    try:
        import vosk
    except (ImportError, OSError, TypeError) as error:  # TypeError: a platform that it does not know
        raise Unavailable(
            tr("The Vosk library cannot be loaded ({error}). Install kidsplay again.", error=error)
        ) from error
    damaged = Unavailable(tr("The Vosk model in {folder} is damaged. {advice}", folder=folder, advice=advice))
    if is_damaged(folder):
        raise damaged
    vosk.SetLogLevel(-2)
    try:
        if str(folder).isascii():
            return vosk.Model(str(folder))
        # On Windows, Vosk cannot open a path with other letters, such as a user's name may have.
        with chdir(folder):
            return vosk.Model(".")
    except Exception as error:  # Vosk raises nothing narrower
        raise damaged from error


class VoskRecognizer:
    def __init__(self, folder: Path, book: Phrasebook, trouble: Callable[[str], None]) -> None:
        self._model = open_vosk_model(folder, book.folder.name)
        self._folder, self.book, self._trouble = folder, book, trouble
        self._words: frozenset[str] = frozenset()
        self._decoder: Any = None

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        import vosk

        if words == self._words:
            return
        self._words = words
        self._reader = TranscriptReader(words, self.book, self._knows)
        if unsayable := sorted(words - self._reader.sayable):
            self._trouble(
                tr(
                    "The Vosk model in {folder} has no words for: {unsayable}. Use a model of this "
                    "language, or the built-in recognizer.",
                    folder=self._folder,
                    unsayable=", ".join(unsayable),
                )
            )
        # A new decoder each time, and never an empty grammar: either shortcut can abort the process.
        grammar = json.dumps([*self._reader.phrases, *self._decoys(), UNKNOWN], ensure_ascii=False)
        self._decoder = vosk.KaldiRecognizer(self._model, RATE, grammar) if self._reader.sayable else None
        if self._decoder is not None:
            self._decoder.SetWords(True)

    def recognize(self, sound: Samples) -> Verdict:
        if self._decoder is None:
            return Verdict("nothing")
        level = np.concatenate([PADDING, sound / max(float(np.abs(sound).max()), 1e-6), PADDING])
        results = []
        if self._decoder.AcceptWaveform((level * 16_000).astype("<i2").tobytes()):
            results.append(self._decoder.Result())
        results.append(self._decoder.FinalResult())
        self._decoder.Reset()
        heard = [entry for result in results for entry in json.loads(result).get("result", [])]
        words = self._reader.meaning([entry["word"] for entry in heard])
        confidence = min((entry["conf"] for entry in heard), default=0.0)
        explained = sum(entry["end"] - entry["start"] for entry in heard)
        if words and confidence >= LIKELY and len(sound) / RATE - explained <= MOST_SECONDS_UNEXPLAINED:
            return Verdict("sure" if confidence >= SURE else "likely", words)
        if words == ():
            return Verdict("aside" if heard else "nothing")
        return Verdict("miss" if len(heard) <= MOST_WORDS_IN_A_MISS else "talk")

    def voiceprint(self, sound: Samples) -> bytes:
        """Vosk cannot use voiceprints, but they serve when the built-in engine is chosen again."""
        return self._builtin.voiceprint(sound)

    @cached_property
    def _builtin(self) -> BuiltinRecognizer:
        return BuiltinRecognizer(self.book)

    def _decoys(self) -> list[str]:
        """Our other words. Vosk is apt to force stray speech into its grammar, and these draw it off."""
        firsts = (phrases[0] for word, phrases in self.book.phrases.items() if word not in self._words)
        return [phrase for phrase in firsts if " " not in phrase and self._knows(phrase)]

    def _knows(self, phrase: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split())
