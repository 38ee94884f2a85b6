"""The noise floor: the spectrum of the room when nobody speaks and nothing plays."""

from collections import deque
from collections.abc import Collection

import numpy as np

from kidsplay.hearing.echo.spectra import BINS, BLOCK, Power, level_of, smoothed

FRAMES_KEPT = 24
INAUDIBLE = BLOCK * 10 ** (-85 / 10)  # a bin's power. Some microphones send zeros in a pause.

Frame = tuple[float, Power]  # with its level


class NoiseFloor:
    def __init__(self) -> None:
        self._latest: deque[Frame] = deque(maxlen=FRAMES_KEPT)
        self._without_echo: deque[Frame] = deque(maxlen=FRAMES_KEPT)
        self.power: Power = np.full(BINS, INAUDIBLE, np.float32)

    def observe(self, power: Power, may_be_echo: bool) -> None:
        """An echo never raises the floor, though the gaps in one may lower it."""
        frame = level_of(power), power
        ceiling = self.power if self._latest else None
        self._latest.append(frame)
        if not may_be_echo:
            self._without_echo.append(frame)
            ceiling = _floor_of(self._without_echo)
        floor = _floor_of(self._latest)
        self.power = floor if ceiling is None else min(floor, ceiling, key=level_of)


def _floor_of(frames: Collection[Frame]) -> Power:
    """The mean of the quietest third."""
    quietest = sorted(frames, key=lambda frame: frame[0])[: len(frames) // 3 + 1]
    return np.maximum(smoothed(smoothed(np.mean([power for _, power in quietest], axis=0))), INAUDIBLE)
