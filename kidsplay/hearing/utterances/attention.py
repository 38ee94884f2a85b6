"""Decides whether an utterance was meant for us, from its verdict and from what is said around it."""

from collections.abc import Callable, Iterator
from math import inf

import numpy as np

from kidsplay.core.ear import Heard, Unclear
from kidsplay.core.numbers import are_numbers
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.utterances.count import CountSoFar
from kidsplay.hearing.utterances.finder import Utterance

# An utterance this soon after another belongs with it: the rest of a sentence, or "draw, draw, draw".
# Anything doubtful is held this long after its end, in case the speaker goes on.
SAME_BREATH_SECONDS = 0.9
# A sure word that may be the start of another, as in "go ... home", is held this long.
PREFIX_SECONDS = 0.45
# For this long after talk, only a sure word counts: children pause at length in mid-sentence.
WARY_SECONDS = 1.6


class Attention:
    """A sure word is reported at once. Anything less is held, and dropped if the speaker talks on."""

    def __init__(
        self,
        recognize: Callable[[Samples], Verdict],
        book: Phrasebook,
        words: frozenset[str] = frozenset(),
        count: bool = False,
    ) -> None:
        self._recognize_anew, self._book = recognize, book
        self._recognized: tuple[Samples, Verdict] | None = None
        self._prefixes = book.prefixes(words)
        self._count_may_come, self._count = count, CountSoFar()
        self._last_end = self._talk_end = -inf  # when the last utterance ended, and the last talk
        self._held: Heard | Unclear | None = None
        self._held_is_sure = False
        self._reported: tuple[str, ...] = ()
        self._last_guess: str | None = None  # the word that the last miss or talk may have been
        self._unfinished: Utterance | None = None  # a miss or a prefix, which the next may complete

    def judge(self, utterance: Utterance) -> Verdict:
        """The verdict in the light of what came before. Judging changes nothing."""
        if not len(utterance.sound):
            return Verdict("talk")
        if self._count.is_under_way(utterance):
            return self._count.reconsider(utterance, self._recognize(utterance.sound))
        since_talk = utterance.start - self._talk_end
        if since_talk <= SAME_BREATH_SECONDS and not utterance.surely_speech:
            return Verdict("nothing")
        if since_talk <= SAME_BREATH_SECONDS and not (utterance.word_sized or self._count_may_come):
            return self._pick_a_chant_out_of_talk(utterance)
        verdict = self._recognize(utterance.sound)
        if verdict.words == (self._last_guess,) and utterance.start - self._last_end <= WARY_SECONDS:
            return verdict  # a child who was not understood says it again
        if since_talk <= SAME_BREATH_SECONDS:
            return self._pick_out_of_talk(verdict)
        if not utterance.surely_a_word and verdict.kind != "sure":
            return Verdict("nothing")
        if since_talk <= WARY_SECONDS and verdict.kind in ("likely", "miss"):
            return self._pick_out_of_talk(verdict)
        if verdict.kind == "miss" and not utterance.word_sized:
            return Verdict("talk")
        if self._unfinished is None or not self._same_breath(utterance):
            return verdict
        return self._judge_joined(self._unfinished, utterance, verdict)

    def is_final(self, verdict: Verdict) -> bool:
        """Whether nothing that the speaker might add could make it another word."""
        return verdict.kind == "sure" and verdict.words[-1] not in self._prefixes

    def act(self, utterance: Utterance, verdict: Verdict) -> Iterator[Heard | Unclear]:
        """Remember the utterance, and report its words now, later or never."""
        if not self._same_breath(utterance):
            yield from self._release()
            self._reported, self._unfinished = (), None
        if verdict.kind in ("nothing", "aside"):
            self._count.extend_through(utterance)
            return
        if self._completes_held_prefix(verdict):
            self._held = None
        elif isinstance(self._held, Heard) and (verdict.words or self._held_is_sure):
            yield from self._release()
        self._last_end, self._talk_end, self._unfinished = utterance.end, -inf, None
        self._last_guess = verdict.guess
        if self._is_counted(verdict) or (not verdict.words and self._count.is_under_way(utterance)):
            self._held = None
            yield self._count.add(utterance, verdict.words)
        elif verdict.words:
            yield from self._take_words(utterance, verdict)
        elif verdict.kind == "miss":
            self._unfinished = utterance
            self._held, self._held_is_sure = None if self._reported else Unclear(), False
        else:
            self._held, self._talk_end = None, utterance.end
            self._count.overhear(verdict.guess)

    def notice_quiet(self, now: float) -> Iterator[Heard | Unclear]:
        if now - self._last_end >= (PREFIX_SECONDS if self._held_is_sure else SAME_BREATH_SECONDS):
            yield from self._release()

    def _recognize(self, sound: Samples) -> Verdict:
        """An utterance is judged at a short pause and again at its end, and is mostly the same sound."""
        if self._recognized is None or not np.array_equal(sound, self._recognized[0]):
            self._recognized = sound, self._recognize_anew(sound)
        return self._recognized[1]

    def _same_breath(self, utterance: Utterance) -> bool:
        return utterance.start - self._last_end <= SAME_BREATH_SECONDS

    def _is_counted(self, verdict: Verdict) -> bool:
        return self._count_may_come and are_numbers(verdict.words)

    def _pick_out_of_talk(self, verdict: Verdict) -> Verdict:
        return self._count.pick_out_of_talk(verdict) if self._is_counted(verdict) else _overheard(verdict)

    def _pick_a_chant_out_of_talk(self, utterance: Utterance) -> Verdict:
        """A whole long breath of talk is hardly ever sure, as "draw, draw, draw, draw" is."""
        if utterance.surely_a_word and (verdict := self._recognize(utterance.sound)).kind == "sure":
            return verdict
        return Verdict("talk")

    def _judge_joined(self, first: Utterance, second: Utterance, alone: Verdict) -> Verdict:
        """Small children leave gaps inside a phrase: "two ... reds"."""
        if alone.kind in ("nothing", "talk"):
            return alone
        joined = self._recognize(np.concatenate([first.sound, second.sound]))
        if isinstance(self._held, Heard) or self._reported:
            # The first was a word in its own right, so the two are one only if they make a new one.
            is_new = len(joined.words) == 1 and joined.words[0] not in self._prefixes
            return joined if is_new else alone
        if joined.words:
            return joined
        stands_alone = alone.kind in ("sure", "aside") or self._is_counted(alone)
        return alone if stands_alone else _overheard(alone)

    def _completes_held_prefix(self, verdict: Verdict) -> bool:
        if not isinstance(self._held, Heard) or len(verdict.words) != 1:
            return False
        prefix = self._held.words[-1]
        return prefix in self._book.prefixes(frozenset({prefix, *verdict.words}))

    def _take_words(self, utterance: Utterance, verdict: Verdict) -> Iterator[Heard | Unclear]:
        words = verdict.words[:1] if len(set(verdict.words)) == 1 else verdict.words
        self._held = Heard(words) if words != self._reported else None
        self._held_is_sure = verdict.kind == "sure"
        if words[-1] in self._prefixes:
            self._unfinished = utterance
        elif self._held_is_sure:
            yield from self._release()

    def _release(self) -> Iterator[Heard | Unclear]:
        held, self._held = self._held, None
        if isinstance(held, Heard):
            self._reported = held.words
        if held is not None:
            yield held


def _overheard(verdict: Verdict) -> Verdict:
    """A word in talk is no answer, unless it comes again."""
    return Verdict("talk", guess=verdict.words[-1] if verdict.words else verdict.guess)
