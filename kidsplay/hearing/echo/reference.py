"""The reference: what the speaker was given to play, and which of it was speech."""

from collections import deque

import numpy as np

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.echo.delay_line import DelayLine

KEPT = 4 * RATE
STRETCHES_KEPT = 32
AUDIBLE = 1e-4  # of full scale: three steps of 16 bits


class Reference:
    def __init__(self) -> None:
        self.sound = DelayLine(KEPT)
        self.silent_for = KEPT  # by the microphone's count, which goes on when the speaker has stopped
        self._speech: deque[range] = deque(maxlen=STRETCHES_KEPT)  # of positions in `sound`

    def push(self, played: Samples, is_speech: bool, recorded: int) -> None:
        """Take what was played while that many samples were `recorded`."""
        start, audible = self.sound.end, np.abs(played).max(initial=0) > AUDIBLE
        self.sound.push(played)
        self.silent_for = 0 if audible else self.silent_for + recorded
        if is_speech and audible:
            if self._speech and self._speech[-1].stop == start:
                start = self._speech.pop().start
            self._speech.append(range(start, self.sound.end))

    def has_speech(self, newest_lag: int, oldest_lag: int) -> bool:
        """Whether there is any in this stretch, whose ends are counted back from the latest sample."""
        start, stop = self.sound.end - oldest_lag, self.sound.end - newest_lag
        overlaps = (speech.start < stop and start < speech.stop for speech in reversed(self._speech))
        return self.silent_for < oldest_lag and any(overlaps)
