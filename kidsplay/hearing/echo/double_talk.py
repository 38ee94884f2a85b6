"""The double-talk detector: whether the microphone holds a voice besides our own."""

from collections import deque

import numpy as np

from kidsplay.hearing.echo.spectra import VOICE_BAND, Power, blocks_in, level_of

SURPRISING = 4.0  # times the expected power, which a bin seldom reaches by chance
STARTS, GOES_ON = 0.14, 0.08  # evidence: the mean logarithm of the excess over that
BLOCKS_TO_START = 3
RISE, RISES_WITHIN = 4.0, blocks_in(0.15)  # a voice grows louder as it starts, while a room only dies away
HANGOVER = blocks_in(0.2)


class DoubleTalkDetector:
    def __init__(self) -> None:
        self._run = self._hangover = 0
        self._levels: deque[float] = deque(maxlen=RISES_WITHIN)
        self.blocks = 0  # for how long there has been a voice
        self.excess: Power = np.zeros(0, np.float32)  # the latest frame's evidence, bin by bin

    def update(self, error: Power, expected: Power) -> bool:
        self.excess = np.log(np.maximum(error[VOICE_BAND] / (SURPRISING * expected[VOICE_BAND]), 1))
        evidence = float(self.excess.mean())
        self._levels.append(level_of(error))
        rises = self._levels[-1] > RISE * min(self._levels)
        self._run = self._run + 1 if evidence > STARTS and rises else 0
        if self._run >= BLOCKS_TO_START or (self._hangover and evidence > GOES_ON):
            self._hangover = HANGOVER
        else:
            self._hangover = max(0, self._hangover - 1)
        self.blocks = self.blocks + 1 if self._hangover else 0
        return self.blocks > 0
