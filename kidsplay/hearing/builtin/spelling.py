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
IMPOSSIBLE = -1e9


def _states(spellings: Sequence[Spelling]) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.intp]]:
    """Each spelling with blanks around its sounds; the cost of skipping a blank; where each spelling ends."""
    ends = np.array([2 * len(spelling) for spelling in spellings])
    states = np.full((len(spellings), max(3, ends.max() + 1)), BLANK)
    for row, spelling in zip(states, spellings, strict=True):
        row[1 : 2 * len(spelling) : 2] = spelling
    return states, np.where(states[:, 2:] != states[:, :-2], 0.0, IMPOSSIBLE), ends


def likelihoods(reading: Reading, spellings: Sequence[Spelling]) -> NDArray[np.float64]:
    """The log probability that each spelling is all that was said, summed over every way to time it."""
    states, skip, ends = _states(spellings)
    scores = np.full(states.shape, IMPOSSIBLE)
    scores[:, 0] = 0
    for frame in reading:
        before = scores.copy()
        scores[:, 1:] = np.logaddexp(before[:, 1:], before[:, :-1])
        scores[:, 2:] = np.logaddexp(scores[:, 2:], before[:, :-2] + skip)
        scores += frame[states]
    rows = np.arange(len(spellings))
    on_last_sound = np.where(ends > 0, scores[rows, ends - 1], IMPOSSIBLE)
    return np.asarray(np.logaddexp(scores[rows, ends], on_last_sound))


def best_run(reading: Reading, spellings: Sequence[Spelling], costs: Sequence[float]) -> list[int]:
    """The spellings, by index, that one after another best explain the reading. Each use has its cost."""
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
        index, count = finished[count]
        run.append(index)
    return run[::-1]
