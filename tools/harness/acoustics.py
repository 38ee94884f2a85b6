"""A simulated device in a room, which plays prompts to the real canceller and pipeline."""

import time
from dataclasses import dataclass, field
from math import inf

import numpy as np
from numpy.fft import irfft, rfft

from kidsplay.core.ear import Heard, Speaking, Unclear
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.duplex import DuplexPipeline
from kidsplay.hearing.microphones.capture import Block
from kidsplay.hearing.pipeline import Pipeline
from tools.harness.suppression import Suppression

MICROPHONE_BLOCK, MIXER_BLOCK = 512, 743  # 32 and 46 ms
NOISE = 10 ** (-65 / 20)
AFTERWARD = int(1.6 * RATE)  # for the room to die away, and a doubtful word to be let through
OVERSAMPLING = 8
CHANGE_SECONDS = 0.1
SWAYS_A_SECOND = 0.4
LIMITER_SAMPLES = int(0.05 * RATE)


def _limited(sound: Samples, limit: float) -> Samples:
    energy = np.cumsum(np.pad(sound, (LIMITER_SAMPLES, 0)) ** 2, dtype=float)
    level = np.sqrt((energy[LIMITER_SAMPLES:] - energy[:-LIMITER_SAMPLES]) / LIMITER_SAMPLES)
    return np.asarray(sound / np.maximum(1, level / limit), np.float32)


@dataclass(frozen=True)
class Device:
    response: Samples  # the room's impulse response
    gain: float = 0.5
    lag: float = 0.12  # seconds
    drift: float = 0.0  # of the clocks: 1e-6 is one part in a million
    overdrive: float = 0.01  # the speaker plays tanh(overdrive * sound) / overdrive
    limit: float = inf  # its amplifier turns down any syllable that is louder than this
    sway: float = 0.0  # seconds by which the lag swings, as in a hand
    suppression: Suppression | None = None  # by its own microphone

    def echo(self, played: Samples, start: int) -> Samples:
        """`start` is how many samples the device has played before."""
        size = 1 << (len(played) + len(self.response)).bit_length()
        bent = np.tanh(self.overdrive * _limited(played, self.limit)) / self.overdrive
        spectrum = rfft(bent, size) * rfft(self.response / np.linalg.norm(self.response), size)
        fine = irfft(spectrum.astype(np.complex64), size * OVERSAMPLING) * OVERSAMPLING
        now = np.arange(len(played))
        first_arrival = int(np.argmax(np.abs(self.response) > np.abs(self.response).max() / 4))
        seconds = (start + now) / RATE
        lag = self.lag + self.drift * seconds + self.sway * np.sin(2 * np.pi * SWAYS_A_SECOND * seconds)
        source = np.maximum(0, now + first_arrival - lag * RATE)
        whole, fraction = np.divmod(source * OVERSAMPLING, 1)
        at = whole.astype(int)
        return np.asarray(self.gain * (fine[at] * (1 - fraction) + fine[at + 1] * fraction), np.float32)


@dataclass(frozen=True)
class Prompt:
    speech: Samples
    other: Samples = field(default_factory=lambda: np.zeros(0, np.float32))  # music and effects


@dataclass
class Outcome:
    duplex: bool  # as the prompt began
    said: list[Heard | Unclear] = field(default_factory=list)
    paused_at: float | None = None  # seconds into the prompt

    @property
    def words(self) -> set[str]:
        return {word for event in self.said if isinstance(event, Heard) for word in event.words}


def fitted(sound: Samples, length: int) -> Samples:
    return np.pad(sound[:length], (0, max(0, length - len(sound))))


class Playroom:
    def __init__(self, pipeline: Pipeline, device: Device, seed: int = 0) -> None:
        self.ear, self.device = DuplexPipeline(pipeline), device
        self.processor_seconds = 0.0
        self.samples = 0
        self._random = np.random.default_rng(seed)

    def ask(
        self,
        prompt: Prompt,
        words: frozenset[str] = frozenset(),
        child: Samples | None = None,
        change: tuple[float, Device] | None = None,
        may_pause: bool = True,
    ) -> Outcome:
        """Listens from the start if the canceller is trusted, and else from the moment that the speech ends.

        A voice stops the speech. With a `change`, the device becomes another that many seconds in.
        """
        child = prompt.speech[:0] if child is None else child
        length = max(len(prompt.speech) + int(self.device.lag * RATE), len(child)) + AFTERWARD
        length -= length % MICROPHONE_BLOCK
        child, noise = fitted(child, length), NOISE * self._random.standard_normal(length, np.float32)
        speech_end, other = len(prompt.speech), fitted(prompt.other, length)
        played = fitted(prompt.speech, length) + other
        recorded = noise + self._recorded(child, self._echo(played, change))
        outcome, mixed = Outcome(self.ear.canceller.trusted), 0
        self.ear.pipeline.listen(words)
        for end in range(MICROPHONE_BLOCK, length + 1, MICROPHONE_BLOCK):
            start, mixed = mixed, min(length, end + -end % MIXER_BLOCK)
            block = Block(
                end / RATE, recorded[end - MICROPHONE_BLOCK : end], played[start:mixed], start < speech_end
            )
            is_open = bool(words) and (outcome.duplex or start >= speech_end)
            if self._hear(block, is_open, outcome) and may_pause and mixed < speech_end:
                outcome.paused_at, speech_end = end / RATE, mixed
                played = fitted(prompt.speech[:mixed], length) + fitted(other[:mixed], length)
                recorded = noise + self._recorded(child, self._echo(played, change))
        self.samples += length
        self.device = change[1] if change else self.device
        return outcome

    def wait(self, seconds: int) -> None:
        """With nothing playing and the ear hushed. The clocks drift on."""
        for _ in range(seconds):
            noise = NOISE * self._random.standard_normal(RATE, np.float32)
            self.ear.overhear(Block(0.0, noise, np.zeros_like(noise)))
        self.samples += seconds * RATE

    def _hear(self, block: Block, is_open: bool, outcome: Outcome) -> bool:
        """Says whether a voice began."""
        began = time.process_time()
        events = list(self.ear.feed(block)) if is_open else []
        if not is_open:
            self.ear.overhear(block)
        self.processor_seconds += time.process_time() - began
        outcome.said += [event for event in events if isinstance(event, Heard | Unclear)]
        return Speaking(True) in events

    def _recorded(self, child: Samples, echo: Samples) -> Samples:
        suppression = self.device.suppression
        return suppression.applied(child, echo, seed=self.samples) if suppression else child + echo

    def _echo(self, played: Samples, change: tuple[float, Device] | None) -> Samples:
        echo = self.device.echo(played, self.samples)
        if change is None:
            return echo
        share = np.clip((np.arange(len(played)) / RATE - change[0]) / CHANGE_SECONDS, 0, 1)
        return np.asarray(echo * (1 - share) + change[1].echo(played, self.samples) * share, np.float32)
