"""The flow on fake ports: the real host, narrator, lines and store, with no window, sound or waiting."""

import heapq
import itertools
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path
from typing import ClassVar

import asyncgui
import pytest

from kidsplay.core.ear import EarConfig
from kidsplay.flow.app import App
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.ports import Device
from kidsplay.flow.preferences import Preferences
from kidsplay.flow.session import Ports, Session
from kidsplay.platforms.folders import Folders
from kidsplay.resources import languages, load_language
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.narrator import Narrator, Voice
from kidsplay.speaking.pack import LanguagePack
from kidsplay.storage import SqlStore
from kidsplay.storage.database import Database
from tests.fake_stage import FakeStage
from tools.harness.stand_ins import FakeEar, FakeSystemVoice

ENGLISH = load_language()
DESKTOP = Device(Folders, is_full_screen=lambda: False)
pack = cache(lambda code="en": LanguagePack(languages()[code].folder))
clips = cache(lambda code="en": load_clips(pack(code).folder))
every_language = pytest.mark.parametrize("language", languages())


def ear_config(models_dir=Path(), **fields):
    return EarConfig(language=ENGLISH, models_dir=models_dir, **fields)


class FakeClock:
    def __init__(self):
        self.time, self.day = 0.0, 739_000
        self.slept = 0.0  # seconds that only the wall clock has seen
        self._timers, self._order = [], itertools.count()

    def now(self):
        return self.time

    def today(self):
        return self.day

    def timestamp(self):
        return (self.day - date(1970, 1, 1).toordinal()) * 24 * 3600 + self.time + self.slept

    async def sleep(self, seconds):
        event = asyncgui.Event()
        heapq.heappush(self._timers, (self.time + seconds, next(self._order), event))
        await event.wait()

    def run_until(self, condition, seconds):
        """Whether the condition came true within that time."""
        end = self.time + seconds
        while not condition():
            if not self._timers or self._timers[0][0] > end:
                self.time = end
                return False
            self.time, _, event = heapq.heappop(self._timers)
            event.fire()
        return True


class FakeSpeaker:
    def __init__(self):
        self.played, self.sounding = [], 0
        self.behind = False

    @contextmanager
    def playing(self, file):
        self.played.append(file)
        self.sounding += 1
        try:
            yield lambda: self.behind
        finally:
            self.sounding -= 1


class Room:
    """A whole app to play with. `open()` runs all of it; `start(coroutine)` runs one part."""

    _running: ClassVar[list["Room"]] = []

    def __init__(
        self,
        store=None,
        seed=1,
        kiosk=False,
        data_dir=Path("unused"),
        rule_for_all=False,
        device=DESKTOP,
        installed=None,
        duplex=False,
        **overrides,
    ):
        self.clock, self.ear, self.speaker = FakeClock(), FakeEar(), FakeSpeaker()
        self.stage, self.system_voice = FakeStage(self.clock), FakeSystemVoice()
        self.events, self.errors = [], []
        self.store = store or SqlStore(Database(on_trouble=self.stage.notice))
        listener = Listener(
            self.ear, self.stage, self.clock, self, ear_config(data_dir / "models"), languages()
        )
        self.ear.report, self.ear.narrator_sounds = listener.receive, lambda: self.speaker.sounding > 0
        narrator = Narrator(
            lambda code: Voice(pack(code), clips(code), self.system_voice),
            self.speaker,
            self.clock.sleep,
            self._said,
        )
        self.session = Session(
            Ports(self.stage, narrator, listener, self.clock, self),
            self.store,
            Preferences(self.store, overrides, rule_for_all),
            seed,
            data_dir,
            kiosk,
            device,
            installed or languages(),
        )
        self.host = self.session.host
        self.app = App(self.session, self._failed)
        self.errors_expected = False
        self.task, self._prompt = None, None
        listener.switch_on()
        if duplex:
            self.ear.measure_echo(True)

    def write(self, event, **fields):
        self.events.append({"event": event, "t": self.clock.time, **fields})
        if event == "prompt":
            self._prompt = self.events[-1]
            # Most tests tap before the ear has opened.
            self.ear.require_phrases(frozenset().union(*(choice.words for choice in self.stage.choices)))

    def open(self, opening=None):
        return self.start(self.app.run(opening))

    def start(self, coroutine):
        self.task = asyncgui.start(coroutine)
        self._running.append(self)
        return self

    def close(self):
        self.task.cancel()

    @classmethod
    def close_all(cls):
        """A coroutine left to the garbage collector would be torn down in no useful order."""
        while cls._running:
            cls._running.pop().close()

    def wait(self, seconds):
        self.clock.run_until(lambda: False, seconds)

    def prompt(self):
        """Waits for a prompt and returns its event, or None if the coroutine ends first."""
        assert self.clock.run_until(lambda: self.host.prompting or self.task.finished, 300), "a dead end"
        return None if self.task.finished else self._prompt

    @property
    def screen(self):
        return self.prompt()["screen"]

    @property
    def commands(self):
        self.prompt()
        return [choice.command for choice in self.stage.choices]

    def listen(self):
        """Let the narrator finish, as a patient child does."""
        self.prompt()
        assert self.clock.run_until(lambda: self.stage.mood != "speaking", 120)

    def tap(self, *commands):
        for command in commands:
            assert command in self.commands, f"{command} is not among {self.commands} on {self.screen}"
            self.host.press(command, "touch")

    def say(self, *words, pause=0.5):
        """Speak once the ear is open, a word at a time, and wait for as long as the app waits for more."""
        assert self.clock.run_until(lambda: self.ear.words is not None, 120), "the ear never opened"
        self.ear.end_word(words[0])
        for word in words[1:]:
            self.wait(pause)
            self.ear.begin_word()
            self.wait(0.4)
            self.ear.end_word(word)
        prompt = self._prompt
        if self.host._ahead.child_is_speaking and self.host.prompting:
            self.clock.run_until(lambda: not self.host.prompting or self._prompt is not prompt, 2.2)

    def interject(self, word, seconds=0.5):
        """Speak now, whoever else is speaking."""
        self.ear.begin_word()
        self.wait(seconds)
        self.ear.end_word(word)

    def of(self, event):
        return [each for each in self.events if each["event"] == event]

    @property
    def said(self):
        return [each["text"] for each in self.of("say")]

    def transcript(self):
        lines = []
        for event in self.events:
            if event["event"] == "say":
                lines.append(f"  {event['text']}")
            elif event["event"] == "command":
                lines.append(f"> {event['command']}")
        return "\n".join(lines) + "\n"

    def _said(self, text):
        self.write("say", text=text)
        self.stage.caption(text)

    def _failed(self, error):
        self.errors.append(error)
        if not self.errors_expected:
            raise error
