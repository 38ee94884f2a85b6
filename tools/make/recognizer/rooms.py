"""Made-up rooms, noises and microphones."""

import numpy as np
from scipy.fft import irfft, next_fast_len, rfft
from scipy.signal import fftconvolve

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.utterances.denoise import denoised
from tools.make.recognizer.throats import wobble


def _colored(sound: Samples, chance: np.random.Generator, slope: float, bumps_db: float) -> Samples:
    size = next_fast_len(len(sound), real=True)
    spectrum = rfft(sound, size)
    hertz = np.linspace(0, RATE / 2, len(spectrum))
    bumps = np.interp(np.sqrt(hertz), np.linspace(0, np.sqrt(RATE / 2), 10), chance.normal(0, bumps_db, 10))
    gain = ((hertz + 60) / 1000) ** slope * 10 ** (bumps / 20)
    if chance.random() < 0.25:
        gain /= np.sqrt(1 + (hertz / chance.uniform(3200, 7500)) ** 16)
    if chance.random() < 0.3:
        gain /= np.sqrt(1 + (chance.uniform(100, 450) / (hertz + 1)) ** 4)
    return np.asarray(irfft(spectrum * gain, size)[: len(sound)], np.float32)


def _hiss(length: int, chance: np.random.Generator) -> Samples:
    return _colored(chance.standard_normal(length, np.float32), chance, chance.uniform(-1.1, 0.2), 4)


def clatter(length: int, chance: np.random.Generator) -> Samples:
    """Knocks, rustles, beeps and howls: sounds that are no word at all."""
    time = np.arange(length) / RATE
    if chance.random() < 0.5:
        sound = _hiss(length, chance)
    else:
        pitch = chance.uniform(250, 1400) * np.exp(wobble(chance, length, 4, chance.uniform(0, 0.25)))
        phase = 2 * np.pi * np.cumsum(pitch) / RATE
        sound = np.sum([chance.random() ** 2 * np.sin(phase * overtone) for overtone in range(1, 6)], axis=0)
    beat = (time + chance.uniform(0, 1)) % chance.uniform(0.1, 1.0)
    return np.asarray(sound * np.exp(-beat / chance.uniform(0.005, 0.25)), np.float32)


def _ringing(sound: Samples, chance: np.random.Generator) -> Samples:
    seconds = chance.uniform(0.15, 0.8)
    time = np.arange(int(seconds * RATE * 0.7)) / RATE
    response = _hiss(len(time), chance) if chance.random() < 0.4 else chance.standard_normal(len(time))
    response = response * 10 ** (-3 * time / seconds) * (time > 0.003)
    response *= 10 ** (chance.uniform(-10, 7) / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(fftconvolve(sound, response)[: len(sound) + int(seconds * RATE * 0.35)], np.float32)


def record(sound: Samples, talk: Samples, chance: np.random.Generator) -> Samples:
    """What a microphone might make of `sound` in some room, perhaps with `talk` behind it."""
    loudness = float(sound.std())
    if chance.random() < 0.35:
        sound = _ringing(sound, chance)
    before, after = (int(RATE * min(0.45, 0.03 + chance.exponential(0.1))) for _ in range(2))
    # Some microphones gate their noise, so that perfect silence surrounds the word.
    gated = chance.random() < 0.3
    sound = np.pad(sound, (before // 3, after // 3) if gated else (before, after))

    def below(noise: Samples, decibels: float) -> Samples:
        return noise * (loudness * 10 ** (-decibels / 20) / (float(noise.std()) + 1e-9))

    is_noisy = chance.random() < 0.45
    hiss = below(_hiss(len(sound), chance), chance.uniform(3, 22) if is_noisy else 38)
    sound = sound + hiss
    if chance.random() < 0.12:
        sound += below(clatter(len(sound), chance), chance.uniform(10, 28))
    if chance.random() < 0.12:
        sound += below(np.resize(talk[::-1], len(sound)), chance.uniform(14, 28))
    if is_noisy and chance.random() < 0.65:
        sound = denoised(sound, noise=hiss[-RATE // 8 :])  # as the ear does
    sound = _colored(sound, chance, chance.uniform(-0.35, 0.45), 3.5)
    if chance.random() < 0.1:
        sound = np.tanh(sound / np.abs(sound).max() * chance.uniform(1.5, 8))
    return np.pad(sound, (before, after) if gated else 0).astype(np.float32)
