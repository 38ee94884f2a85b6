"""The pipeline behind the echo canceller, as the microphone feeds it."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from kidsplay.core.ear import EarEvent, Heard
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.echo.canceller import Cleaned, EchoCanceller, Retracted
from kidsplay.hearing.echo.spectra import BLOCK, blocks_in, level_of, power_of, spectrum_of
from kidsplay.hearing.microphones.capture import Block
from kidsplay.hearing.pipeline import Pipeline

# A word that began just before the ear opened is kept. The finder passes over the first 0.1 s of this.
LOOK_BACK = blocks_in(0.35)
WORD_WITHIN = blocks_in(1.5)  # of its being reported
WITHIN_A_WORD = 0.01  # of the loudest frame's power


class DuplexPipeline:
    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, self.canceller = pipeline, EchoCanceller()
        self._unheard: deque[Cleaned] = deque(maxlen=LOOK_BACK)
        self._latest: deque[Samples] = deque(maxlen=WORD_WITHIN)

    def overhear(self, block: Block) -> None:
        """While the ear is hushed, the canceller still learns."""
        self._latest.clear()
        for piece in self._clean(block):
            # Without the reference, the narrator's last word could be in it.
            if isinstance(piece, Retracted) or block.played is None:
                self._unheard.clear()
            else:
                self._unheard.append(piece)

    def feed(self, block: Block) -> Iterator[EarEvent]:
        pieces = [*self._unheard, *self._clean(block)]
        self._unheard.clear()
        for piece in pieces:
            if isinstance(piece, Retracted):
                yield from self.pipeline.retract()
                continue
            self._latest.append(piece.sound)
            for event in self.pipeline.feed(piece.sound, piece.over_speech):
                yield event
                if isinstance(event, Heard) and not event.over_narrator:
                    self.canceller.margin.note_voice(self._level_of_the_word())

    def _clean(self, block: Block) -> Iterator[Cleaned | Retracted]:
        if block.after_gap:
            self.canceller.note_gap()
        if block.played is None:
            self.canceller.forget()
        played = block.recorded[:0] if block.played is None else block.played
        return self.canceller.process(block.recorded, played, block.is_speech)

    def _level_of_the_word(self) -> float:
        frames = np.lib.stride_tricks.sliding_window_view(np.concatenate(self._latest), 2 * BLOCK)[::BLOCK]
        levels = np.array([level_of(power) for power in power_of(spectrum_of(frames))])
        return float(np.median(levels[levels >= WITHIN_A_WORD * levels.max()]))
