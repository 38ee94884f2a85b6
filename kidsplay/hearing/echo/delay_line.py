"""The latest seconds of a stream, in memory."""

from math import floor

import numpy as np

from kidsplay.hearing.audio import Samples

REACH, PHASES = 16, 512  # of the windowed sinc that reads between samples
_OFFSETS = np.arange(1 - REACH, REACH + 1) - np.arange(PHASES + 1)[:, None] / PHASES
_SINC = (np.sinc(_OFFSETS) * np.cos(np.pi * _OFFSETS / (2 * REACH + 1)) ** 2).astype(np.float32)


class DelayLine:
    """A position counts samples from the start of the stream. What is too old, or yet to come, is silence."""

    def __init__(self, length: int) -> None:
        self._ring = np.zeros(length, np.float32)
        self.end = 0

    def push(self, sound: Samples) -> None:
        self.end += len(sound)
        kept = sound[-len(self._ring) :]
        at = (self.end - len(kept)) % len(self._ring)
        fits = min(len(kept), len(self._ring) - at)
        self._ring[at : at + fits], self._ring[: len(kept) - fits] = kept[:fits], kept[fits:]

    def latest(self, length: int) -> Samples:
        return self.read(self.end - length, length)

    def read(self, start: int, length: int) -> Samples:
        sound = np.zeros(length, np.float32)
        first, last = max(start, self.end - len(self._ring)), min(start + length, self.end)
        if first < last:
            at = first % len(self._ring)
            before_the_wrap = self._ring[at : at + last - first]
            after_it = self._ring[: last - first - len(before_the_wrap)]
            np.concatenate([before_the_wrap, after_it], out=sound[first - start : last - start])
        return sound

    def interpolate(self, start: float, length: int) -> Samples:
        """Like `read`, from a position between two samples."""
        whole = floor(start)
        around = self.read(whole + 1 - REACH, length + 2 * REACH - 1)
        return np.correlate(around, _SINC[round((start - whole) * PHASES)])
