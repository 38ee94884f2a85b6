"""From sound to events. The microphone and `kidsplay hear` both go through here."""

from collections.abc import Iterator

import numpy as np

from kidsplay.core.ear import NO_VOICEPRINTS, EarEvent, Level, Sample, Speaking, Voiceprints
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.recognizer import Recognizer, Verdict
from kidsplay.hearing.utterances.attention import Attention
from kidsplay.hearing.utterances.finder import Utterance, UtteranceFinder
from kidsplay.hearing.utterances.overlap import Overlap
from kidsplay.hearing.utterances.speech_detector import FRAME, SpeechDetector

LONGEST_COMMAND_SECONDS = 4.0
LONGEST_COUNT_SECONDS = 15.0  # to twenty without a pause

FRAMES_PER_LEVEL = 4
QUIET_ABOVE_FLOOR_DB, FULL_ABOVE_FLOOR_DB = 6.0, 40.0


class Pipeline:
    def __init__(self, recognizer: Recognizer) -> None:
        self._finder = UtteranceFinder(SpeechDetector())
        self.use(recognizer)

    def use(self, recognizer: Recognizer) -> None:
        """Start afresh with this one, keeping what is known of the room's noise."""
        self._recognizer, self._book = recognizer, recognizer.book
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
        self._count_may_come = False
        self._overlap = Overlap()
        self._attention = Attention(self._recognizer.recognize, self._book)

    def listen(
        self, words: frozenset[str], voiceprints: Voiceprints = NO_VOICEPRINTS, *, count: bool = False
    ) -> None:
        """Start afresh, reporting these words.

        With `count`, every number is reported at once, repeats too, and speech that follows one and is
        not understood is `Unclear`.
        """
        self.meter()
        self._words, self._count_may_come = words, count
        if words:
            self._recognizer.expect(words, voiceprints)
        self._attention = Attention(self._recognizer.recognize, self._book, words, count)
        if count:
            self._finder.reset(LONGEST_COUNT_SECONDS)

    def retract(self) -> Iterator[EarEvent]:
        """Drop the utterance under way and any word that is held, and go on listening."""
        self._finder.drop_utterance()
        self._attention = Attention(self._recognizer.recognize, self._book, self._words, self._count_may_come)
        yield from self._report_speaking()

    def sample(self, word: str) -> None:
        """Start afresh, reporting the next word-sized utterance as a voiceprint of `word`."""
        self.meter()
        self._sampled = word

    def feed(self, sound: Samples, over_narrator: bool = False) -> Iterator[EarEvent]:
        sound = np.concatenate([self._leftover, sound])
        whole = len(sound) - len(sound) % FRAME
        self._leftover = sound[whole:]
        for frame in sound[:whole].reshape(-1, FRAME):
            if over_narrator:
                self._overlap.note_narrator(self._finder.seconds)
            yield from map(self._overlap.mark, self._push(frame))

    def _push(self, frame: Samples) -> Iterator[EarEvent]:
        utterance = self._finder.push(frame)
        yield from self._report_level()
        if utterance is not None and self._sampled is not None:
            yield from self._take_sample(self._sampled, utterance)
        elif utterance is not None and self._words:
            yield from self._act(utterance, self._attention.judge(utterance))
        elif self._words and (tentative := self._finder.tentative()):
            yield from self._end_early_if_final(tentative)
        if self._finder.is_quiet:
            yield from self._attention.notice_quiet(self._finder.seconds)
        # After the verdict, so that nobody takes the silence for a turn to speak.
        yield from self._report_speaking()

    def _report_speaking(self) -> Iterator[EarEvent]:
        speaking = self._finder.speaking and bool(self._words or self._sampled)
        if speaking != self._speaking:
            self._speaking = speaking
            yield Speaking(speaking)

    def _end_early_if_final(self, tentative: Utterance) -> Iterator[EarEvent]:
        """Anything less than a whole, sure word gets the rest of the pause: it may be "s ... top"."""
        verdict = self._attention.judge(tentative)
        if self._attention.is_final(verdict):
            self._finder.end_utterance()
            yield from self._act(tentative, verdict)

    def _act(self, utterance: Utterance, verdict: Verdict) -> Iterator[EarEvent]:
        # What the canceller leaves of our own speech is no part of the child's next breath.
        if verdict.kind != "nothing":
            self._overlap.note_utterance(utterance)
        return self._attention.act(utterance, verdict)

    def _report_level(self) -> Iterator[EarEvent]:
        self._levels.append(self._finder.above_floor)
        if len(self._levels) == FRAMES_PER_LEVEL:
            level = float(np.interp(max(self._levels), (QUIET_ABOVE_FLOOR_DB, FULL_ABOVE_FLOOR_DB), (0, 1)))
            self._levels.clear()
            if level or self._level:
                yield Level(level)
            self._level = level

    def _take_sample(self, word: str, utterance: Utterance) -> Iterator[EarEvent]:
        if utterance.surely_speech and utterance.word_sized:
            self._sampled = None
            yield Sample(word, self._recognizer.voiceprint(utterance.sound))
