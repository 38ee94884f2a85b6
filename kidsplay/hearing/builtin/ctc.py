"""Scores pronunciations against the reader's output, by connectionist temporal classification (CTC).

The reader gives each phoneme's log probability in each frame. Phoneme 0 is the blank, which may stand
anywhere, and any phoneme may last for several frames.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

LogProbs = NDArray[np.float32]  # frames by phonemes
Pronunciation = tuple[int, ...]  # indices into the language's alphabet of phonemes

BLANK = 0
SEPARATOR = -1  # a state of probability 0
IMPOSSIBLE, SMALLEST_PROBABILITY = -1e9, 1e-300


def _states(
    pronunciations: Sequence[Pronunciation],
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.intp]]:
    """A row of CTC states for each pronunciation; the cost of skipping a blank; each row's last state."""
    ends = np.array([2 * len(pronunciation) for pronunciation in pronunciations])
    states = np.full((len(pronunciations), max(3, ends.max() + 1)), BLANK)
    for row, pronunciation in zip(states, pronunciations, strict=True):
        row[1 : 2 * len(pronunciation) : 2] = pronunciation
    return states, np.where(states[:, 2:] != states[:, :-2], 0.0, IMPOSSIBLE), ends


class Pronunciations:
    """Many pronunciations, laid out once so that all are scored together."""

    def __init__(self, pronunciations: Sequence[Pronunciation]) -> None:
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


def _with_blanks(pronunciation: Pronunciation) -> list[int]:
    return [BLANK, *(state for phoneme in pronunciation for state in (phoneme, BLANK))]


def count_phonemes(log_probs: LogProbs) -> int:
    """The number of phonemes that greedy decoding finds."""
    best = log_probs.argmax(axis=1)
    return int(((best != BLANK) & (np.diff(best, prepend=BLANK) != 0)).sum())


def best_sequence(
    log_probs: LogProbs, pronunciations: Sequence[Pronunciation], costs: Sequence[float]
) -> list[tuple[int, slice]]:
    """The likeliest sequence of pronunciations, by a Viterbi search: each one's index, and its frames.

    Each use of a pronunciation has its cost.
    """
    states, skip, ends = _states(pronunciations)
    rows, entry_costs = np.arange(len(pronunciations)), np.array(costs)
    scores = np.full(states.shape, IMPOSSIBLE)
    scores[:, 0] = -entry_costs
    entered = np.zeros(states.shape, np.intp)  # the frame at which each state's path entered its row
    finished = [(0, 0)]  # after each number of frames: the best row to end there, and where it began
    best = IMPOSSIBLE
    for count, frame in enumerate(log_probs):
        options = np.full((3, *states.shape), IMPOSSIBLE)
        options[0], options[1, :, 1:], options[2, :, 2:] = scores, scores[:, :-1], scores[:, :-2] + skip
        steps_back = options.argmax(axis=0)
        entered = entered[rows[:, None], np.arange(states.shape[1]) - steps_back]
        scores = options.max(axis=0)
        fresh = best - entry_costs > scores[:, 1]
        scores[fresh, 1], entered[fresh, 1] = best - entry_costs[fresh], count
        scores += frame[states]
        last = np.where(scores[rows, ends] > scores[rows, ends - 1], ends, ends - 1)
        winner = int(scores[rows, last].argmax())
        best = float(scores[winner, last[winner]])
        finished.append((winner, int(entered[winner, last[winner]])))
    sequence, count = [], len(log_probs)
    while count:
        index, start = finished[count]
        sequence.append((index, slice(start, count)))
        count = start
    return sequence[::-1]
