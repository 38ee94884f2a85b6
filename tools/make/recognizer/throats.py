"""Gives a synthetic voice another throat and manner with the WORLD vocoder: mostly a child's."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyworld
from numpy.typing import NDArray

from kidsplay.hearing.audio import RATE, Samples

Curve = NDArray[np.float64]

STEP_MS = 8.0
FFT_SIZE = 1024
BINS = FFT_SIZE // 4 + 1  # every other one is kept, which makes synthesis twice as fast
LOW_VOICE_HZ = 160


@dataclass(frozen=True)
class Analysis:
    pitch: Curve  # in Hz; 0 where unvoiced
    envelope: Curve
    breath: Curve


def analyze(sound: Samples) -> Analysis:
    exact = sound.astype(np.float64)
    pitch, times = pyworld.dio(exact, RATE, frame_period=STEP_MS, allowed_range=0.2)
    envelope = pyworld.cheaptrick(exact, pitch, times, RATE, fft_size=FFT_SIZE)
    breath = pyworld.d4c(exact, pitch, times, RATE, fft_size=FFT_SIZE)
    return Analysis(pitch, envelope[:, ::2], breath[:, ::2])


def wobble(chance: np.random.Generator, length: int, knots: int, size: float) -> Curve:
    """A smooth random curve around zero."""
    return np.interp(np.linspace(0, knots - 1, length), np.arange(knots), chance.normal(0, size, knots))


def revoice(words: Sequence[Analysis], chance: np.random.Generator) -> list[Samples]:
    """Say the words again as one made-up person."""
    voiced = np.concatenate([word.pitch[word.pitch > 0] for word in words])
    usual = float(np.median(voiced)) if len(voiced) else 200.0
    if chance.random() < 0.65:
        pitch, shortness = chance.uniform(210, 400), chance.uniform(1.05, 1.38)
        shortness *= 1.14 if usual < LOW_VOICE_HZ else 1.0
    else:
        pitch, shortness = chance.uniform(85, 240), chance.uniform(0.86, 1.12)
    bins = np.arange(BINS)
    warp = np.clip(bins / shortness * np.exp(wobble(chance, len(bins), 14, 0.035)), 0, bins[-1]).astype(int)
    # A lone word is drawn out more than a sentence.
    drawl = chance.uniform(0.85, 1.8 if len(words[0].pitch) * STEP_MS < 1000 else 1.4)
    whispered = chance.random() < 0.06
    said = []
    for word in words:
        # Children draw out their vowels more than their consonants, and unevenly.
        lengths = np.where(word.pitch > 0, drawl, drawl**0.4) * np.exp(
            wobble(chance, len(word.pitch), 5, 0.3)
        )
        steps = np.searchsorted(np.cumsum(lengths), np.arange(lengths.sum() - 0.5))
        tune = (word.pitch[steps] / usual).clip(0.5, 2) ** chance.uniform(0.3, 1.3)
        tune *= pitch * np.exp(wobble(chance, len(steps), 3, 0.13) + chance.normal(0, 0.012, len(steps)))
        tune *= (word.pitch[steps] > 0) & (not whispered)
        effort = np.exp(wobble(chance, len(steps), 5, 0.7))[:, None]
        envelope = np.ascontiguousarray(word.envelope[steps][:, warp] * effort)
        if whispered:
            envelope *= np.minimum(1, (bins + 1) / 30) ** 3
        breath = np.ascontiguousarray(word.breath[steps] ** chance.uniform(0.4, 1.2))
        said.append(pyworld.synthesize(tune, envelope, breath, RATE, STEP_MS).astype(np.float32))
    return said
