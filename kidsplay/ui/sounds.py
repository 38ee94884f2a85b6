"""The loudspeaker: narration, effects and music, through Kivy's SDL2 mixer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kivy.clock import Clock

from kidsplay.core.settings import Settings
from kidsplay.flow.ports import Mood
from kidsplay.resources import ASSETS

MUSIC_LEVELS: dict[Mood, float] = {"speaking": 0.4, "waiting": 1.0, "listening": 0.0, "resting": 0.0}
EFFECTS_AT_ONCE = 4  # of the mixer's eight channels, so that the narrator always finds one
NO_SPEAKER = (
    "No speaker was found, so the game shows captions and plays on silently. "
    "Connect a speaker or headphones and start kidsplay again; `kidsplay doctor` can check."
)


def open_mixer() -> None:
    """Call this before the window opens.

    The window installs an SDL event filter that takes the GIL. Opening PulseAudio afterwards deadlocks: its
    thread reports each speaker through that filter, while this one holds the GIL and waits for it.
    """
    _load(ASSETS / "sounds" / "tap.ogg").unload()


class Sounds:
    def __init__(self, on_trouble: Callable[[str], None]) -> None:
        self._on_trouble = on_trouble
        self._settings = Settings()
        self._effects: dict[str, Any] = {}
        self._music: Any = None
        self._mood: Mood = "resting"
        self.working: bool | None = None  # unknown until the first sound

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.set_mood(self._mood)

    def effect(self, name: str) -> None:
        if not self._is_working() or not self._settings.effects_volume:
            return
        if name not in self._effects:
            self._effects[name] = _load(ASSETS / "sounds" / f"{name}.ogg")
        # Put last, so that the order of the effects is that of their use.
        sound = self._effects[name] = self._effects.pop(name)
        for older in list(self._effects.values())[:-EFFECTS_AT_ONCE]:
            older.stop()
        sound.volume = self._settings.effects_volume
        sound.play()

    @contextmanager
    def playing(self, file: Path) -> Iterator[None]:
        if not self._is_working():
            yield
            return
        sound = _load(file)
        sound.volume = self._settings.voice_volume
        sound.play()
        try:
            yield
        except BaseException:
            sound.stop()
            raise
        finally:
            # A moment later, so that a mixer that runs behind still gets the last syllable.
            Clock.schedule_once(lambda _: sound.unload(), 0.3)

    def set_mood(self, mood: Mood) -> None:
        self._mood = mood
        volume = self._settings.music_volume * MUSIC_LEVELS[mood]
        if self._music is None:
            if not volume or not self._is_working():
                return
            self._music = _load(ASSETS / "sounds" / "music.ogg", streamed=True)
            self._music.loop = True
        self._music.volume = volume
        if mood == "resting" or not self._settings.music_volume:
            self._music.stop()
        elif self._music.state != "play":
            self._music.play()

    def _is_working(self) -> bool:
        if self.working is None:
            self._effects["tap"] = _load(ASSETS / "sounds" / "tap.ogg")
            # Without a device the mixer raises nothing, and every sound is empty.
            self.working = bool(self._effects["tap"].length)
            if not self.working:
                self._on_trouble(NO_SPEAKER)
        return self.working


def _load(file: Path, streamed: bool = False) -> Any:
    from kivy.core.audio.audio_sdl2 import MusicSDL2, SoundSDL2

    return (MusicSDL2 if streamed else SoundSDL2)(source=str(file))
