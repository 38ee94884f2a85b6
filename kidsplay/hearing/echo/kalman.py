"""A partitioned-block frequency-domain Kalman filter, which learns the room's impulse response.

Each weight has an uncertainty. It is corrected quickly while that is large, and hardly at all while the error
holds much that the uncertainty cannot explain. So noise does not upset it.
"""

import numpy as np
from numpy.fft import irfft, rfft

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.echo.spectra import BINS, BLOCK, Power, power_of

PARTITIONS = 24  # of one block each: 384 ms of the room
PRIOR_DECAY, PRIOR_FLOOR = 0.7, 2e-3  # how much of the echo each later partition is expected to hold
PROCESS_NOISE = 3e-4  # how much the room may change in a block
CONFIDENCE = 0.14  # the textbook's 0.5 assumes white noise, and grows sure too soon on a voice


class KalmanFilter:
    def __init__(self, gain: float) -> None:
        """`gain` is a first guess at the echo's power, as a multiple of the reference's."""
        shape = (PARTITIONS, BINS)
        prior = gain * (PRIOR_DECAY ** np.maximum(0, np.arange(PARTITIONS) - 1) + PRIOR_FLOOR)
        self._weights = np.zeros(shape, np.complex64)
        self._uncertainty = np.repeat(prior[:, None], BINS, axis=1).astype(np.float32)
        self._inputs = np.zeros(shape, np.complex64)  # the reference's spectra, newest first
        self._input_power = np.zeros(shape, np.float32)
        self._error_power = np.zeros(BINS, np.float32)
        self._turn = 0

    def predict(self, reference_frame: Samples) -> Samples:
        """The echo in the newest block, by overlap-save."""
        self._inputs[1:], self._input_power[1:] = self._inputs[:-1], self._input_power[:-1]
        self._inputs[0] = rfft(reference_frame)
        self._input_power[0] = power_of(self._inputs[0])
        return np.asarray(irfft((self._weights * self._inputs).sum(axis=0))[BLOCK:], np.float32)

    def correct(self, error: Samples, pace: float) -> None:
        """Learn from what was recorded less what was predicted."""
        innovation = np.asarray(rfft(np.concatenate([np.zeros_like(error), error])), np.complex64)
        self._error_power = 0.5 * (self._error_power + power_of(innovation))
        misfit = (self._uncertainty * self._input_power).sum(axis=0)  # the error that it accounts for
        step = pace * self._uncertainty / (misfit + 2 * self._error_power + 1e-10)
        self._weights += step * self._inputs.conj() * innovation
        self._constrain()
        self._uncertainty *= 1 - PROCESS_NOISE - CONFIDENCE * step * self._input_power
        self._uncertainty += PROCESS_NOISE * power_of(self._weights)

    def early_response(self) -> Power:
        """The power that the speaker and the nearest walls pass, at each frequency."""
        return np.asarray(power_of(self._weights[: PARTITIONS // 3]).sum(axis=0))

    def _constrain(self) -> None:
        """Cuts each partition's response back to one block. Half of them take turns, to save time."""
        self._turn = 1 - self._turn
        taps = irfft(self._weights[self._turn :: 2])
        taps[:, BLOCK:] = 0
        self._weights[self._turn :: 2] = rfft(taps)
