"""When the microphone is open, and what the ear on screen shows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import cast

import asyncgui

from kidsplay.core.ear import Ear, EarConfig, EarEvent, Heard, Level, Listening, Speaking, Trouble, Unclear
from kidsplay.core.settings import Settings
from kidsplay.flow.ports import Clock, EarLook, EventLog, Stage
from kidsplay.flow.racing import first

# The narrator's last word is still on its way through the speaker and the room.
ECHO_SECONDS = 0.17
UNCLEAR_PROMPTS_IN_A_NOISY_ROOM = 3


class Ears:
    def __init__(
        self, ear: Ear, stage: Stage, clock: Clock, log: EventLog, models_dir: Path, forbidden: bool = False
    ) -> None:
        self.ear = ear
        self.voiceprints: Mapping[str, Sequence[bytes]] = {}
        self._stage, self._clock, self._log = stage, clock, log
        self._models_dir = models_dir
        self._forbidden = forbidden  # by --no-mic, which no setting can undo
        self._switched_on = False
        self._events = asyncgui.Event()
        self._config: EarConfig | None = None
        self._tap_to_talk = False
        self._unclear_prompts = 0
        self._listening = False
        self._working = True

    @property
    def enabled(self) -> bool:
        return self._config is not None and self._config.enabled

    @property
    def noisy_room(self) -> bool:
        return self._unclear_prompts >= UNCLEAR_PROMPTS_IN_A_NOISY_ROOM

    @property
    def needs_tap(self) -> bool:
        return self._tap_to_talk or self.noisy_room

    @property
    def can_hear(self) -> bool:
        """Whether it is fair to tell a child to say something."""
        return self.enabled and self._working and not self.needs_tap

    def apply(self, settings: Settings) -> None:
        config = EarConfig(
            enabled=settings.microphone and not self._forbidden,
            engine=settings.engine,
            vosk_model=Path(settings.vosk_model) if settings.vosk_model else None,
            device=settings.microphone_device,
            models_dir=self._models_dir,
        )
        self._tap_to_talk = settings.tap_to_talk
        if config != self._config:
            self._config = config
            if self._switched_on:
                self.ear.configure(config)
        self._show()

    def switch_on(self) -> None:
        """Let the recognizer load. Until then the settings are only noted."""
        self._switched_on = True
        if self._config is not None:
            self.ear.configure(self._config)

    def switch_off(self) -> None:
        """Let go of the microphone, as a tablet must when the app is not in front."""
        self._switched_on = False
        if self._config is not None:
            self.ear.configure(replace(self._config, enabled=False))

    def note_prompt(self, unclear: bool) -> None:
        """Count the prompts running in which speech was heard but never understood."""
        if not self.noisy_room:
            self._unclear_prompts = self._unclear_prompts + 1 if unclear else 0
            self._show()

    def trust_the_room(self) -> None:
        self._unclear_prompts = 0
        self._show()

    def receive(self, event: EarEvent) -> None:
        """Take an event from the ear. Call this on the UI thread only."""
        match event:
            case Trouble(message):
                self._working = self._listening
                self._stage.notice(message)
                self._show()
            case Listening(on) if on != self._listening:
                self._listening = on
                self._working |= on
                self._log.write("listening", on=on)
                self._show()
            case Level(value):
                self._show(value)
        self._events.fire(event)

    async def next_event(self) -> EarEvent:
        (event,), _ = await self._events.wait()
        return cast(EarEvent, event)

    async def wait_for_echo(self) -> None:
        self._stage.set_mood("listening")
        await self._clock.sleep(ECHO_SECONDS)

    @contextmanager
    def open(self, words: frozenset[str]) -> Iterator[None]:
        self.ear.listen(words, self.voiceprints)
        try:
            yield
        finally:
            self.hush()

    def hush(self) -> None:
        self.ear.hush()
        self.receive(Listening(False))

    async def hear(self, quiet_seconds: float | None) -> Heard | Unclear | None:
        """The next thing said, or None after that long with nobody speaking."""
        while True:
            event = await first(self._next_speech(), self._after(quiet_seconds))
            if event == Speaking(True):
                event = await self._next_speech()
            if not isinstance(event, Speaking):
                return event

    async def _next_speech(self) -> Heard | Unclear | Speaking | None:
        while not isinstance(event := await self.next_event(), Heard | Unclear | Speaking):
            if event == Listening(False):
                return Speaking(False)  # a microphone that is pulled out in mid-word reports no end
        return event

    async def _after(self, seconds: float | None) -> Heard | Unclear | Speaking | None:
        await (asyncgui.sleep_forever() if seconds is None else self._clock.sleep(seconds))
        return None

    def _show(self, level: float = 0.0) -> None:
        look: EarLook = "closed"
        if self._listening:
            look = "open"
        elif not (self.enabled and self._working):
            look = "off"
        elif self.needs_tap:
            look = "tap"
        self._stage.show_ear(look, level)
