"""Says every line, a character's too: chooses a wording, then plays its sentences one after another."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import asyncgui

from kidsplay.core.lines import Line, line
from kidsplay.core.settings import Settings
from kidsplay.speaking.clips import Clip
from kidsplay.speaking.pack import LanguagePack, Sentence
from kidsplay.speaking.rotation import Rotation

# A slower voice gains stray vowels, so the pace is set by the pauses between sentences.
PAUSE_SECONDS = {"relaxed": 0.55, "normal": 0.2, "brisk": 0.08}
SYSTEM_VOICE_WAIT_SECONDS = 1.5
LATE_ENDING_SECONDS = 0.6
LAST_WORD_SECONDS = 0.4  # so near its end, a sentence is finished rather than said anew
POLL_SECONDS = 0.05
READING_SECONDS_A_WORD = 0.35


class ClipOutput(Protocol):
    def playing(self, file: Path) -> AbstractContextManager[Callable[[], bool]]:
        """Play a sound for as long as the context lasts. It yields a test of whether it still plays."""


class BackgroundVoice(Protocol):
    """The system voice. It renders in the background, and no method waits for it."""

    def request(self, text: str) -> None: ...
    def clip(self, text: str) -> Clip | None: ...
    def pending(self, text: str) -> bool: ...
    def forget(self) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Voice:
    """All that it takes to speak one language."""

    pack: LanguagePack
    clips: Mapping[str, Clip]
    system: BackgroundVoice


class Narrator:
    def __init__(
        self,
        load_voice: Callable[[str], Voice],
        speaker: ClipOutput,
        sleep: Callable[[float], Awaitable[None]],
        on_line: Callable[[str], None],
    ) -> None:
        self._load_voice = load_voice
        self._voices: dict[str, Voice] = {}
        self._speaker, self._sleep, self._on_line = speaker, sleep, on_line
        self._settings = Settings()
        self._rotation = Rotation()
        self.places = self._rotation.places
        self._paused = False
        self._pausing, self._resuming = asyncgui.Event(), asyncgui.Event()

    def apply(self, settings: Settings) -> None:
        self._settings = settings

    def pause(self) -> None:
        self._paused = True
        self._pausing.fire()

    def resume(self) -> None:
        self._paused = False
        self._resuming.fire()

    def speak_in_full(self, on: bool) -> None:
        self._rotation.in_full = on

    def take_back(self) -> None:
        self._rotation.take_back()

    def start_over(self) -> None:
        self._rotation.start_over()

    def one_game(self, familiar: bool) -> AbstractContextManager[None]:
        return self._rotation.one_game(familiar)

    def label(self, keys: Sequence[str]) -> Line:
        named = (
            line("ring.button", button=key)
            for key in keys
            if key in self._voice().pack.vocabularies["button"]
        )
        return next(named, line("ring.some_button"))

    def knows_name(self, name: str) -> bool:
        return self._voice().pack.recorded_as(name) is not None

    def forget_names(self) -> None:
        """The languages share one folder, so this reaches those that are not loaded too."""
        for voice in self._voices.values() or [self._voice()]:
            voice.system.forget()

    async def say(self, lines: Sequence[Line], can_hear: bool = True, may_pause: bool = False) -> None:
        self._rotation.settle()
        voices = [self._voice(line.language) for line in lines]
        worded = [
            (voice, voice.pack.sentences(line, self._wording(voice.pack, line, can_hear)))
            for voice, line in zip(voices, lines, strict=True)
        ]
        for voice, sentences in worded:
            for sentence in sentences:
                if self._needs_system_voice(voice, sentence):
                    voice.system.request(sentence.spoken)
        begun = False
        for voice, sentences in worded:
            for index, sentence in enumerate(sentences):
                if begun:
                    await self._sleep(PAUSE_SECONDS[self._settings.pace])
                clip = await self._clip(voice, sentence)
                held_up = await self._wait_if_paused()
                if index == 0:
                    self._on_line(" ".join(each.text for each in sentences))
                if not await self._play(sentence, clip, may_pause and not held_up):
                    await self._wait_if_paused()
                    await self._play(sentence, clip, may_pause=False)
                begun = True
        self._rotation.settle()

    def _voice(self, language: str | None = None) -> Voice:
        code = language or self._settings.language
        if code not in self._voices:
            self._voices[code] = self._load_voice(code)
        return self._voices[code]

    def _wording(self, pack: LanguagePack, line: Line, can_hear: bool) -> str:
        ways = pack.lines[line.id]
        if ways.touch and not can_hear:
            return ways.touch
        return self._rotation.next(f"{pack.folder.name}/{line.id}", ways)

    def _needs_system_voice(self, voice: Voice, sentence: Sentence) -> bool:
        return self._settings.voice == "system" or sentence.clip_key not in voice.clips

    async def _clip(self, voice: Voice, sentence: Sentence) -> Clip | None:
        recorded = voice.clips.get(sentence.clip_key)
        if not self._needs_system_voice(voice, sentence):
            return recorded
        await self._wait_while(lambda: voice.system.pending(sentence.spoken), SYSTEM_VOICE_WAIT_SECONDS)
        return voice.system.clip(sentence.spoken) or recorded

    async def _wait_if_paused(self) -> bool:
        if paused := self._paused:
            await self._resuming.wait()
        return paused

    async def _play(self, sentence: Sentence, clip: Clip | None, may_pause: bool) -> bool:
        """Whether it was said to its end."""
        if clip is None:
            await self._sleep(READING_SECONDS_A_WORD * (1 + len(sentence.text.split())))
            return True
        if not may_pause or clip.seconds <= LAST_WORD_SECONDS:
            await self._sound(clip)
            return True
        sounding, _ = await asyncgui.wait_any(self._sound(clip), self._until_cut_off(clip))
        return bool(sounding.finished)

    async def _until_cut_off(self, clip: Clip) -> None:
        pausing, _ = await asyncgui.wait_any(
            self._pausing.wait(), self._sleep(clip.seconds - LAST_WORD_SECONDS)
        )
        if not pausing.finished:
            await asyncgui.sleep_forever()

    async def _sound(self, clip: Clip) -> None:
        # The speaker's own end event is not dependable, and never comes without a device.
        with self._speaker.playing(clip.file) as unfinished:
            await self._sleep(clip.seconds)
            # A busy device plays late, and the ear must not open on the last word.
            await self._wait_while(unfinished, LATE_ENDING_SECONDS)

    async def _wait_while(self, condition: Callable[[], bool], most_seconds: float) -> None:
        for _ in range(round(most_seconds / POLL_SECONDS)):
            if not condition():
                break
            await self._sleep(POLL_SECONDS)
