"""Residual echo: how much of our sound the filter is expected to leave, at each frequency.

It is a weighted sum of causes. The weights differ with the device and the room, so they are learned from what
the filter does leave, by multiplicative updates.
"""

from typing import NamedTuple

import numpy as np

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.echo.spectra import BINS, Power, power_of, smoothed, spectrum_of


class Cause(NamedTuple):
    memory: float  # how much of it lasts another block
    first_weight: float  # too high is the safe side
    least_weight: float = 3e-5


CAUSES = {
    "reverberation": Cause(0.94, 0.03),  # that outlasts the filter
    "distortion": Cause(0.5, 0.3),
    "ringing": Cause(0.87, 0.3),  # of the distortion, in the room
    # A loud voice or a touch on the device unsettles the filter, so it is never trusted beyond 27 dB.
    "echo": Cause(0.6, 0.03, least_weight=2e-3),
}
LEARNING_RATE = 0.025
LARGEST_SURPRISE = 8.0


class ResidualEcho:
    def __init__(self, gain: float) -> None:
        """`gain` is a first guess at the echo's power, as a multiple of the reference's."""
        self._gain = gain
        self._memory, first, self._least = np.array(list(CAUSES.values()), np.float32).T[..., None]
        self._weights = np.repeat(first, BINS, axis=1)
        self._causes = self._shares = np.zeros_like(self._weights)

    def estimate(self, reference_frame: Samples, echo: Power, early_response: Power) -> Power:
        # An overdriven speaker adds odd harmonics, much as x|x| does.
        frames = np.array([reference_frame, reference_frame * np.abs(reference_frame)])
        played, harmonics = power_of(spectrum_of(frames))
        distortion = smoothed(harmonics) * smoothed(early_response)
        latest = {
            "reverberation": self._gain * played,
            "distortion": distortion,
            "ringing": distortion,
            "echo": smoothed(echo),
        }
        self._causes = self._memory * self._causes + (1 - self._memory) * [latest[name] for name in CAUSES]
        self._shares = self._weights * self._causes
        return np.asarray(self._shares.sum(axis=0))

    def learn(self, error: Power, expected: Power, pace: float) -> None:
        """Each cause takes its share of the blame for the last estimate's being too high or too low."""
        surprise = np.minimum(error / expected, LARGEST_SURPRISE) - 1
        self._weights *= np.exp(
            smoothed(smoothed(self._shares * (pace * LEARNING_RATE * surprise / expected)))
        )
        np.maximum(self._weights, self._least, out=self._weights)
