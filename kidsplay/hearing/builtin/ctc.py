"""Scores pronunciations against the reader's output, by connectionist temporal classification (CTC).

The reader gives each phoneme's log probability in each frame. Phoneme 0 is the blank, which may stand
anywhere, and any phoneme may last for several frames.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kidsplay.hearing.grammar.search import BLANK, LogProbs, Spelling

SEPARATOR = -1  # a state of probability 0
SMALLEST_PROBABILITY = 1e-300


class Pronunciations:
    """Many pronunciations, laid out once so that all are scored together."""

    def __init__(self, pronunciations: Sequence[Spelling]) -> None:
        # End to end, each with blanks around its phonemes and then a separator that no path can cross.
        states = [
            state for pronunciation in pronunciations for state in (*_with_blanks(pronunciation), SEPARATOR)
        ]
        self._states = np.array(states, np.intp)
        self._ends = np.flatnonzero(self._states == SEPARATOR) - 1
        self._starts = np.append(0, self._ends[:-1] + 2)
        self._may_skip = (self._states[2:] != self._states[:-2]) & (self._states[1:-1] == BLANK)

    def log_likelihoods(self, log_probs: LogProbs) -> NDArray[np.float64]:
        """The forward algorithm: the log probability that each pronunciation is all that was said."""
        probabilities = np.zeros(len(self._states))
        probabilities[self._starts] = 1
        for frame in np.pad(np.exp(log_probs.astype(np.float64)), ((0, 0), (0, 1))):
            before = probabilities.copy()
            probabilities[1:] += before[:-1]
            probabilities[2:] += before[:-2] * self._may_skip
            probabilities *= frame[self._states]
        return np.log(probabilities[self._ends] + probabilities[self._ends - 1] + SMALLEST_PROBABILITY)


def _with_blanks(pronunciation: Spelling) -> list[int]:
    return [BLANK, *(state for phoneme in pronunciation for state in (phoneme, BLANK))]
