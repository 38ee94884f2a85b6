"""Keeps a microphone recording: opens it, notices when it fails, and opens it again.

Each block comes with what the mixer had put out when it arrived, which keeps the two streams in step.
"""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import inf

import numpy as np

from kidsplay.core.ear import EarState, Output, Played
from kidsplay.core.text import N_, tr
from kidsplay.hearing.audio import RATE, Resampler, Samples, to_mono
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.microphones.port import Microphones, Stream
from kidsplay.hearing.microphones.recorder import SHORT_NAME_LETTERS

MOST_BLOCKS = 128  # about four seconds; the oldest go first
STALLED_SECONDS = 1.5
RETRY_SECONDS = 3.0
LOOK_FOR_CHOSEN_SECONDS = 10.0
# Perfect silence may be a dead connection, but also a microphone that gates noise, so it stays in use.
REOPEN_SILENT_SECONDS = 20.0
REPORT_SILENT_SECONDS = 60.0
_CARD_NUMBER = re.compile(r" \(hw:\d+,\d+\)$")  # may change at each boot

STOPPED = N_("The microphone stopped working. Check its cable or battery; it is picked up again by itself.")
SILENT = N_(
    "The microphone has sent only silence. Check that it is not muted, and that the system's privacy "
    "settings allow microphone access."
)


def present_name(chosen: str | None, connected: Sequence[str]) -> str | None:
    """What the chosen microphone is called now, if it is connected.

    On Windows the stored name may be cut short, and ALSA's hold the card's number.
    """
    if chosen is None or chosen in connected:
        return chosen
    wanted = _CARD_NUMBER.sub("", chosen)
    fitting = (
        name for name in connected if wanted in (_CARD_NUMBER.sub("", name), name[:SHORT_NAME_LETTERS])
    )
    return next(fitting, None)


@dataclass(frozen=True)
class Block:
    """A moment of the microphone, and what was played since the one before."""

    arrived_at: float
    recorded: Samples
    played: Samples | None  # None: it cannot be had
    is_speech: bool = False  # what was played
    after_gap: bool = False  # blocks before it were lost


class Capture:
    """Used from one thread. Blocks arrive on another, which calls `wake`."""

    def __init__(
        self,
        microphones: Microphones,
        output: Output | None,
        device: str | None,
        trouble: Callable[[str], None],
        wake: Callable[[], None],
        clock: Callable[[], float],
    ) -> None:
        self._microphones, self._output, self._device = microphones, output, device
        self._trouble, self._wake, self._clock = trouble, wake, clock
        self._blocks: deque[tuple[int, float, Samples, Played | None]] = deque(maxlen=MOST_BLOCKS)
        self._numbers, self._last_taken = count(), -1
        self._played_resampler = Resampler(RATE)
        self._stream: Stream | None = None
        self._tried_at = self._arrived_at = self._sounded_at = -inf
        self._only_silence_since: float | None = clock()
        self.names: list[str] = []
        self.working = False  # sound is coming in
        self.state: EarState = "loading"  # steadier than that: it changes only on a real failure

    def maintain(self, idle: bool) -> None:
        """Reopen a microphone that has stalled, is silent, or only stands in for the chosen one.

        Reopening loses a moment of sound, so the last of these waits until the ear is `idle`.
        """
        now = self._clock()
        if self._stream is None:
            if now - self._tried_at >= RETRY_SECONDS:
                self.reopen()
            return
        chosen_is_missing = self._device is not None and self._chosen() is None
        if now - max(self._arrived_at, self._tried_at) > STALLED_SECONDS:
            # The first call only clears `working`, so that this is reported before a close that may hang.
            # That also spares a microphone when it was this program that stood still.
            if not self.working:
                self._fail(tr(STOPPED))
                self.close()
            self.working = False
        elif now - max(self._sounded_at, self._tried_at) > REOPEN_SILENT_SECONDS:
            if (
                self._only_silence_since is not None
                and now - self._only_silence_since > REPORT_SILENT_SECONDS
            ):
                self._trouble(tr(SILENT))
            self.reopen()
        elif idle and chosen_is_missing and now - self._tried_at > LOOK_FOR_CHOSEN_SECONDS:
            self.reopen()

    def reopen(self) -> None:
        was_working = self.working
        self.close()
        try:
            self.names = []  # if the scan fails
            self.names = self._microphones.scan()
            if self._output is not None:
                self._output.start()
            self._stream = self._microphones.open(self._chosen(), self._deliver)
        except Unavailable as problem:
            self.close()
            self._fail(str(problem))
        else:
            self._resampler = Resampler(self._stream.rate)
            self.working = was_working
            if self._device is not None and self._chosen() is None:
                self._trouble(
                    tr(
                        "The microphone '{device}' is not connected, so the system's default is in use. "
                        "Plug it in, or choose another in the settings.",
                        device=self._device,
                    )
                )
        self._tried_at = self._clock()

    def take(self) -> Block | None:
        """The next block that has arrived, if any."""
        if not self._blocks or self._stream is None:
            return None
        number, arrived_at, block, played = self._blocks.popleft()
        after_gap, self._last_taken = number != self._last_taken + 1, number
        self.working, self.state = True, "ready"
        if block.any():
            self._sounded_at, self._only_silence_since = arrived_at, None
        recorded = self._resampler.convert(to_mono(block))
        if played is None:
            return Block(arrived_at, recorded, None, after_gap=after_gap)
        if played.rate != self._played_resampler.rate:
            self._played_resampler = Resampler(played.rate)
        sound = self._played_resampler.convert(np.frombuffer(played.sound, np.float32))
        return Block(arrived_at, recorded, sound, played.is_speech, after_gap)

    def close(self) -> None:
        """The microphone goes first: in the background, Android holds the mixer's lock until we are back."""
        stream, self._stream, self.working = self._stream, None, False
        if stream is not None:
            stream.close()
            next(self._numbers)  # the next block follows a gap
        self._blocks.clear()
        if self._output is not None:
            self._output.stop()

    def _chosen(self) -> str | None:
        return present_name(self._device, self.names)

    def _fail(self, message: str) -> None:
        self.state = "unavailable"
        self._trouble(message)

    def _deliver(self, block: Samples) -> None:
        # Noted first, since `take` may wait for the mixer until long after this stream was closed.
        number = next(self._numbers)
        arrived_at = self._arrived_at = self._clock()
        played = self._output.take() if self._output else None
        self._blocks.append((number, arrived_at, block, played))
        self._wake()
