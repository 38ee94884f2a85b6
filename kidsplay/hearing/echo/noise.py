"""The noise floor: the spectrum of the room when nobody speaks and nothing plays."""

from collections import deque

import numpy as np

from kidsplay.hearing.echo.spectra import BINS, BLOCK, Power, level_of, smoothed

FRAMES_KEPT = 24
INAUDIBLE = BLOCK * 10 ** (-85 / 10)  # a bin's power. Some microphones send zeros in a pause.


class NoiseFloor:
    def __init__(self) -> None:
        self._frames: deque[tuple[float, Power]] = deque(maxlen=FRAMES_KEPT)
        self._is_known = False
        self.power: Power = np.full(BINS, INAUDIBLE, np.float32)

    def observe(self, power: Power, may_be_echo: bool) -> None:
        """The floor is the mean of the quietest third of the frames. An echo never raises it."""
        self._frames.append((level_of(power), power))
        quietest = sorted(self._frames, key=lambda frame: frame[0])[: len(self._frames) // 3 + 1]
        floor = np.maximum(smoothed(smoothed(np.mean([frame for _, frame in quietest], axis=0))), INAUDIBLE)
        if not (may_be_echo and self._is_known) or level_of(floor) < level_of(self.power):
            self.power, self._is_known = floor, True
