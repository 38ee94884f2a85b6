"""Small struck and blown instruments, and the means to arrange them in time."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]
# An overtone: its frequency as a multiple of the note's, its strength, and how much faster it dies.
Overtone = tuple[float, float, float]

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_HIGHEST_OVERTONE_HZ = 9_000  # Small speakers make anything higher sound sharp.


def pitch(note: str) -> float:
    """The frequency of a white key, such as ``C5``."""
    return float(440 * 2 ** (_SEMITONES_FROM_A[note[0]] / 12 + int(note[1:]) - 4))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def soften(wave: Wave, attack: float = 0.003, release: float = 0.02) -> Wave:
    """Fade both ends, so that neither clicks."""
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1))


def _strike(note: str, seconds: float, overtones: Sequence[Overtone]) -> Wave:
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, strength, damping in overtones:
        frequency = pitch(note) * ratio
        if frequency < _HIGHEST_OVERTONE_HZ:
            wave += strength * np.sin(2 * np.pi * frequency * time) * np.exp(-5 * damping * time / seconds)
    return soften(wave, release=seconds / 5)


def marimba(note: str, seconds: float = 0.4) -> Wave:
    return _strike(note, seconds, [(1, 1, 1), (2, 0.08, 2), (4, 0.28, 3.5), (9.9, 0.05, 9)])


def bell(note: str, seconds: float = 0.7) -> Wave:
    return _strike(note, seconds, [(1, 1, 1), (2, 0.25, 1.6), (3, 0.1, 2.4), (5.4, 0.05, 6)])


def woodblock(note: str, seconds: float = 0.08) -> Wave:
    return _strike(note, seconds, [(1, 1, 1), (1.58, 0.35, 1.8), (2.7, 0.2, 3)])


@cache
def music_box(note: str, seconds: float = 2.4) -> Wave:
    # The second, barely detuned tine gives a music box its shimmer.
    return _strike(note, seconds, [(1, 1, 1), (1.002, 0.25, 1), (2, 0.14, 2), (3, 0.04, 4), (6.27, 0.06, 14)])


def glide(
    notes: Sequence[str], seconds: float, *, wobble: float = 0, wobble_hz: float = 6, decay: float = 1.5
) -> Wave:
    """A round whistle that slides through the notes; ``wobble`` is its vibrato, in octaves."""
    time = clock(seconds)
    octaves = np.interp(time, np.linspace(0, seconds, len(notes)), np.log2([pitch(note) for note in notes]))
    octaves += wobble * np.sin(2 * np.pi * wobble_hz * time)
    phase = 2 * np.pi * np.cumsum(2**octaves) / RATE
    wave = np.sin(phase) + 0.16 * np.sin(2 * phase) + 0.05 * np.sin(3 * phase)
    return soften(wave * np.exp(-decay * time / seconds), attack=0.006, release=seconds / 4)


def swish(center_hz: float, seconds: float) -> Wave:
    """A breath of noise, two octaves wide. Seeded, so that every render is the same."""
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(len(time)))
    frequencies = np.maximum(np.fft.rfftfreq(len(time), 1 / RATE), 1)
    noise = np.fft.irfft(spectrum * np.exp(-(np.log2(frequencies / center_hz) ** 2)), len(time))
    return soften(noise / np.abs(noise).max() * np.exp(-3 * time / seconds), attack=0.012)


def arrange(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Mix waves, each from its own starting second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    mix = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mix[start : start + len(wave)] += wave
    return mix


def run(waves: Iterable[Wave], step: float) -> Wave:
    """Play waves one after another, ``step`` seconds apart."""
    return arrange((index * step, wave) for index, wave in enumerate(waves))


def in_a_room(wave: Wave) -> Wave:
    """Add a few faint echoes."""
    echoes = [(0.0, 1.0), (0.043, 0.14), (0.079, 0.1), (0.127, 0.07), (0.191, 0.04)]
    return arrange((delay, strength * wave) for delay, strength in echoes)
