"""The echo canceller: joins the parts, and decides when they can be trusted.

For each block, `path` subtracts the echo that it predicts, and says how much it expects to have left. Far
more than that is a voice, to `double_talk`. The `mask` lets a voice through, and shuts out the rest.

It is trusted while the margin is good. Otherwise it mutes whatever overlaps our speech, and so takes turns.
When a voice turns out to be our own, by `path_change` or by `likeness`, what was let through is retracted,
and the echo is learned afresh.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.echo.delay import COMPARED, LONGEST_LAG, find_lag
from kidsplay.hearing.echo.delay_line import DelayLine
from kidsplay.hearing.echo.double_talk import DoubleTalkDetector
from kidsplay.hearing.echo.likeness import Likeness
from kidsplay.hearing.echo.margin import Margin
from kidsplay.hearing.echo.mask import Mask
from kidsplay.hearing.echo.noise import NoiseFloor
from kidsplay.hearing.echo.path import LEAD, EchoPath
from kidsplay.hearing.echo.reference import Reference
from kidsplay.hearing.echo.spectra import (
    BINS,
    BLOCK,
    Power,
    Spectrum,
    blocks_in,
    level_of,
    power_of,
    spectrum_of,
)

RINGING = int(0.6 * RATE)  # a room has died away after this long
USUAL_LAG = int(0.35 * RATE)  # at most; it stands in until the real one is found
JITTER = int(0.06 * RATE)  # of the lag, since the mixer and the microphone both deliver in blocks
# For the noise floor, the likeness and the search for the lag. It is less than the pause that ends a word, so
# that an echo which appears is found before it can be heard as one.
NOW_AND_THEN = blocks_in(0.13)
SELDOM = 4 * NOW_AND_THEN  # a search costs more than all the rest, and on a poor device it never ends
LONGEST_WORD, PACE_IN_A_WORD = blocks_in(1.6), 0.03  # hardly learn from a child, but never stay stuck
_NO_RESIDUAL = np.zeros(BINS, np.float32)


@dataclass(frozen=True)
class Cleaned:
    sound: Samples
    over_speech: bool  # ours


@dataclass(frozen=True)
class Retracted:
    """The latest sound may have held our own speech, or been cut short. Make nothing of it."""


class EchoCanceller:
    def __init__(self) -> None:
        self.allowed = True  # by the adult, to listen over our speech
        self.margin = Margin()
        self._reference = Reference()
        self._recorded, self._likeness = DelayLine(COMPARED), Likeness(self._reference.sound)
        self._noise, self._double_talk, self._mask = NoiseFloor(), DoubleTalkDetector(), Mask()
        self._path: EchoPath | None = None  # None until an echo is found, and for good with headphones
        self._longest_lag = USUAL_LAG  # while there is no path
        self._leftover = np.zeros(0, np.float32)
        self._error = np.zeros(2 * BLOCK, np.float32)  # the latest frame, less the predicted echo
        self._blocks = 0
        self._out_of_step = False

    @property
    def trusted(self) -> bool:
        return self.allowed and self.margin.is_good

    @property
    def is_muting(self) -> bool:
        return not self.trusted and self._speech_arrived_within(0)

    def note_gap(self) -> None:
        """Samples were lost. That matters only once something plays, so trust lasts until then."""
        self._out_of_step = self._path is not None

    def forget(self) -> None:
        """Learn the echo afresh."""
        if self._path:
            self._longest_lag = max(USUAL_LAG, self._path.first_lag + JITTER)
            self._recorded = DelayLine(COMPARED)  # it holds the echo as it was
        self._path, self._out_of_step = None, False
        self.margin.forget_the_echo()

    def process(self, recorded: Samples, played: Samples, is_speech: bool) -> Iterator[Cleaned | Retracted]:
        """Take the microphone's next sound, and all that the mixer has put out since the last."""
        self._reference.push(played, is_speech, len(recorded))
        sound = np.concatenate([self._leftover, recorded])
        whole = len(sound) - len(sound) % BLOCK
        self._leftover = sound[whole:]
        for block in sound[:whole].reshape(-1, BLOCK):
            self._blocks += 1
            self._recorded.push(block)
            if self._reference.silent_for > (self._path.lag if self._path else LONGEST_LAG) + RINGING:
                yield from self._pass_on(block)
            else:
                yield from self._cancel(block)

    def _pass_on(self, block: Samples) -> Iterator[Cleaned]:
        if self._path:
            self._path.skip()
            self._out_of_step |= self._path.is_out_of_step
        self._error = np.concatenate([self._error[BLOCK:], block])
        if self._blocks % NOW_AND_THEN == 0:
            self._noise.observe(power_of(spectrum_of(self._error)), may_be_echo=False)
        return (Cleaned(sound, over_speech=False) for sound in self._mask.bypass(self._error))

    def _cancel(self, block: Samples) -> Iterator[Cleaned | Retracted]:
        was_trusted = self.trusted
        if self._out_of_step:
            self.forget()
        path = self._path
        self._error = np.concatenate([self._error[BLOCK:], path.subtract(block) if path else block])
        error, residual = spectrum_of(self._error), path.residual() if path else _NO_RESIDUAL
        over_speech = self._speech_arrived_within(0)
        voice = self._measure(error, residual, over_speech)
        self._check_the_path(voice, over_speech)
        lost_trust = was_trusted and not self.trusted
        if self._path is path and not lost_trust:
            blocks = self._masked(error, residual, voice, over_speech)
        elif self._reference.has_speech(0, LONGEST_LAG + RINGING):
            yield Retracted()
            blocks = self._mask.mute(self._noise.power)
        else:  # what leaked can only have been music or an effect
            blocks = self._masked(error, _NO_RESIDUAL, voice, over_speech)
        yield from (Cleaned(sound, over_speech) for sound in blocks)

    def _measure(self, error: Spectrum, residual: Power, over_speech: bool) -> bool:
        """Lets each part learn from the frame, and says whether it holds a voice."""
        path, power = self._path, power_of(error)
        if self._blocks % NOW_AND_THEN == 0:
            self._noise.observe(power, may_be_echo=True)
        expected = residual + self._noise.power
        voice = self._double_talk.update(power, expected)
        self._likeness.observe(self._double_talk.excess)
        if path:
            path.learn(error, expected, PACE_IN_A_WORD if 0 < self._double_talk.blocks < LONGEST_WORD else 1)
        if over_speech:
            recorded = power_of(error + path.echo) if path else power
            self.margin.observe(level_of(recorded), level_of(power), level_of(self._noise.power))
        return voice

    def _check_the_path(self, voice: bool, over_speech: bool) -> None:
        path, margin = self._path, self.margin
        is_due = voice and self._blocks % NOW_AND_THEN == 0
        # While a filter learns, what it leaves is bound to be like us.
        is_ours = is_due and (margin.is_wide or not path) and self._likeness.is_ours(self._double_talk.blocks)
        if is_ours:
            margin.note_own_voice()
        if (is_ours and margin.is_wide) or (path and voice and path.has_changed):
            margin.note_loss()
            self.forget()
        if path is None:
            # A child's word alone is not searched: one that repeats ours often correlates with it.
            in_doubt = is_ours or (is_due and margin.is_narrow)
        else:
            # A lag found in one syllable may be wrong, so the search goes on until the margin is wide.
            interval = SELDOM if path.is_settled else NOW_AND_THEN
            in_doubt = (
                path is self._path and over_speech and not margin.is_wide and self._blocks % interval == 0
            )
        if in_doubt:
            self._search_for_the_echo()

    def _search_for_the_echo(self) -> None:
        played = self._reference.sound.latest(COMPARED + LONGEST_LAG)
        recorded = self._recorded.latest(COMPARED)
        lag = find_lag(recorded, played)
        if lag is None or (self._path and self._path.covers(lag)):
            return
        source = played[LONGEST_LAG - lag :][:COMPARED][-self._recorded.end :]
        gain = float(np.sum(recorded**2) / (np.sum(source**2) + 1e-6))
        self._path = EchoPath(self._reference.sound, lag, gain)
        self.margin.forget_the_echo()

    def _masked(self, error: Spectrum, residual: Power, voice: bool, over_speech: bool) -> list[Samples]:
        noise = self._noise.power
        if over_speech and not self.trusted:
            return self._mask.mute(noise)
        if self._path and (self.trusted or self._speech_arrived_within(RINGING)):
            return self._mask.apply(error, residual, noise, voice)
        # An effect or music cannot be taken for a command, and a child may be counting along with it.
        return self._mask.apply(error, _NO_RESIDUAL, noise, voice=True)

    def _speech_arrived_within(self, samples: int) -> bool:
        """Whether ours is reaching the microphone now, or did no longer ago than that."""
        path = self._path
        if path is None:
            return self._reference.has_speech(0, self._longest_lag + samples)
        # Each time that the speaker runs dry, the lag is counted short by that much. Only a good margin shows
        # that it has not.
        lag = path.lag + BLOCK if self.margin.is_good else max(path.lag, path.first_lag) + JITTER
        return self._reference.has_speech(path.lag - LEAD, lag + samples)
