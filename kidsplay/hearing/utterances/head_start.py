"""Finds the start of a word that a child began just before the ear opened.

That sound also holds the narrator's last word, which is often a command. The two are told apart by
loudness alone: the narrator's only dies away once the ear is open, while a child's rose out of a dip
and is still going strong.
"""

import numpy as np

from kidsplay.hearing.audio import Samples
from kidsplay.hearing.utterances.finder import frame_level, frames_in
from kidsplay.hearing.utterances.speech_detector import FRAME

EARLIEST_DIP, EARLIEST_WORD = frames_in(0.26), frames_in(0.2)  # before the ear opened
GATHERED = frames_in(0.13)  # after it opened
LEAST_RISE_DB, GREATEST_FALL_DB = 6.0, 10.0


class HeadStart:
    def __init__(self, just_before: Samples) -> None:
        whole = min(EARLIEST_DIP, len(just_before) // FRAME) * FRAME
        self._before = list(just_before[len(just_before) - whole :].reshape(-1, FRAME))
        self.gathered: list[Samples] = []

    def gather(self, frame: Samples) -> bool:
        """Take a frame from after the ear opened, and say whether there are enough to judge by."""
        self.gathered.append(frame)
        return len(self.gathered) >= GATHERED

    def word_begun(self) -> list[Samples]:
        """The frames from before the ear opened that belong to a child's word, if one had begun."""
        opened = len(self._before)
        levels = np.array([frame_level(frame) for frame in self._before + self.gathered])
        rises = levels - np.minimum.accumulate(levels)
        dip = int(levels[: rises.argmax() + 1].argmin())
        going_strong = levels[opened:].max() >= levels[dip:].max() - GREATEST_FALL_DB
        if not going_strong or rises.max() < LEAST_RISE_DB:
            return []
        # The dip may be the closed lips of "spin", with the "s" before it.
        earlier = range(max(0, opened - EARLIEST_WORD), min(dip, opened))
        return self._before[next((at for at in earlier if _hisses(self._before[at])), dip) :]


def _hisses(frame: Samples) -> bool:
    """Whether most of its power lies above about 2.7 kHz."""
    return bool(np.diff(frame).var() > frame.var())
