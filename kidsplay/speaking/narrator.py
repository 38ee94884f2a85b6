"""The one voice of the app: chooses a wording, then plays its sentences one after another."""

import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import chain
from pathlib import Path
from typing import Protocol

from kidsplay.core.lines import Line
from kidsplay.core.settings import Settings
from kidsplay.speaking.clips import Clip
from kidsplay.speaking.pack import LanguagePack, Sentence

# A slower voice gains stray vowels, so the pace is set by the pauses between sentences.
PAUSE_SECONDS = {"relaxed": 0.55, "normal": 0.2, "brisk": 0.08}
SYSTEM_VOICE_WAIT_SECONDS = 1.5
LATEST_SECONDS = 0.6
POLL_SECONDS = 0.05
READING_SECONDS_A_WORD = 0.35


class ClipOutput(Protocol):
    def playing(self, file: Path) -> AbstractContextManager[Callable[[], bool]]:
        """Play a sound for as long as the context lasts. It gives a way to ask whether some is left."""


class SecondVoice(Protocol):
    """The system voice. It renders in the background, and no method waits for it."""

    def request(self, text: str) -> None: ...
    def clip(self, text: str) -> Clip | None: ...
    def pending(self, text: str) -> bool: ...
    def forget(self) -> None: ...
    def close(self) -> None: ...


class Narrator:
    def __init__(
        self,
        pack: LanguagePack,
        clips: Mapping[str, Clip],
        system_voice: SecondVoice,
        speaker: ClipOutput,
        sleep: Callable[[float], Awaitable[None]],
        on_line: Callable[[str], None],
        seed: int | None = None,
    ) -> None:
        self._pack, self._clips, self._system_voice = pack, clips, system_voice
        self._speaker, self._sleep, self._on_line = speaker, sleep, on_line
        self._random = random.Random(seed)
        self._settings = Settings()
        self._last_wording: dict[str, str] = {}

    def apply(self, settings: Settings) -> None:
        self._settings = settings

    def start_over(self) -> None:
        self._last_wording.clear()

    def knows_name(self, name: str) -> bool:
        return self._pack.recorded_as(name) is not None

    def forget_names(self) -> None:
        self._system_voice.forget()

    async def say(self, lines: Sequence[Line], can_hear: bool = True) -> str:
        worded = [self._pack.sentences(line, self._wording(line, can_hear)) for line in lines]
        for sentence in filter(self._needs_system_voice, chain(*worded)):
            self._system_voice.request(sentence.spoken)
        said = ""
        for sentences in worded:
            for index, sentence in enumerate(sentences):
                if said:
                    await self._sleep(PAUSE_SECONDS[self._settings.pace])
                clip = await self._clip(sentence)
                if index == 0:
                    self._on_line(" ".join(each.text for each in sentences))
                await self._play(sentence, clip)
                said = sentence.spoken
        return said

    def _wording(self, line: Line, can_hear: bool) -> str:
        ways = self._pack.lines[line.id]
        if ways.touch and not can_hear:
            return ways.touch
        last = self._last_wording.get(line.id)
        if last is None:
            wording = ways.first or ways.say[0]
        else:
            wording = self._random.choice([each for each in ways.say if each != last] or ways.say)
        self._last_wording[line.id] = wording
        return wording

    def _needs_system_voice(self, sentence: Sentence) -> bool:
        return self._settings.voice == "system" or sentence.spoken not in self._clips

    async def _clip(self, sentence: Sentence) -> Clip | None:
        recorded = self._clips.get(sentence.spoken)
        if not self._needs_system_voice(sentence):
            return recorded
        for _ in range(round(SYSTEM_VOICE_WAIT_SECONDS / POLL_SECONDS)):
            if not self._system_voice.pending(sentence.spoken):
                break
            await self._sleep(POLL_SECONDS)
        return self._system_voice.clip(sentence.spoken) or recorded

    async def _play(self, sentence: Sentence, clip: Clip | None) -> None:
        if clip is None:
            await self._sleep(READING_SECONDS_A_WORD * (1 + len(sentence.text.split())))
            return
        # The speaker's own end event is not dependable, and never comes without a device.
        with self._speaker.playing(clip.file) as unfinished:
            await self._sleep(clip.seconds)
            # A busy device plays late, and the ear must not open on the last word.
            for _ in range(round(LATEST_SECONDS / POLL_SECONDS)):
                if not unfinished():
                    break
                await self._sleep(POLL_SECONDS)
