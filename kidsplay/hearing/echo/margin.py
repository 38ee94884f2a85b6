"""The margin: by how much a child's voice stands above the echo that is left.

Both are medians over the last seconds of our speech. A child's word hardly moves a median, while a poor
filter or endless talk in the room does.
"""

from collections import deque
from math import inf, log10
from statistics import median

from kidsplay.hearing.echo.spectra import blocks_in

MEASURED = blocks_in(2.5)
GOOD_DB, POOR_DB = 14.0, 8.0
VOICE_ABOVE_NOISE_DB = 25.0
VOICES_KEPT = 5
# Our voice that comes through twice within this much of our speech will again: the device is carried about.
# Once is enough if the filter finds nothing to cancel: the microphone suppresses the echo itself, and lapses.
STEADY = blocks_in(60.0)
CANCELLING = 2.0  # times the power that is left


class Margin:
    """Levels are mean powers in the band of a voice."""

    def __init__(self) -> None:
        self._recorded: deque[float] = deque(maxlen=MEASURED)
        self._left: deque[float] = deque(maxlen=MEASURED)
        self._voices: deque[float] = deque(maxlen=VOICES_KEPT)
        self._blocks = 0
        self._losses = deque([-inf, -inf], maxlen=2)  # at which blocks
        self._heard_ourselves = -inf  # at which block
        self.decibels = -inf
        self.is_wide = self.was_measured = self._is_cancelling = False

    @property
    def is_good(self) -> bool:
        unsteady = max(self._losses[0], -inf if self._is_cancelling else self._heard_ourselves)
        return self.is_wide and self._blocks - unsteady > STEADY

    @property
    def is_narrow(self) -> bool:
        """By measurement, and not for want of one."""
        return not self.is_wide and self.decibels > -inf

    def forget_the_echo(self) -> None:
        self._recorded.clear()
        self._left.clear()
        self.decibels, self.is_wide = -inf, False

    def note_own_voice(self) -> None:
        self._heard_ourselves = self._blocks

    def note_loss(self) -> None:
        """Our own voice has come through."""
        if self.is_wide:
            self._losses.append(self._blocks)

    def note_voice(self, level: float) -> None:
        """A word was understood at this level, while nothing played."""
        self._voices.append(level)

    def observe(self, recorded: float, left: float, noise: float) -> None:
        """Take a block in which our speech should be reaching the microphone."""
        self._blocks += 1
        self._recorded.append(recorded)
        self._left.append(left)
        if len(self._left) < MEASURED:
            return
        # Until children have been heard, they are taken to be as loud as the echo, and clear of the noise.
        recorded, left = median(self._recorded), median(self._left)
        assumed = max(recorded, noise * 10 ** (VOICE_ABOVE_NOISE_DB / 10))
        voice = median([*self._voices, *[assumed] * (VOICES_KEPT - len(self._voices))])
        self.decibels = 10 * log10(voice / max(left - noise, 0.1 * noise))
        self.was_measured, self._is_cancelling = True, recorded > CANCELLING * left
        self.is_wide = self.decibels >= (POOR_DB if self.is_wide else GOOD_DB)
