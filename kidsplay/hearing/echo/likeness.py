"""Likeness: tells our own voice from a child's by comparing spectrograms, with no model of the echo.

It needs no phase and no steady gain. So it knows a word that a suppressor has let slip, and one that is all
the echo there has been since headphones were pulled out.
"""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kidsplay.hearing.audio import RATE
from kidsplay.hearing.echo.delay import LONGEST_LAG
from kidsplay.hearing.echo.delay_line import DelayLine
from kidsplay.hearing.echo.double_talk import BLOCKS_TO_START, GOES_ON
from kidsplay.hearing.echo.spectra import BLOCK, VOICE_BAND, Power, blocks_in, power_of, spectrum_of

COMPARED, LAGS = blocks_in(0.5), blocks_in(LONGEST_LAG / RATE)
RINGING = 0.7  # how much of a frame a room keeps for the next
FAINTEST = 1e-6  # of the reference's strongest bin
# Two voices of one pitch share their low harmonics, and whatever stays the same throughout a word.
HIGH_HARMONICS = slice(15, None)  # of the voice's band: from 650 Hz
STEADY_DISCOUNT = 0.5
ENVELOPE_BINS = 31  # a kilohertz. Anything broader is the speaker's coloring.
PRIOR_FRAMES = 8  # that are taken to be unlike, so that a few cannot decide
# The mean cosine. From QUICKEST_REPLY on it may be a child who repeats our word, which is more like it.
ALIKE, ALIKE_FOR_A_REPLY, QUICKEST_REPLY = 0.15, 0.19, blocks_in(0.55)


class Likeness:
    def __init__(self, reference: DelayLine) -> None:
        self._reference = reference
        self._excess: deque[Power] = deque(maxlen=COMPARED)

    def observe(self, excess: Power) -> None:
        """Take what the double-talk detector did not expect in the latest frame."""
        self._excess.append(excess)

    def is_ours(self, blocks: int) -> bool:
        """Whether the voice of the last that many blocks is like the reference, at any lag."""
        excess = np.array(self._excess)[-blocks - BLOCKS_TO_START :, HIGH_HARMONICS]
        loud = np.flatnonzero(excess.mean(axis=1) > GOES_ON)
        if not len(loud):
            return False
        heard, played = _detail(excess[loud]), _detail(self._played(len(excess) + LAGS)[:, HIGH_HARMONICS])
        cosines = np.zeros(LAGS + 1)
        for at, frame in zip(loud, heard - STEADY_DISCOUNT * heard.mean(axis=0), strict=True):
            cosines += (played[at : at + LAGS + 1] * frame).sum(axis=1)
        by_lag = cosines[::-1] / (len(loud) + PRIOR_FRAMES)
        return bool(by_lag[:QUICKEST_REPLY].max() > ALIKE or by_lag.max() > ALIKE_FOR_A_REPLY)

    def _played(self, frames: int) -> Power:
        """The logarithm of the reference's latest frames, as a room would smear them."""
        sound = self._reference.latest((frames + 1) * BLOCK)
        power = power_of(spectrum_of(sliding_window_view(sound, 2 * BLOCK)[::BLOCK]))[:, VOICE_BAND]
        for at in range(1, frames):
            power[at] += RINGING * power[at - 1]
        return np.asarray(np.log(power + FAINTEST * power.max() + 1e-12))


def _detail(frames: Power) -> Power:
    """Each frame's harmonics and formants, as a unit vector."""
    half = ENVELOPE_BINS // 2
    sums = np.cumsum(np.pad(frames, ((0, 0), (half + 1, half)), "edge"), axis=1)
    detail = frames - (sums[:, ENVELOPE_BINS:] - sums[:, :-ENVELOPE_BINS]) / ENVELOPE_BINS
    return np.asarray(detail / (np.linalg.norm(detail, axis=1, keepdims=True) + 1e-3))
