"""What runs on the ear's thread: one microphone, feeding one engine in whichever language is asked for."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from kidsplay.core.ear import EarConfig, EarEvent, EarState, Level, Sample, Speaking
from kidsplay.hearing.builtin.moonshine import Encoder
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
        trouble: Callable[[str], None],
        wake: Callable[[], None],
    ) -> None:
        self.config = config
        # The two differ once a sample has been taken: the request stands, but nothing is left to do.
        self.request = self._active = Request()
        self._load = cache(partial(load_with_fallback, trouble=trouble, encoder=cache(Encoder)))
        self._pipeline = Pipeline(self._load(config))
        self._capture = Capture(microphones or SoundCard(), config.device, trouble, wake, time.monotonic)

    @property
    def listening(self) -> bool:
        return self._active.wants_speech and self._capture.working

    @property
    def state(self) -> EarState:
        return self._capture.state

    def switch_to(self, config: EarConfig | None) -> bool:
        """Takes up `config` if no more than its language differs, as between turns. Says whether it did."""
        ours = self.config
        if config is None or replace(config, language=ours.language, vosk_model=ours.vosk_model) != ours:
            return False
        if config != ours:
            self._pipeline.use(self._load(config))
            self.config = config
            self._restart_pipeline()
        return True

    def scan(self) -> list[str]:
        self._capture.reopen()
        return self._capture.names

    def begin(self, request: Request) -> None:
        self.request = self._active = request
        self._restart_pipeline()

    def process(self, superseded: Callable[[], bool]) -> Iterator[EarEvent]:
        """Handle the sound that has arrived. Once `superseded`, leave the rest for the next request."""
        was_working = self._capture.working
        self._capture.maintain(idle=not self._active.wants_speech)
        if was_working and not self._capture.working and self._active.kind != "hush":
            self._restart_pipeline()
            yield from (Speaking(False), Level(0.0))
        while not superseded() and (sound := self._capture.take(self._active.since)) is not None:
            if not len(sound):
                continue
            if len(earlier := self._capture.earlier()) and self._active.kind == "listen":
                self._pipeline.look_back(earlier, self._active.expected.after)
            for event in self._pipeline.feed(sound):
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
