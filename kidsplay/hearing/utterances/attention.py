"""Decides whether an utterance was meant for us, from its verdict and from what is said around it."""

from collections.abc import Callable, Iterator
from math import inf

import numpy as np

from kidsplay.core.ear import Heard, Unclear
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.utterances.finder import SHORTEST_WORD_SECONDS, Utterance

# An utterance this soon after another belongs with it: the rest of a sentence, or "draw, draw, draw".
# Anything doubtful is held this long after its end, in case the speaker goes on.
SAME_BREATH_SECONDS = 0.9
# For this long after talk, only a sure word counts: children pause at length in mid-sentence.
WARY_SECONDS = 1.6


class Attention:
    def __init__(self, recognize: Callable[[Samples], Verdict]) -> None:
        self._recognize = recognize
        self._last_end = -inf
        self._held: Heard | Unclear | None = None
        self._reported: tuple[str, ...] = ()
        self._missed: Utterance | None = None
        self._talk_end = -inf

    def consider(self, utterance: Utterance) -> Iterator[Heard | Unclear]:
        if utterance.start - self._last_end > SAME_BREATH_SECONDS:
            yield from self._release()
            self._reported, self._missed = (), None
        verdict = self._judge(utterance)
        if verdict.kind == "nothing":
            return
        self._last_end = utterance.end
        self._missed = utterance if verdict.kind == "miss" else None
        self._talk_end = utterance.end if verdict.kind == "talk" else -inf
        if not verdict.words:
            self._held = Unclear() if verdict.kind == "miss" and not self._reported else None
            return
        if isinstance(self._held, Heard):
            yield from self._release()
        self._held = Heard(verdict.words) if verdict.words != self._reported else None
        if verdict.kind == "sure":
            yield from self._release()

    def notice_quiet(self, now: float) -> Iterator[Heard | Unclear]:
        if now - self._last_end >= SAME_BREATH_SECONDS:
            yield from self._release()

    def _release(self) -> Iterator[Heard | Unclear]:
        held, self._held = self._held, None
        if isinstance(held, Heard):
            self._reported = held.words
        if held is not None:
            yield held

    def _judge(self, utterance: Utterance) -> Verdict:
        if not len(utterance.sound):
            return Verdict("talk")
        since_talk = utterance.start - self._talk_end
        if since_talk <= SAME_BREATH_SECONDS:
            return Verdict("talk" if utterance.surely_speech else "nothing")
        verdict = self._recognize(utterance.sound)
        fleeting = utterance.end - utterance.start < SHORTEST_WORD_SECONDS
        if (fleeting or not utterance.surely_speech) and verdict.kind != "sure":
            return Verdict("nothing")
        if since_talk <= WARY_SECONDS and verdict.kind in ("likely", "miss"):
            return Verdict("talk")
        if verdict.kind == "miss" and not utterance.word_sized:
            return Verdict("talk")
        if self._missed is None or verdict.kind in ("nothing", "talk"):
            return verdict
        # Small children leave gaps inside a phrase: "two ... reds".
        joined = self._recognize(np.concatenate([self._missed.sound, utterance.sound]))
        if joined.words:
            return joined
        return verdict if verdict.kind == "sure" else Verdict("talk")
