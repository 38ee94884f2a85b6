"""Clock drift: a speaker and a microphone each count samples at their own pace, so the delay creeps.

A Kalman filter with two states follows it: the slip in samples, and the slip that each block adds.
"""

import numpy as np

from kidsplay.hearing.echo.spectra import RADIANS_A_SAMPLE, VOICE_BAND, Power, Spectrum, power_of

FASTEST = 0.08  # samples a block: 300 parts in a million
FIRST_VARIANCES = (0.01, 0.02**2)
PROCESS_NOISE = np.diag([1e-6, 5e-11])
OPTIMISM = 9.0  # the variance is too low by this much, since the room's filter absorbs part of the slip
LARGEST_DOUBT = 3.0  # samples
CORRELATED_BINS, LEAST_VARIANCE = 8, 0.002  # a frame tells less than its number of bins suggests


class ClockDrift:
    def __init__(self) -> None:
        self.slip = 0.0  # by how many samples the echo has come to be later
        self._rate = 0.0
        self._covariance = np.diag(FIRST_VARIANCES)

    @property
    def is_lost(self) -> bool:
        """After minutes of silence the slip is too uncertain to be found again from here."""
        return bool(self._covariance[0, 0] > LARGEST_DOUBT**2)

    def mistimed(self, echo: Power) -> Power:
        """How much of the echo may be left for not knowing the slip, as after a long silence."""
        variance = OPTIMISM * float(self._covariance[0, 0])
        return np.asarray(echo * np.minimum(1, variance * RADIANS_A_SAMPLE**2))

    def advance(self) -> None:
        """A block has passed."""
        self.slip += self._rate
        self._covariance[0] += self._covariance[1]
        self._covariance[:, 0] += self._covariance[:, 1]
        self._covariance += PROCESS_NOISE

    def correct(self, error: Spectrum, echo: Spectrum, error_power: Power) -> None:
        """An echo that comes a little late leaves an error like its own derivative. Measure how much."""
        derivative = (-1j * RADIANS_A_SAMPLE * echo)[VOICE_BAND]
        weight = 1 / error_power[VOICE_BAND]
        information = float((weight * power_of(derivative)).sum()) + 1e-9
        late = float((weight * (error[VOICE_BAND] * derivative.conj()).real).sum()) / information
        gain = self._covariance[0] / (self._covariance[0, 0] + CORRELATED_BINS / information + LEAST_VARIANCE)
        self.slip += float(gain[0]) * late
        self._rate = min(FASTEST, max(-FASTEST, self._rate + float(gain[1]) * late))
        self._covariance -= gain[:, None] * self._covariance[0]
