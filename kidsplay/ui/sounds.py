"""Narration, effects and music, each at its volume. With no speaker, all of it is passed over."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from kidsplay.core.settings import Settings
from kidsplay.flow.ports import Mood
from kidsplay.resources import ASSETS
from kidsplay.ui.sdl.output import VOICE_CHANNELS
from kidsplay.ui.speaker import Speaker

MUSIC_LEVELS: dict[Mood, float] = {
    "speaking": 0.4,
    "waiting": 1.0,
    "listening": 0.0,
    "hushed": 0.0,
    "resting": 0.0,
}
EFFECT_CHANNELS = (2, 3, 4, 5)


class Sounds:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self.output = speaker, speaker.output
        self._settings = Settings()
        self._mood: Mood = "resting"
        self._voice_channels, self._effect_channels = cycle(VOICE_CHANNELS), cycle(EFFECT_CHANNELS)
        self._loaded_clips: deque[Path] = deque()

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.set_mood(self._mood)

    def effect(self, name: str) -> None:
        if (mixer := self._speaker.mixer) and (volume := self._settings.effects_volume):
            mixer.play(next(self._effect_channels), ASSETS / "sounds" / f"{name}.ogg", volume)

    @contextmanager
    def playing(self, file: Path) -> Iterator[Callable[[], bool]]:
        channel = next(self._voice_channels)
        if mixer := self._speaker.mixer:
            if len(self._loaded_clips) == len(VOICE_CHANNELS):
                mixer.unload(self._loaded_clips.popleft())
            self._loaded_clips.append(file)
            mixer.play(channel, file, self._settings.voice_volume)
        try:
            yield lambda: (open_mixer := self._speaker.mixer) is not None and open_mixer.is_playing(channel)
        except BaseException:
            if mixer := self._speaker.mixer:
                mixer.stop(channel)
            raise

    def set_mood(self, mood: Mood) -> None:
        self._mood = mood
        if mixer := self._speaker.mixer:
            if mood == "resting" or not self._settings.music_volume:
                mixer.stop_music()
            else:
                volume = self._settings.music_volume * MUSIC_LEVELS[mood]
                mixer.loop_music(ASSETS / "sounds" / "music.ogg", volume)
