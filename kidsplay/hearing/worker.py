"""What runs on the ear's thread: one microphone, feeding one engine in whichever language is asked for."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from kidsplay.core.ear import EarConfig, EarEvent, EarState, Level, Output, Sample, Speaking
from kidsplay.hearing.builtin.moonshine import Encoder
from kidsplay.hearing.duplex import DuplexPipeline
from kidsplay.hearing.engines import load_with_fallback
from kidsplay.hearing.microphones.capture import Capture
from kidsplay.hearing.microphones.port import Microphones
from kidsplay.hearing.microphones.sound_card import SoundCard
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.request import Request


class Worker:
    def __init__(
        self,
        config: EarConfig,
        microphones: Microphones | None,
        output: Output | None,
        trouble: Callable[[str], None],
        wake: Callable[[], None],
    ) -> None:
        self.config = config
        # The two differ once a sample has been taken: the request stands, but nothing is left to do.
        self.request = self._active = Request()
        self._load = cache(partial(load_with_fallback, trouble=trouble, encoder=cache(Encoder)))
        self._pipeline = Pipeline(self._load(config))
        self._duplex = DuplexPipeline(self._pipeline)
        self._duplex.canceller.allowed = config.duplex
        self._awaits_our_last_word = False  # which is still on its way to the microphone, and mutes it
        self._capture = Capture(
            microphones or SoundCard(), output, config.device, trouble, wake, time.monotonic
        )

    @property
    def listening(self) -> bool:
        return self._active.wants_speech and self._capture.working and not self._awaits_our_last_word

    @property
    def state(self) -> EarState:
        return self._capture.state

    @property
    def duplex(self) -> bool | None:
        """None until the echo has been measured."""
        canceller = self._duplex.canceller
        return canceller.trusted if canceller.margin.was_measured or not canceller.allowed else None

    def switch_to(self, config: EarConfig | None) -> bool:
        """Takes up `config` if that needs no other microphone or engine. Says whether it did."""
        if config is None:
            return False
        ours = replace(self.config, duplex=config.duplex)
        if replace(config, language=ours.language, vosk_model=ours.vosk_model) != ours:
            return False
        self.config, self._duplex.canceller.allowed = config, config.duplex
        if config != ours:
            self._pipeline.use(self._load(config))
            self._restart_pipeline()
        return True

    def scan(self) -> list[str]:
        self._capture.reopen()
        return self._capture.names

    def begin(self, request: Request) -> None:
        self.request = self._active = request
        self._awaits_our_last_word = self._duplex.canceller.is_muting
        self._restart_pipeline()

    def process(self, superseded: Callable[[], bool]) -> Iterator[EarEvent]:
        """Handle the sound that has arrived. Once `superseded`, leave the rest for the next request."""
        was_working = self._capture.working
        self._capture.maintain(idle=not self._active.wants_speech)
        if was_working and not self._capture.working and self._active.kind != "hush":
            self._restart_pipeline()
            yield from (Speaking(False), Level(0.0))
        while not superseded() and (block := self._capture.take()) is not None:
            self._awaits_our_last_word &= self._duplex.canceller.is_muting
            if block.arrived_at <= self._active.since:
                self._duplex.overhear(block)
                continue
            for event in self._duplex.feed(block):
                yield event
                if isinstance(event, Sample):
                    self._active = Request()

    def close(self) -> None:
        self._capture.close()

    def _restart_pipeline(self) -> None:
        if self._active.kind == "sample":
            self._pipeline.sample(*self._active.expected.words)
        else:
            expected = self._active.expected
            self._pipeline.listen(expected.words, expected.voiceprints, count=expected.count)
