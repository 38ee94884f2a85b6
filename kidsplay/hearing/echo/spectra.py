"""The blocks, frames and spectra that all parts of the canceller work in."""

import numpy as np
from numpy.typing import NDArray

from kidsplay.hearing.audio import RATE, Samples

Spectrum = NDArray[np.complex64]
Power = NDArray[np.float32]  # for each frequency bin

BLOCK = 256  # samples: 16 ms. A frame is the last two blocks.
BINS = BLOCK + 1
VOICE_BAND = slice(6, 160)  # 190 Hz to 5 kHz
RADIANS_A_SAMPLE = (np.pi * np.arange(BINS) / BLOCK).astype(np.float32)
# The root of a Hann window: applied before and after, overlapping frames add up to the sound again.
WINDOW = np.sqrt(np.hanning(2 * BLOCK + 1)[:-1]).astype(np.float32)


def blocks_in(seconds: float) -> int:
    return round(seconds * RATE / BLOCK)


def spectrum_of(frame: Samples) -> Spectrum:
    return np.asarray(np.fft.rfft(frame * WINDOW), np.complex64)


def power_of(spectrum: Spectrum) -> Power:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)


def level_of(power: Power) -> float:
    """The mean power in the band of a voice."""
    band = power[VOICE_BAND]
    return float(band.sum()) / len(band)


def smoothed(power: Power) -> Power:
    """Each bin averaged with its neighbors."""
    result = 0.5 * power
    result[..., 1:] += 0.25 * power[..., :-1]
    result[..., :-1] += 0.25 * power[..., 1:]
    return result
