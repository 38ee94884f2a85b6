"""The echo path: all that is known of the way from the mixer, through the room, to the microphone."""

import numpy as np

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.echo.delay_line import DelayLine
from kidsplay.hearing.echo.drift import ClockDrift
from kidsplay.hearing.echo.kalman import KalmanFilter
from kidsplay.hearing.echo.path_change import PathChangeDetector
from kidsplay.hearing.echo.residual import ResidualEcho
from kidsplay.hearing.echo.spectra import BINS, BLOCK, Power, Spectrum, blocks_in, power_of, spectrum_of

LEAD = int(0.02 * RATE)  # the filter starts this long before the first arrival
PLAYING = 1e-3  # of full scale; anything fainter teaches nothing
TIMED_FROM = blocks_in(0.5)  # a younger filter's echo is too rough to time the clocks by
SETTLED = blocks_in(2.0)  # and one younger than this does not fit yet in any case


class EchoPath:
    """For each block of the microphone, call `skip`, or else `subtract`, `residual` and `learn`."""

    def __init__(self, reference: DelayLine, lag: int, gain: float) -> None:
        self._reference, self.first_lag = reference, lag
        self._position = reference.end - lag  # of the sample that the microphone's latest is the echo of
        self._filter, self._drift = KalmanFilter(gain), ClockDrift()
        self._residual, self._change = ResidualEcho(gain), PathChangeDetector()
        self._played = self._echo = np.zeros(2 * BLOCK, np.float32)  # frames
        self._error = np.zeros(BLOCK, np.float32)
        self._age = 0  # blocks of sound that it has learned from
        self.echo: Spectrum = np.zeros(BINS, np.complex64)  # as predicted for the latest frame

    @property
    def lag(self) -> int:
        """By how many samples the echo is behind the latest of the reference."""
        return round(self._reference.end - self._position + self._drift.slip)

    @property
    def is_settled(self) -> bool:
        return self._age > SETTLED

    @property
    def has_changed(self) -> bool:
        return self._change.changed

    @property
    def is_out_of_step(self) -> bool:
        """The speaker has stalled, or has been silent for too long."""
        return self.lag < 0 or self._drift.is_lost

    def covers(self, lag: int) -> bool:
        """Whether an echo that late falls near the start of the filter."""
        return -LEAD / 2 < lag - self.lag < 2 * LEAD

    def skip(self) -> None:
        self._position += BLOCK
        self._drift.advance()

    def subtract(self, recorded: Samples) -> Samples:
        """The block less its predicted echo: the error."""
        self.skip()
        played = self._reference.interpolate(self._position - self._drift.slip + LEAD - BLOCK, BLOCK)
        self._played = np.concatenate([self._played[BLOCK:], played])
        self._echo = np.concatenate([self._echo[BLOCK:], self._filter.predict(self._played)])
        self.echo = spectrum_of(self._echo)
        self._error = recorded - self._echo[BLOCK:]
        self._age += bool(played.max() > PLAYING)
        return self._error

    def residual(self) -> Power:
        """The echo that is expected to be left in the error's latest frame."""
        echo = power_of(self.echo)
        learned = self._residual.estimate(self._played, echo, self._filter.early_response())
        return learned + self._drift.mistimed(echo)

    def learn(self, error: Spectrum, expected: Power, pace: float) -> None:
        """`pace` is from 0 to 1. A young filter ignores it, since its own echo still passes for a voice."""
        power = power_of(error)
        self._filter.correct(self._error, pace if self.is_settled else 1)
        self._residual.learn(power, expected, pace)
        if self._age > TIMED_FROM:
            self._drift.correct(error, self.echo, expected + power)
        if self.is_settled:
            self._change.update(error, self.echo, expected)
