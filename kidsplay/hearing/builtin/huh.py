"""A lone "huh?", or its like in another language, which asks to hear it again.

It is too short and too vague to spell: the reader makes "hah", "how" or "hone" of it, and a number of the
rest. So it is known by its shape: a first sound, a vowel, and perhaps a consonant.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kidsplay.hearing.builtin.ctc import Pronunciations
from kidsplay.hearing.grammar.search import BLANK, LogProbs, Spelling
from kidsplay.hearing.recognizer import Verdict

MEANS = ("what", "again")  # the first of these that is on offer
# Log probabilities of the shape. An answer is doubted if one reading reaches the first, and comes within the
# second of the answer's score. It is a "huh" if the readings reach the third on average.
POSSIBLE, RIVAL, LIKELY = -3.0, 2.0, -1.2
_SHAPES = Pronunciations([(1, 2), (1, 2, 3)])


@dataclass(frozen=True)
class Huh:
    """The phonemes that may stand in each place."""

    first: Spelling
    vowel: Spelling
    last: Spelling

    def score(self, log_probs: LogProbs) -> float:
        places = (BLANK,), self.first, self.vowel, self.last
        pooled = np.stack([np.logaddexp.reduce(log_probs[:, place], axis=1) for place in places], axis=1)
        return float(np.logaddexp.reduce(_SHAPES.log_likelihoods(pooled)))


def reconsidered(verdict: Verdict, score: float, readings: Sequence[float], meant: str | None) -> Verdict:
    """`score` is the verdict's own, and `readings` are the shape's, at each speed that was tried."""
    mean = float(np.logaddexp.reduce(readings) - np.log(len(readings)))
    if verdict.words and max(readings) < max(POSSIBLE, score - RIVAL):
        return verdict
    if meant and mean >= LIKELY and verdict.kind in ("likely", "miss"):
        return Verdict("likely", (meant,))
    return Verdict("miss", guess=verdict.words[-1]) if verdict.words else verdict
