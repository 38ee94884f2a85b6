"""Matches spellings in speech sounds against a reading: each sound's log probability in each frame.

The reading comes from a network trained by connectionist temporal classification, so sound 0 is a blank
that may stand anywhere, and any sound may last for several frames.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Reading = NDArray[np.float32]  # frames by sounds
Spelling = tuple[int, ...]

BLANK = 0
WALL = -1  # a sound that is never read
IMPOSSIBLE, SMALLEST_CHANCE = -1e9, 1e-300


def _states(spellings: Sequence[Spelling]) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.intp]]:
    """Each spelling with blanks around its sounds; the cost of skipping a blank; where each spelling ends."""
    ends = np.array([2 * len(spelling) for spelling in spellings])
    states = np.full((len(spellings), max(3, ends.max() + 1)), BLANK)
    for row, spelling in zip(states, spellings, strict=True):
        row[1 : 2 * len(spelling) : 2] = spelling
    return states, np.where(states[:, 2:] != states[:, :-2], 0.0, IMPOSSIBLE), ends


class Spellings:
    """Many spellings, laid out once so that all are matched against a reading together."""

    def __init__(self, spellings: Sequence[Spelling]) -> None:
        # End to end, each with blanks around its sounds and then a wall, which no path can cross.
        states = [state for spelling in spellings for state in (*_with_blanks(spelling), WALL)]
        self._states = np.array(states, np.intp)
        self._ends = np.flatnonzero(self._states == WALL) - 1
        self._starts = np.append(0, self._ends[:-1] + 2)
        self._may_skip = (self._states[2:] != self._states[:-2]) & (self._states[1:-1] == BLANK)

    def likelihoods(self, reading: Reading) -> NDArray[np.float64]:
        """The log probability that each spelling is all that was said, summed over every way to time it."""
        chances = np.zeros(len(self._states))
        chances[self._starts] = 1
        for frame in np.pad(np.exp(reading.astype(np.float64)), ((0, 0), (0, 1))):
            before = chances.copy()
            chances[1:] += before[:-1]
            chances[2:] += before[:-2] * self._may_skip
            chances *= frame[self._states]
        return np.log(chances[self._ends] + chances[self._ends - 1] + SMALLEST_CHANCE)


def _with_blanks(spelling: Spelling) -> list[int]:
    return [BLANK, *(state for sound in spelling for state in (sound, BLANK))]


def count_sounds(reading: Reading) -> int:
    best = reading.argmax(axis=1)
    return int(((best != BLANK) & (np.diff(best, prepend=BLANK) != 0)).sum())


def best_run(
    reading: Reading, spellings: Sequence[Spelling], costs: Sequence[float]
) -> list[tuple[int, slice]]:
    """The spellings that one after another best explain the reading: each one's index, and its frames.

    Each use of a spelling has its cost.
    """
    states, skip, ends = _states(spellings)
    rows, entry_costs = np.arange(len(spellings)), np.array(costs)
    scores = np.full(states.shape, IMPOSSIBLE)
    scores[:, 0] = -entry_costs
    entered = np.zeros(states.shape, np.intp)  # for each state's best path: frames before its spelling began
    finished = [(0, 0)]  # after each number of frames: the best spelling to end there, and where it began
    best = IMPOSSIBLE
    for count, frame in enumerate(reading):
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
    run, count = [], len(reading)
    while count:
        index, start = finished[count]
        run.append((index, slice(start, count)))
        count = start
    return run[::-1]
