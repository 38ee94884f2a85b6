"""Delay estimation by generalized cross-correlation with phase transform (GCC-PHAT)."""

import numpy as np
from numpy.fft import irfft, rfft

from kidsplay.hearing.audio import RATE, Samples

COMPARED = int(1.8 * RATE)  # samples of the microphone
LONGEST_LAG = int(1.2 * RATE)
SIZE = 3 * 2**14  # of the transform, which holds both
WHITENING = 0.85  # at 1, frequencies that hold only noise would count as much as the rest
LOWEST_BIN, HIGHEST_BIN = 200 * SIZE // RATE, 6000 * SIZE // RATE
SIGNIFICANT = 9.0  # standard deviations
EARLIEST_ARRIVAL = int(0.04 * RATE)  # before the strongest, which may be a reflection
BACKGROUND = int(0.1 * RATE)

_TAPER = np.minimum(1, 200 * np.hanning(COMPARED)).astype(np.float32)  # or its edges would correlate


def find_lag(recorded: Samples, played: Samples) -> int | None:
    """By how many samples `recorded` echoes `played` late, counting from their ends; None if it does not.

    They are `COMPARED` and `COMPARED + LONGEST_LAG` samples long.
    """
    cross = rfft(recorded * _TAPER, SIZE) * rfft(played, SIZE).conj()
    cross /= np.abs(cross) ** WHITENING + 1e-9
    cross[:LOWEST_BIN] = cross[HIGHEST_BIN:] = 0
    correlation = np.roll(np.abs(irfft(cross)), LONGEST_LAG)
    strongest = int(correlation[:LONGEST_LAG].argmax())
    early = max(0, strongest - EARLIEST_ARRIVAL)
    # Two short sounds correlate by chance only at the lags where they overlap, so judge by those too.
    just_before = correlation.take(range(early - BACKGROUND, early), mode="wrap")
    chance = np.sqrt(max(np.mean(correlation[:LONGEST_LAG] ** 2), np.mean(just_before**2)))
    if correlation[strongest] <= SIGNIFICANT * chance:
        return None
    return early + int(np.argmax(correlation[early:] > 0.6 * correlation[strongest]))
