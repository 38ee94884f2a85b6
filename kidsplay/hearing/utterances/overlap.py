"""Tells which words were said over the narrator, wholly or in part."""

from collections import deque
from dataclasses import replace
from math import inf

from kidsplay.core.ear import EarEvent, Heard, Unclear
from kidsplay.hearing.utterances.attention import SAME_BREATH_SECONDS
from kidsplay.hearing.utterances.finder import Utterance, frames_in
from kidsplay.hearing.utterances.speech_detector import FRAME_SECONDS

REMEMBERED = frames_in(20.0)  # longer than any utterance


class Overlap:
    """Times are the finder's. A word may be held and joined to the next, so one breath is marked alike."""

    def __init__(self) -> None:
        self._narrated: deque[float] = deque(maxlen=REMEMBERED)
        self._is_over_narrator = False
        self._last_end = -inf

    def note_narrator(self, seconds: float) -> None:
        self._narrated.append(seconds)

    def note_utterance(self, utterance: Utterance) -> None:
        goes_on = self._is_over_narrator and utterance.start - self._last_end <= SAME_BREATH_SECONDS
        overlaps = any(
            utterance.start < moment + FRAME_SECONDS / 2 < utterance.end for moment in self._narrated
        )
        self._is_over_narrator, self._last_end = goes_on or overlaps, utterance.end

    def mark(self, event: EarEvent) -> EarEvent:
        if isinstance(event, Heard | Unclear):
            return replace(event, over_narrator=self._is_over_narrator)
        return event
