"""Scores the reader's output against all that may be said now: each phrase, and sequences of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kidsplay.core.numbers import follows
from kidsplay.hearing.builtin.candidates import Candidate, meaning_of
from kidsplay.hearing.builtin.ctc import LogProbs, Pronunciations, best_sequence, count_phonemes
from kidsplay.hearing.phrases import Phrasebook

Meaning = tuple[str, ...]  # the words that were meant; none for an aside such as "um"
Scores = dict[Meaning, float]  # log probabilities, plus credits and less costs

CREDIT_PER_PHONEME = 0.5  # a long phrase has more to lose points on
NEXT_PHRASE_COST = 2.0  # the insertion penalty
COUNTING_CREDIT = 4.0  # for a number that fits in with its neighbor
FEWEST_PHONEMES_IN_A_SEQUENCE = 4


class Grammar:
    def __init__(self, candidates: Sequence[Candidate], book: Phrasebook) -> None:
        self._candidates, self._book = candidates, book
        self._pronunciations = Pronunciations([one.pronunciation for one in candidates])
        self._credits = np.array(
            [CREDIT_PER_PHONEME * len(one.pronunciation) - one.cost for one in candidates]
        )

    def score(self, log_probs: LogProbs) -> Scores:
        """Each word by its best phrase, and the best sequence of phrases."""
        scores = self._score_sequence(log_probs)
        for one, score in zip(self._candidates, self._score_phrases(log_probs), strict=True):
            answer = (one.word,) if one.word else ()
            scores[answer] = max(float(score), scores.get(answer, -np.inf))
        return scores

    def _score_phrases(self, log_probs: LogProbs) -> NDArray[np.float64]:
        return np.asarray(self._pronunciations.log_likelihoods(log_probs) + self._credits)

    def _score_sequence(self, log_probs: LogProbs) -> Scores:
        """A sequence is as good as its worst piece, so that no word of it is made up or passed over."""
        if count_phonemes(log_probs) < FEWEST_PHONEMES_IN_A_SEQUENCE:
            return {}
        costs = [one.cost + NEXT_PHRASE_COST for one in self._candidates]
        pieces = best_sequence(log_probs, [one.pronunciation for one in self._candidates], costs)
        if len(pieces) < 2:
            return {}
        sequence, worst = [self._candidates[index] for index, _ in pieces], np.inf
        for at, (_, frames) in enumerate(pieces):
            scores = self._score_phrases(log_probs[frames]) + COUNTING_CREDIT * self._fits_count(sequence, at)
            sequence[at], worst = self._candidates[int(scores.argmax())], min(worst, scores.max())
        answer = meaning_of(sequence, self._book)
        return {} if answer is None else {answer: float(worst)}

    def _fits_count(self, sequence: Sequence[Candidate], at: int) -> NDArray[np.bool_]:
        """Which candidates, put at this place, would be the number between its neighbors."""
        before = sequence[at - 1].word if at else None
        after = sequence[at + 1].word if at + 1 < len(sequence) else None
        return np.array([follows(before, one.word) or follows(one.word, after) for one in self._candidates])
