"""The mask: turns down what the filter left, and fills the gap with comfort noise at the room's level.

During a voice it is a Wiener gain, which spares the voice. Otherwise it is a gate that lets no echo through.
A voice is detected late, so gated frames wait a moment, in case they turn out to be its start.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.echo.spectra import BINS, BLOCK, WINDOW, Power, Spectrum, blocks_in, power_of

LOOK_AHEAD = blocks_in(0.1)
LEAST_GAIN = 0.15
SMOOTHING = 0.7  # of the decision-directed estimate of the voice
GATE_DEPTH = 10.0


@dataclass(frozen=True)
class _Frame:
    spectrum: Spectrum
    noise: Power
    gain_in_voice: Power
    gain_otherwise: Power


class Mask:
    """Every block that goes in comes out once, in order. Each method returns those that are ready."""

    def __init__(self) -> None:
        self._waiting: deque[_Frame] = deque()
        self._voice = np.zeros(BINS, np.float32)
        self._overlap: Samples | None = None  # the half-finished block; None while bypassed
        self._random = np.random.default_rng(0)

    def apply(self, spectrum: Spectrum, residual: Power, noise: Power, voice: bool) -> list[Samples]:
        power = power_of(spectrum)
        wanted = SMOOTHING * self._voice + (1 - SMOOTHING) * np.maximum(power - residual, noise)
        wiener = np.maximum(wanted / (wanted + residual), LEAST_GAIN)
        self._voice = wiener**2 * power
        gate = np.asarray(noise / (noise + GATE_DEPTH * residual), np.float32)
        self._waiting.append(_Frame(spectrum, noise, wiener, gate))
        return self._release(0 if voice else LOOK_AHEAD, voice)

    def mute(self, noise: Power) -> list[Samples]:
        """Only comfort noise comes out for this frame, whatever follows it."""
        nothing = np.zeros(BINS, np.float32)
        self._waiting.append(_Frame(nothing.astype(np.complex64), noise, nothing, nothing))
        return self._release(0, voice=False)

    def bypass(self, frame: Samples) -> list[Samples]:
        """The frame's newest block, untouched and at once, after any that were waiting."""
        blocks = self._release(0, voice=False)
        if self._overlap is not None:
            blocks.append(self._overlap + frame[:BLOCK] * WINDOW[:BLOCK] ** 2)
            self._overlap = None
        return [*blocks, frame[BLOCK:]]

    def _release(self, keep: int, voice: bool) -> list[Samples]:
        blocks = []
        while len(self._waiting) > keep:
            frame = self._waiting.popleft()
            gain = frame.gain_in_voice if voice else frame.gain_otherwise
            random = self._random.standard_normal(2 * BINS, np.float32).view(np.complex64)
            comfort = np.sqrt((1 - gain**2) * frame.noise) * random
            sound = np.asarray(np.fft.irfft(gain * frame.spectrum + comfort) * WINDOW, np.float32)
            if self._overlap is not None:  # or else its older block has left by the bypass
                blocks.append(self._overlap + sound[:BLOCK])
            self._overlap = sound[BLOCK:]
        return blocks
