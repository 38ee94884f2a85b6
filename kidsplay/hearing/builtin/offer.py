"""The words on offer, spelled in speech sounds, and how well a reading matches each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kidsplay.core.numbers import follows
from kidsplay.hearing.builtin.candidates import Candidate, meaning_of
from kidsplay.hearing.builtin.spelling import Reading, Spellings, best_run, count_sounds
from kidsplay.hearing.phrases import Phrasebook

Meaning = tuple[str, ...]  # no words for an aside
Scores = dict[Meaning, float]  # log probabilities, give or take the credits and costs

CREDIT_A_SOUND = 0.5  # a long phrase has more to lose points on
NEXT_PHRASE_COST = 2.0
COUNTING_CREDIT = 4.0  # for a number that fits in with its neighbor
FEWEST_SOUNDS_IN_A_RUN = 4


class Offer:
    def __init__(self, candidates: Sequence[Candidate], book: Phrasebook) -> None:
        self._candidates, self._book = candidates, book
        self._spellings = Spellings([one.spelling for one in candidates])
        self._credits = np.array([CREDIT_A_SOUND * len(one.spelling) - one.cost for one in candidates])

    def score(self, reading: Reading) -> Scores:
        """Each word by its best phrase, and the best run of phrases."""
        scores = self._score_run(reading)
        for one, score in zip(self._candidates, self._score_phrases(reading), strict=True):
            answer = (one.word,) if one.word else ()
            scores[answer] = max(float(score), scores.get(answer, -np.inf))
        return scores

    def _score_phrases(self, reading: Reading) -> NDArray[np.float64]:
        return np.asarray(self._spellings.likelihoods(reading) + self._credits)

    def _score_run(self, reading: Reading) -> Scores:
        """A run is as good as its worst piece, so that no word of it is made up or passed over."""
        if count_sounds(reading) < FEWEST_SOUNDS_IN_A_RUN:
            return {}
        costs = [one.cost + NEXT_PHRASE_COST for one in self._candidates]
        pieces = best_run(reading, [one.spelling for one in self._candidates], costs)
        if len(pieces) < 2:
            return {}
        run, worst = [self._candidates[index] for index, _ in pieces], np.inf
        for at, (_, frames) in enumerate(pieces):
            scores = self._score_phrases(reading[frames]) + COUNTING_CREDIT * self._fits_count(run, at)
            run[at], worst = self._candidates[int(scores.argmax())], min(worst, scores.max())
        answer = meaning_of(run, self._book)
        return {} if answer is None else {answer: float(worst)}

    def _fits_count(self, run: Sequence[Candidate], at: int) -> NDArray[np.bool_]:
        """Which candidates, put at this place, would be the number between its neighbors."""
        before = run[at - 1].word if at else None
        after = run[at + 1].word if at + 1 < len(run) else None
        return np.array([follows(before, one.word) or follows(one.word, after) for one in self._candidates])
