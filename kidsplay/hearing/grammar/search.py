"""A Viterbi search for the likeliest run of sentences, by token passing over CTC states.

It takes each symbol's log probability in each frame. The symbols are the reader's phonemes, or Vosk's words.
Symbol 0 is the blank, which may stand anywhere, and any symbol may last for several frames.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kidsplay.hearing.grammar.sentences import UNLISTED, Candidate, Sentence

LogProbs = NDArray[np.float32]  # frames by symbols
Spelling = tuple[int, ...]
Spellings = Callable[
    [str], Iterable[tuple[Spelling, float]]
]  # the ways to say a phrase, each with its credit

BLANK, ANY = 0, -1  # ANY is a column that the search adds, and that fits whatever was said
OUTSIDE = -1  # the place before the first sentence and after the last
IMPOSSIBLE = -1e9
NEXT_SENTENCE_COST = 2.0  # the insertion penalty
UNLISTED_SYMBOL_COST = 2.0


@dataclass(frozen=True)
class Piece:
    candidate: Candidate
    frames: slice
    score: float  # against the best reading of those frames, with its credit and less its costs


def onsets(log_probs: LogProbs) -> NDArray[np.bool_]:
    """The frames in which greedy decoding finds a new symbol."""
    best = log_probs.argmax(axis=1)
    return np.asarray((best != BLANK) & (np.diff(best, prepend=BLANK) != 0))


class Search:
    """Each spelling of each candidate is a row of symbols, and the rows lie end to end.

    A token is a complex number. Its real part is the score of a path, and its imaginary part says at which
    frame the path entered which row. NumPy's maximum goes by the real part, so the best path keeps its past.
    """

    def __init__(self, sentences: Sequence[Sentence], spellings: Spellings) -> None:
        rows = [
            (at, one, spelling, credit - one.cost)
            for at, place in enumerate(place for sentence in sentences for place in sentence)
            for one in place.candidates
            for spelling, credit in ([((ANY,), 0.0)] if one is UNLISTED else spellings(one.phrase))
        ]
        places, self._candidates, spelled, credits = zip(*rows, strict=True)
        self._places, self._credits = np.array(places), np.array(credits)
        self._filled, self._first_rows = np.unique(places, return_index=True)
        self._symbols = np.concatenate(spelled)
        self._lasts = np.cumsum([len(spelling) for spelling in spelled]) - 1
        self._firsts = np.append(0, self._lasts[:-1] + 1)
        self._steps = _steps_between_places(sentences)

    def best(self, log_probs: LogProbs) -> list[Piece]:
        """The pieces of the likeliest run. Each lasts until the next begins."""
        exits, pieces = self._exits(log_probs), list[Piece]()
        end, place = len(log_probs), OUTSIDE
        while (place := int((exits[end].real + self._steps[:, place]).argmax())) != len(self._steps) - 1:
            start, row = divmod(int(exits[end, place].imag), len(self._places))
            before = (exits[start].real + self._steps[:, place]).max()
            pieces.insert(0, Piece(self._candidates[row], slice(start, end), exits[end, place].real - before))
            end = start
        return pieces

    def _exits(self, log_probs: LogProbs) -> NDArray[np.complex128]:
        """After each number of frames, the best token at the end of each place."""
        frames = log_probs - log_probs.max(axis=1, keepdims=True)
        frames = np.column_stack([frames, -UNLISTED_SYMBOL_COST * onsets(frames)])
        exits = np.full((len(frames) + 1, len(self._steps)), IMPOSSIBLE, complex)
        exits[:, OUTSIDE] = np.append(0, np.cumsum(frames[:, BLANK]))
        in_symbol = in_blank = in_either = np.full(len(self._symbols), IMPOSSIBLE, complex)
        rows, needs_blank = np.arange(len(self._places)), np.flatnonzero(np.diff(self._symbols) == 0)
        for now, frame in enumerate(frames):
            entries = (exits[now].real[:, None] + self._steps).max(axis=0)
            arriving = np.roll(in_either, 1)
            arriving[needs_blank + 1] = in_blank[needs_blank]
            arriving[self._firsts] = entries[self._places] + self._credits + 1j * (now * len(rows) + rows)
            in_symbol = np.maximum(in_symbol, arriving) + frame[self._symbols]
            in_blank = in_either + frame[BLANK]
            in_either = np.maximum(in_symbol, in_blank)
            exits[now + 1, self._filled] = np.maximum.reduceat(in_either[self._lasts], self._first_rows)
        return exits


def _steps_between_places(sentences: Sequence[Sentence]) -> NDArray[np.float64]:
    """The score of going from each place straight to each other. The last stands for `OUTSIDE`."""
    size = sum(map(len, sentences)) + 1
    steps, offset = np.full((size, size), IMPOSSIBLE), 0
    openings, closings = list[int](), list[int]()
    for sentence in sentences:
        required = [offset + at for at, place in enumerate(sentence) if not place.optional]
        end = offset + len(sentence)
        openings += range(offset, required[0] + 1)
        closings += range(required[-1], end)
        for place in range(offset, end):
            steps[place, place + 1 : next((each + 1 for each in required if each > place), end)] = 0
        offset = end
    again = np.ix_(closings, openings)
    steps[again] = np.maximum(steps[again], -NEXT_SENTENCE_COST)
    steps[OUTSIDE, openings] = steps[closings, OUTSIDE] = steps[OUTSIDE, OUTSIDE] = 0
    return steps
