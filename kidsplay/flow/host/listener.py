"""When the microphone is open, and what the ear on screen shows."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, cast

import asyncgui

from kidsplay.core.ear import (
    Ear,
    EarConfig,
    EarEvent,
    EarState,
    Expected,
    Heard,
    Level,
    Listening,
    Sample,
    Speaking,
    StateChanged,
    Trouble,
    Unclear,
)
from kidsplay.core.language import Languages
from kidsplay.core.settings import Settings
from kidsplay.flow.ports import Clock, EarLook, EventLog, Stage
from kidsplay.flow.racing import first

# The narrator's last word is still on its way through the speaker and the room.
ECHO_SECONDS = 0.15
UNCLEAR_PROMPTS_IN_A_NOISY_ROOM = 3
# That talk can add to a wait: enough for a long count, or a television would put off a reminder for good.
OVERTIME_SECONDS = 7.0

Said = Heard | Unclear | Sample
E = TypeVar("E", bound=EarEvent)


class Listener:
    def __init__(
        self,
        ear: Ear,
        stage: Stage,
        clock: Clock,
        log: EventLog,
        config: EarConfig,
        languages: Languages,
        forbidden: bool = False,
    ) -> None:
        self.ear, self._languages = ear, languages
        self._stage, self._clock, self._log = stage, clock, log
        self.forbidden = forbidden  # by --no-mic, which no setting can undo
        self.narrator_said = ""
        self._switched_on = False
        self._events = asyncgui.Event()
        self._config = replace(config, enabled=False)  # until the settings are applied
        self._tap_to_talk = False
        self._unclear_prompts = 0
        self._listening = self._speaking = self._kept_open = False
        self._state: EarState = "loading"

    @property
    def enabled(self) -> bool:
        return self._config.enabled

    @property
    def working(self) -> bool:
        """True already while it loads, which takes less time than the first sentence."""
        return self.enabled and self._state != "unavailable"

    @property
    def noisy_room(self) -> bool:
        return self._unclear_prompts >= UNCLEAR_PROMPTS_IN_A_NOISY_ROOM

    @property
    def needs_tap(self) -> bool:
        return self._tap_to_talk or self.noisy_room

    @property
    def can_hear(self) -> bool:
        """Whether it is fair to tell a child to say something."""
        return self.working and not self.needs_tap

    def apply(self, settings: Settings) -> None:
        config = replace(
            self._config,
            enabled=settings.microphone and not self.forbidden,
            language=self._languages[settings.language],
            engine=settings.engine,
            vosk_model=Path(settings.vosk_model) if settings.vosk_model else None,
            device=settings.microphone_device,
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
        self.ear.configure(self._config)

    def switch_off(self) -> None:
        """Let go of the microphone, as a tablet must when the app is not in front."""
        self._switched_on = False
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
                self._stage.notice(message)
            case StateChanged(state):
                self._state = state
                self._show()
            case Listening(on) if on != self._listening:
                self._listening, self._speaking = on, False
                self._log.write("listening", on=on)
                self._show()
            case Speaking(on):
                self._speaking = on and self._listening
            case Level(value):
                self._show(value)
        self._events.fire(event)

    async def next_event(self) -> EarEvent:
        (event,), _ = await self._events.wait()
        return cast(EarEvent, event)

    async def next_of(self, *kinds: type[E]) -> E:
        while not isinstance(event := await self.next_event(), kinds):
            pass
        return event

    async def wait_for_echo(self) -> None:
        self._stage.set_mood("listening")
        await self._clock.sleep(ECHO_SECONDS)

    @contextmanager
    def open(self, expected: Expected) -> Iterator[None]:
        self._kept_open = False
        if expected.sample:
            self.ear.sample(expected.sample)
        else:
            self.ear.listen(replace(expected, after=self.narrator_said))
        try:
            yield
        finally:
            if not self._kept_open:
                self.hush()

    def keep_open(self) -> None:
        """Past the end of `open`, until `hush`."""
        self._kept_open = True
        self._stage.set_mood("hushed")

    def hush(self) -> None:
        self._kept_open = False
        self.ear.hush()
        self.receive(Listening(False))

    async def hear(self, quiet: float | None) -> Said | None:
        """The next thing said. None after that long with nobody speaking, or at the end of the overtime."""
        said = cast(Awaitable[Said], self.next_of(Heard, Unclear, Sample))
        if quiet is None:
            return await said
        return await first(said, self._lull(quiet), self._clock.sleep(quiet + OVERTIME_SECONDS))

    async def _lull(self, seconds: float) -> None:
        async def until(speaking: bool) -> bool | None:
            while self._speaking != speaking:
                await self.next_event()
            return True

        while await until(speaking=False) and await first(until(speaking=True), self._clock.sleep(seconds)):
            pass

    def _show(self, level: float = 0.0) -> None:
        look: EarLook = "closed"
        if self._listening:
            look = "open"
        elif not self.working:
            look = "off"
        elif self.needs_tap:
            look = "tap"
        self._stage.show_ear(look, level)
