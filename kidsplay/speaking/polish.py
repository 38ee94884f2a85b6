"""Trims and levels speech, so that both voices start at once and are equally loud."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

LOUDNESS_DB = -18.0
PEAK = 0.84  # leaves room for what a lossy codec adds
FRAME_SECONDS = 0.01
# Below the loudest frame. The "f" of "four" and the "s" of "six" are quiet, and must survive.
SPEECH_RANGE_DB = 42.0
SILENCE = 1e-3
LEAD_SECONDS, TAIL_SECONDS = 0.02, 0.04
LIMITER_SECONDS = 0.008


def polish(sound: Samples, rate: int) -> Samples:
    """Raises ValueError if there is nothing to hear."""
    if len(sound) < rate * FRAME_SECONDS or not np.isfinite(sound).all() or sound.std() < SILENCE:
        raise ValueError("the sound is empty or silent")
    speech = _trim(sound - sound.mean(), rate)
    # The limiter takes loudness from a word with one sharp peak, and the second pass gives most of it back.
    for _ in range(2):
        speech = _limit(speech * (10 ** (LOUDNESS_DB / 20) / np.sqrt(np.mean(speech**2))), rate)
    return speech


def _trim(sound: Samples, rate: int) -> Samples:
    frame = round(rate * FRAME_SECONDS)
    power = np.mean(sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    loud = np.flatnonzero(power > power.max() * 10 ** (-SPEECH_RANGE_DB / 10))
    start = max(0, loud[0] * frame - round(rate * LEAD_SECONDS))
    speech = sound[start : (loud[-1] + 1) * frame + round(rate * TAIL_SECONDS)].copy()
    fade = np.linspace(0, 1, frame // 2)
    speech[: len(fade)] *= fade
    speech[-len(fade) :] *= fade[::-1]
    return speech


def _limit(sound: Samples, rate: int) -> Samples:
    """Turn down smoothly around the few peaks that would clip, instead of the whole sentence."""
    reach = round(rate * LIMITER_SECONDS)
    allowed = np.pad(PEAK / np.maximum(np.abs(sound), PEAK), 2 * reach, mode="edge")
    held = np.lib.stride_tricks.sliding_window_view(allowed, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    return np.asarray(sound * np.convolve(held, window / window.sum(), "valid"), np.float32)
