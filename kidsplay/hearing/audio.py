"""Sound as the recognizers take it: one channel of float32 at 16 kHz."""

from math import ceil, gcd

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
SILENCE_DB = -120.0
RESAMPLING_BLOCK = 2048


def decibels(sound: Samples) -> float:
    """Loudness relative to full scale, ignoring any constant offset."""
    return max(SILENCE_DB, 10 * float(np.log10(sound.var() + 1e-20)))


def to_mono(sound: Samples) -> Samples:
    """Mix channels, and mend values that a faulty driver or file can hold."""
    mended = np.clip(np.nan_to_num(sound), -4, 4)
    return np.asarray(mended.mean(axis=1) if mended.ndim > 1 else mended, np.float32)


class Resampler:
    """Converts a stream to `RATE` with a polyphase windowed sinc, alike however it is split into blocks."""

    ZERO_CROSSINGS = 12
    MOST_PHASES = 640

    def __init__(self, rate: int) -> None:
        self.rate = rate
        cutoff = 0.96 * min(1.0, RATE / rate)
        self._reach = ceil(self.ZERO_CROSSINGS / cutoff)
        self._phases = min(RATE // gcd(rate, RATE), self.MOST_PHASES)
        offsets = (
            np.arange(1 - self._reach, self._reach + 1) - np.arange(self._phases)[:, None] / self._phases
        )
        taps = np.sinc(cutoff * offsets) * np.cos(np.pi / 2 * offsets / self._reach) ** 2
        self._taps = (taps / taps.sum(axis=1, keepdims=True)).astype(np.float32)
        self._held = np.zeros(self._reach - 1, np.float32)
        self._position = 0  # of the next output within what is held, in input samples times RATE

    def convert(self, sound: Samples) -> Samples:
        if self.rate == RATE:
            return sound
        held = np.concatenate([self._held, sound])
        windows = len(held) - 2 * self._reach + 1
        if windows <= 0:
            self._held = held
            return sound[:0]
        positions = np.arange(self._position, windows * RATE, self.rate)
        self._held = held[windows:]
        self._position += len(positions) * self.rate - windows * RATE
        if not held.any():  # as the mixer's output is, most of the time
            return np.zeros(len(positions), np.float32)
        spans = np.lib.stride_tricks.sliding_window_view(held, 2 * self._reach)[positions // RATE]
        taps = self._taps[positions % RATE * self._phases // RATE]
        return np.asarray(np.einsum("ij,ij->i", spans, taps), np.float32)


def at_speed(sound: Samples, speed: float) -> Samples:
    """Changes tempo and pitch together, like a tape. Below 1, a child's voice is more like an adult's."""
    resampler = Resampler(round(RATE * speed))
    # In blocks, since resampling takes fifty times the memory of the sound.
    blocks = np.array_split(sound, len(sound) // RESAMPLING_BLOCK + 1)
    return np.concatenate([resampler.convert(block) for block in blocks])
