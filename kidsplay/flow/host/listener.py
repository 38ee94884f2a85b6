"""When the microphone is open, and what the ear on screen shows."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeVar, cast

import asyncgui

from kidsplay.core.ear import (
    Duplex,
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
from kidsplay.core.numbers import are_numbers
from kidsplay.core.settings import Settings
from kidsplay.flow.host.chant import Chant
from kidsplay.flow.ports import Clock, EarLook, EventLog, Stage
from kidsplay.flow.racing import first

# The narrator's last word is still on its way through the speaker and the room.
ECHO_SECONDS = 0.15
UNCLEAR_PROMPTS_IN_A_NOISY_ROOM = 3
# That talk can add to a wait: enough for a long count, or a television would put off a reminder for good.
OVERTIME_SECONDS = 7.0
LONGEST_PHRASE_SECONDS = 3.0

# Against the narrator's speech. Where the ear cannot hear "over" it, that means "after".
Timing = Literal["now", "over", "after"]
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
        self.duplex: bool | None = None  # until the ear has measured the echo
        self._switched_on = False
        self._events = asyncgui.Event()
        self._config = replace(config, enabled=False)  # until the settings are applied
        self._tap_to_talk = False
        self._unclear_prompts = 0
        self._listening = self._speaking = self._kept_open = False
        self.state: EarState = "loading"
        self.trouble = ""  # the ear's latest
        self._wanted: Expected | None = None  # by the flow
        self._asked: Expected | None = None  # of the ear
        self._timing: Timing = "now"
        self._hearing_out = False  # what was begun during a telling
        self._hearing_out_task = asyncgui.dummy_task
        self.chant = Chant(clock)

    @property
    def enabled(self) -> bool:
        return self._config.enabled

    @property
    def working(self) -> bool:
        """True already while it loads, which takes less time than the first sentence."""
        return self.enabled and self.state != "unavailable"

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

    @property
    def hears_over_narrator(self) -> bool:
        return bool(self.duplex) and self._config.duplex and self.can_hear

    def apply(self, settings: Settings) -> None:
        config = replace(
            self._config,
            enabled=settings.microphone and not self.forbidden,
            language=self._languages[settings.language],
            engine=settings.engine,
            vosk_model=Path(settings.vosk_model) if settings.vosk_model else None,
            device=settings.microphone_device,
            duplex=settings.listen_over_narrator,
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
                self.trouble = message
                self._stage.notice(message)
            case StateChanged(state):
                self.state = state
                self._update_ear()
                self._show()
            case Duplex(on):
                self.duplex = on
                self._update_ear()
            case Unclear() if self._hearing_out:
                return
            case Heard() if not self._is_news(event):
                return
            case Listening(on) if on != self._listening:
                self._listening = on
                self._set_speaking(False)
                self.chant.note_ear(on)
                self._log.write("listening", on=on)
                self._show()
            case Speaking(on):
                self._set_speaking(on and self._listening)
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

    @contextmanager
    def open(self, expected: Expected, timing: Timing = "now") -> Iterator[None]:
        """Unless it is for "now", call `narrator_has_finished` within."""
        self._wanted, self._timing = expected, timing
        self._update_ear()
        try:
            yield
        finally:
            self._wanted = None
            self._update_ear()

    async def narrator_has_finished(self) -> None:
        self._stage.set_mood("listening")
        if not (self._timing == "over" and self.hears_over_narrator):
            await self._clock.sleep(ECHO_SECONDS)
        self._timing = "now"
        self._update_ear()

    async def hear_during_telling(self, expected: Expected) -> str:
        """One of its words, for as long as the ear can hear over the narrator.

        Whoever is speaking when the telling ends is heard out with only these words on offer. So a "draw"
        that was begun during one child's move never plays the next child's turn.

        The likely words of a chant are listened for too, though never returned. A child who chants all
        through the telling is then still known to be chanting when the next prompt opens.
        """
        chant = self.chant.likely_words - expected.words
        expected = replace(expected, words=expected.words | chant, chant=chant)
        with self.open(expected, "over"):
            try:
                while True:
                    word = (await self.next_of(Heard)).words[-1]
                    if word in expected.words and self.hears_over_narrator:
                        return word
            finally:
                if self._asked == expected:
                    self._hearing_out_task.cancel()
                    self._hearing_out, self._hearing_out_task = True, asyncgui.start(self._hear_out())

    def keep_open(self) -> None:
        """Past the end of `open`, until `let_close`."""
        self._kept_open = True
        self._stage.set_mood("hushed")

    def let_close(self) -> None:
        self._kept_open = False
        self._update_ear()

    def hush(self) -> None:
        self.ear.hush()
        self.receive(Listening(False))

    async def hear(self, quiet: float | None) -> Said | None:
        """The next thing said. None after that long with nobody speaking, or at the end of the overtime."""
        said = cast(Awaitable[Said], self.next_of(Heard, Unclear, Sample))
        if quiet is None:
            return await said
        return await first(said, self.lull(quiet), self._clock.sleep(quiet + OVERTIME_SECONDS))

    async def lull(self, seconds: float) -> None:
        """Until nobody has spoken for that long."""
        until = self._until
        while await until(speaking=False) and await first(until(speaking=True), self._clock.sleep(seconds)):
            pass

    async def _until(self, speaking: bool) -> bool | None:
        while self._speaking != speaking:
            await self.next_event()
        return True

    @property
    def _narrating(self) -> bool:
        """Also while the narrator only gives way to a voice."""
        return self._timing == "over"

    def _set_speaking(self, on: bool) -> None:
        self._speaking = on
        self.chant.note_voice(on, self._narrating)

    def _is_news(self, heard: Heard) -> bool:
        """Not if it was on its way as the ear closed, nor if it is a chant. A count has repeats."""
        if self._asked is None:
            return False
        word = heard.words[-1]
        if word in self._asked.chant:
            self.chant.overhear(word)
            return False
        if self._asked.count and are_numbers(heard.words):
            return True
        return not self.chant.takes(word, self._narrating or heard.over_narrator)

    async def _hear_out(self) -> None:
        await self._clock.sleep(0)  # another telling may follow at once, and then the ear never closes
        await first(self._until(speaking=False), self._clock.sleep(LONGEST_PHRASE_SECONDS))
        self._hearing_out = False
        self._update_ear()

    def _update_ear(self) -> None:
        """Ask of the ear what is wanted, if it can be had now. Asking anew would cut a word in two."""
        over = self.hears_over_narrator
        wanted = self._wanted if self._timing == "now" or (self._timing == "over" and over) else None
        if self._kept_open or (self._hearing_out and over) or wanted == self._asked:
            return
        self._asked, self._hearing_out = wanted, False
        self._set_speaking(False)
        if wanted is None:
            self.hush()
        elif wanted.sample:
            self.ear.sample(wanted.sample)
        else:
            self.ear.listen(wanted)

    def _show(self, level: float = 0.0) -> None:
        look: EarLook = "closed"
        if self._listening:
            look = "open"
        elif not self.working:
            look = "off"
        elif self.needs_tap:
            look = "tap"
        self._stage.show_ear(look, level)
