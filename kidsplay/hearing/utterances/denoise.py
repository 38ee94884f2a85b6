"""Spectral subtraction: turns steady noise down, given a sample of the noise alone."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kidsplay.hearing.audio import Samples

SIZE, OVERLAPS = 512, 4
STEP = SIZE // OVERLAPS
LEAST_GAIN = 0.3  # removing more harms the speech more than it helps
WINDOW = np.hanning(SIZE + 1)[:-1]


def _spectra(sound: Samples) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(sound, SIZE)[::STEP] * WINDOW)


def denoised(sound: Samples, noise: Samples) -> Samples:
    spectra = _spectra(np.pad(sound, SIZE))
    power = sliding_window_view(np.pad(np.abs(spectra) ** 2, 1, "edge"), (3, 3)).mean(axis=(2, 3))
    gain = np.maximum(LEAST_GAIN, 1 - (np.abs(_spectra(noise)) ** 2).mean(axis=0) / (power + 1e-20))
    cleaned = np.zeros(len(sound) + 2 * SIZE, np.float32)
    for at, piece in enumerate(np.fft.irfft(spectra * gain) * WINDOW * STEP / (WINDOW**2).sum()):
        cleaned[at * STEP : at * STEP + SIZE] += piece
    return cleaned[SIZE:-SIZE]
