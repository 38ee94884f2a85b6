"""Endpointing: finds where utterances begin and end in a stream of frames."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kidsplay.hearing.audio import RATE, SILENCE_DB, Samples
from kidsplay.hearing.utterances.denoise import denoised
from kidsplay.hearing.utterances.speech_detector import FRAME, FRAME_SECONDS, SpeechDetector


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


SPEECH_STARTS, SPEECH_GOES_ON = 0.35, 0.2  # the detector's probabilities
PAUSE = frames_in(0.29)  # ends an utterance
SHORT_PAUSE = frames_in(0.16)  # ends one that is surely a whole word already
LEAD_IN = frames_in(0.32)  # the detector notices speech this late at worst
MARGIN = frames_in(0.13)  # is kept on each side of an utterance
HALF_A_GAP = frames_in(0.06)  # and on each side of a gap inside it
NOISE_SAMPLE = frames_in(0.13)  # the end of the pause
LEVELS_KEPT = frames_in(3.0)  # the noise floor is a low quantile of these
STEADY = frames_in(0.7)  # a sound that lasts this long without speech is noise
# The detector misses whispers and clipped words, so a word-sized burst of sound is an utterance too.
BURST = range(frames_in(0.15), frames_in(1.3))
# What was said before listening started can ring on this long.
ECHO = frames_in(0.1)
SHORTEST_WORD_SECONDS, LONGEST_WORD_SECONDS = 0.09, 1.8

INAUDIBLE_DB = -80.0
ABOVE_FLOOR_DB = 3.0
BURST_ABOVE_FLOOR_DB = 9.0
BELOW_PEAK_DB = 32.0  # anything fainter is the room ringing, not the word
CLEAR_OF_NOISE_DB = 25.0
DETECTOR_LEVEL_DB = -20.0
MOST_GAIN_DB = 30.0

_WINDOW = np.hanning(FRAME).astype(np.float32)
_LOWEST_BIN = 150 * FRAME // RATE


def frame_level(frame: Samples) -> float:
    """In dB of full scale, without hum and rumble. 0.375 is the Hann window's mean power."""
    spectrum = np.fft.rfft((frame - frame.mean()) * _WINDOW)[_LOWEST_BIN:]
    power = 2 * float(np.vdot(spectrum, spectrum).real) / (FRAME * 0.375 * FRAME)
    return max(SILENCE_DB, 10 * float(np.log10(power + 1e-20)))


def _is_kept(at: int, loud: NDArray[np.intp]) -> bool:
    """A margin stays around the loud frames. Gaps between them are shortened, which mends "s ... top"."""
    reach = HALF_A_GAP if loud[0] < at < loud[-1] else MARGIN
    return bool(np.abs(loud - at).min() <= reach)


@dataclass(frozen=True)
class Utterance:
    sound: Samples  # empty when it went on too long to be meant for us
    start: float  # seconds since the last reset
    end: float
    surely_speech: bool  # the detector said so; otherwise it is only a burst of sound

    @property
    def surely_a_word(self) -> bool:
        """Speech, and more than a click."""
        return self.surely_speech and self.end - self.start >= SHORTEST_WORD_SECONDS

    @property
    def word_sized(self) -> bool:
        return SHORTEST_WORD_SECONDS <= self.end - self.start <= LONGEST_WORD_SECONDS


