"""A simulated microphone that takes out the echo by itself, as a phone's or a conference speaker's does."""

from dataclasses import dataclass

import numpy as np
from numpy.fft import irfft
from numpy.lib.stride_tricks import sliding_window_view

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.echo.spectra import BLOCK, WINDOW, blocks_in, power_of, smoothed, spectrum_of

MISFIT = int(0.03 * RATE)  # samples over which its own filter's error smears the echo
HOLD = blocks_in(0.15)
OVERSUBTRACTION = 4.0
LEAST_GAIN = 0.003
AUDIBLE = 1e-3  # of the loudest frame's power
LAPSE = blocks_in(0.4)


@dataclass(frozen=True)
class Suppression:
    """A linear filter leaves some echo, and a suppressor turns that down, late and not always."""

    left: float  # of the echo's amplitude, after the filter
    attack: float = 0.0  # seconds by which the suppressor is late
    lapses: float = 0.0  # how often in a second it takes the echo for a voice, and lets it through
    gate: bool = False  # it shuts out all frequencies, and so the child too

    def applied(self, child: Samples, echo: Samples, seed: int) -> Samples:
        random = np.random.default_rng(seed)
        misfit = random.standard_normal(MISFIT) * np.linspace(1, 0, MISFIT) ** 2
        left = self.left * np.convolve(echo, misfit / np.linalg.norm(misfit))[: len(echo)]
        frames = sliding_window_view(np.pad([left, left + child], ((0, 0), (BLOCK, BLOCK))), 2 * BLOCK, 1)
        of_echo, recorded = spectrum_of(frames[:, ::BLOCK])
        late = np.pad(smoothed(power_of(of_echo)), ((blocks_in(self.attack) + HOLD - 1, 0), (0, 0)))
        expected = sliding_window_view(late, HOLD, 0).max(axis=-1)[: len(recorded)]
        if self.gate:
            level = expected.sum(axis=1, keepdims=True)
            gain = 1.0 * (level <= AUDIBLE * level.max())
        else:
            gain = 1 - OVERSUBTRACTION * expected / (power_of(recorded) + 1e-12)
        for start in np.flatnonzero(random.random(len(gain)) < self.lapses * BLOCK / RATE):
            gain[start : start + LAPSE] = 1
        halves = irfft(recorded * np.maximum(gain, LEAST_GAIN)) * WINDOW
        return np.asarray(halves[:-1, BLOCK:] + halves[1:, :BLOCK], np.float32).ravel()
