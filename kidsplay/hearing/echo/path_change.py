"""The path-change detector: tells a child's voice from our own, when the filter no longer fits.

Both leave more error than was expected. But a child's has no relation to the predicted echo, while ours is in
phase with it if the volume went up, and in opposite phase if it went down or the device was moved.
"""

import numpy as np

from kidsplay.hearing.echo.double_talk import SURPRISING
from kidsplay.hearing.echo.spectra import VOICE_BAND, Power, Spectrum, power_of

MEMORY = 0.95  # a block
PRIOR_BINS = 300  # that are taken to be unrelated, so that a few cannot decide
RELATED = 0.14  # the mean cosine. Children reach 0.09.


class PathChangeDetector:
    def __init__(self) -> None:
        self._cosines = self._bins = 0.0

    @property
    def changed(self) -> bool:
        return abs(self._cosines) > RELATED * (self._bins + PRIOR_BINS)

    def update(self, error: Spectrum, echo: Spectrum, expected: Power) -> None:
        error, echo = error[VOICE_BAND], echo[VOICE_BAND]
        # A faint prediction may be no more than what the filter has just picked up from the child.
        telling = np.minimum(power_of(error), power_of(echo)) > SURPRISING * expected[VOICE_BAND]
        cross = (error * echo.conj())[telling]
        self._cosines = MEMORY * self._cosines + float((cross.real / (np.abs(cross) + 1e-20)).sum())
        self._bins = MEMORY * self._bins + len(cross)