class UtteranceFinder:
    def __init__(self, detector: SpeechDetector) -> None:
        self._detector = detector
        self._levels: deque[float] = deque(maxlen=LEVELS_KEPT)
        self.reset(longest_seconds=4.0)

    def reset(self, longest_seconds: float) -> None:
        """Forget all sound so far, but not how loud the room is."""
        self._longest = frames_in(longest_seconds)
        self._recent: deque[tuple[Samples, float]] = deque(maxlen=self._longest + LEAD_IN + PAUSE)
        self._count = 0
        self._taken = 0  # the frames before this one belong to earlier utterances
        self._in_echo = True
        self._quiet_frames = 0
        self.level = SILENCE_DB
        self.above_floor = 0.0
        self._await_next()

    @property
    def seconds(self) -> float:
        return self._count * FRAME_SECONDS

    @property
    def is_quiet(self) -> bool:
        """No sound is under way that may yet turn out to be speech."""
        return self._first is None

    def drop_utterance(self) -> None:
        """Forget the sound under way, so that no later utterance holds any of it."""
        self._taken = self._count
        self._await_next()

    def _await_next(self) -> None:
        self._detector.reset()
        self._first: int | None = None  # the first and last frames of the sound under way
        self._last = 0
        self._peak = SILENCE_DB
        self.speaking = False

    def push(self, frame: Samples) -> Utterance | None:
        """Take the next frame, and return the utterance that it completes, if any."""
        now, self._count = self._count, self._count + 1
        self.level = frame_level(frame)
        self._recent.append((frame, self.level))
        self._levels.append(self.level)
        noise_floor = max(INAUDIBLE_DB, sorted(self._levels)[len(self._levels) // 8])
        self.above_floor = self.level - noise_floor
        # Until the room has been heard, the quietest sound so far may be the word itself.
        audible = self.level > INAUDIBLE_DB and (
            self.above_floor > ABOVE_FLOOR_DB or len(self._levels) < LEVELS_KEPT // 3
        )
        if self._is_echo(now):
            return None
        # The detector is most of the cost of listening, so it rests while the room is still.
        self._quiet_frames = 0 if audible else self._quiet_frames + 1
        probability = self._probability(frame) if self._quiet_frames < MARGIN else 0.0
        if audible and not self.speaking and probability > SPEECH_STARTS:
            self._begin_speech(now)
        if self.speaking:
            goes_on = audible and probability > SPEECH_GOES_ON
        else:
            # A noise that has lasted a while is part of the room already.
            goes_on = self.level - max(noise_floor, min(self._latest_levels(STEADY))) > BURST_ABOVE_FLOOR_DB
        if goes_on and self.level > self._peak - BELOW_PEAK_DB:
            self._first = now if self._first is None else self._first
            self._last, self._peak = now, max(self._peak, self.level)
        if self._first is None or now - self._last < PAUSE:
            return None
        utterance = self._cut_out(self._first, self._last)
        if utterance is None:
            self._await_next()
        else:
            self.end_utterance()
        return utterance

    def tentative(self) -> Utterance | None:
        """The utterance so far, at the moment when a short pause follows no more than a word or two."""
        if self._first is None or self._count - 1 - self._last != SHORT_PAUSE:
            return None
        utterance = self._cut_out(self._first, self._last)
        return utterance if utterance is not None and utterance.word_sized else None

    def end_utterance(self) -> None:
        self._taken = self._last + SHORT_PAUSE // 2
        self._await_next()

    def _begin_speech(self, now: int) -> None:
        """A burst that runs straight into the speech was its start, which the detector missed."""
        if self._first is None or now - self._last > 1 or now - self._first > STEADY:
            self._first, self._peak = now, self.level
        self.speaking, self._last = True, now

    def _latest_levels(self, frames: int) -> list[float]:
        return list(self._levels)[-frames:]

    def _is_echo(self, now: int) -> bool:
        """Whether all sound since the reset has only been dying away, as an echo does and a word does not."""
        if self._in_echo and now >= ECHO:
            self._in_echo = self.level < max(self._latest_levels(ECHO + 1)) - 1.0
        return self._in_echo

    def _probability(self, frame: Samples) -> float:
        """The detector misses faint speech, so that is amplified for it."""
        loudest = max(self._peak, *self._latest_levels(PAUSE))
        gain = min(MOST_GAIN_DB, max(0.0, DETECTOR_LEVEL_DB - loudest))
        return self._detector.probability(frame * 10 ** (gain / 20))

    def _cut_out(self, first: int, last: int) -> Utterance | None:
        start, end = first * FRAME_SECONDS, (last + 1) * FRAME_SECONDS
        if not self.speaking and last - first + 1 not in BURST:
            return None
        if last - first >= self._longest:
            return Utterance(np.zeros(0, np.float32), start, end, surely_speech=True)
        kept = list(self._recent)[max(first - LEAD_IN, self._taken) - self._count :]
        frames, levels = [frame for frame, _ in kept], np.array([level for _, level in kept])
        if levels.max() - levels.min() < CLEAR_OF_NOISE_DB:
            # Noise hides where the faint ends of a word lie, so nothing is trimmed.
            sound = denoised(np.concatenate(frames), noise=np.concatenate(frames[-NOISE_SAMPLE:]))
        else:
            loud = np.flatnonzero(levels >= max(levels.max() - 40, levels.min() + 5))
            sound = np.concatenate([frame for at, frame in enumerate(frames) if _is_kept(at, loud)])
        return Utterance(sound, start, end, self.speaking)
