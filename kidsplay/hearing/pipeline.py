"""From sound to events. The microphone and `kidsplay hear` both go through here."""

from collections.abc import Iterator

import numpy as np

from kidsplay.core.ear import NO_VOICEPRINTS, EarEvent, Level, Sample, Speaking, Voiceprints
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recognizer import Recognizer
from kidsplay.hearing.utterances.attention import Attention
from kidsplay.hearing.utterances.finder import Utterance, UtteranceFinder
from kidsplay.hearing.utterances.speech_detector import FRAME, SpeechDetector

LONGEST_COMMAND_SECONDS = 4.0
LONGEST_COUNT_SECONDS = 6.0

FRAMES_A_LEVEL = 4
QUIET_ABOVE_ROOM_DB, FULL_ABOVE_ROOM_DB = 6.0, 40.0


class Pipeline:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._counted = frozenset(load_phrasebook().counted)
        self._finder = UtteranceFinder(SpeechDetector())
        self.meter()

    def meter(self) -> None:
        """Start afresh, reporting only levels."""
        self._finder.reset(LONGEST_COMMAND_SECONDS)
        self._words: frozenset[str] = frozenset()
        self._sampled: str | None = None
        self._leftover = np.zeros(0, np.float32)
        self._levels: list[float] = []
        self._level = 0.0
        self._speaking = False
        self._attention = Attention(self._recognizer.recognize)

    def listen(self, words: frozenset[str], voiceprints: Voiceprints = NO_VOICEPRINTS) -> None:
        self.meter()
        self._words = words
        if words:
            self._recognizer.expect(words, voiceprints)
        if words & self._counted:
            self._finder.reset(LONGEST_COUNT_SECONDS)

    def sample(self, word: str) -> None:
        self.meter()
        self._sampled = word

    def feed(self, sound: Samples) -> Iterator[EarEvent]:
        sound = np.concatenate([self._leftover, sound])
        whole = len(sound) - len(sound) % FRAME
        self._leftover = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            utterance = self._finder.push(frame)
            yield from self._report_level()
            if utterance is not None and self._sampled is not None:
                yield from self._take_sample(self._sampled, utterance)
            elif utterance is not None and self._words:
                yield from self._attention.consider(utterance)
            if not self._finder.speaking:
                yield from self._attention.notice_quiet(self._finder.seconds)
            # After the verdict, so that nobody takes the silence for a turn to speak.
            speaking = self._finder.speaking and bool(self._words or self._sampled)
            if speaking != self._speaking:
                self._speaking = speaking
                yield Speaking(speaking)

    def _report_level(self) -> Iterator[EarEvent]:
        self._levels.append(self._finder.above_room)
        if len(self._levels) == FRAMES_A_LEVEL:
            level = float(np.interp(max(self._levels), (QUIET_ABOVE_ROOM_DB, FULL_ABOVE_ROOM_DB), (0, 1)))
            self._levels.clear()
            if level or self._level:
                yield Level(level)
            self._level = level

    def _take_sample(self, word: str, utterance: Utterance) -> Iterator[EarEvent]:
        if utterance.surely_speech and utterance.word_sized:
            self._sampled = None
            yield Sample(word, self._recognizer.voiceprint(utterance.sound))
