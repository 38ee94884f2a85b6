"""Everything that a parent or a settings file can set."""

from dataclasses import dataclass
from typing import Literal

from kidsplay.core.seats import Rule


@dataclass(frozen=True)
class Settings:
    rule: Rule = Rule.CLASSIC  # for every child who has no rule of their own
    teach: bool = False  # the coach, for every child

    voice: Literal["narrator", "system"] = "narrator"
    voice_volume: float = 1.0
    effects_volume: float = 0.8
    music_volume: float = 0.5  # 0 switches the music off
    pace: Literal["relaxed", "normal", "brisk"] = "normal"
    captions: bool = True

    microphone: bool = True
    microphone_device: str | None = None
    tap_to_talk: bool = False
    engine: Literal["builtin", "vosk"] = "builtin"
    vosk_model: str | None = None

    color_blind: bool = False  # shape marks even where the color is the question
    reduced_motion: bool = False
    one_switch: bool = False

    play_minutes: int = 0  # 0 is no limit
    pin_hash: str | None = None

    games: tuple[str, ...] | None = None  # those on offer; None is all
    lessons: tuple[str, ...] | None = None
    idle_seconds: int = 90  # before a kiosk says goodbye
    rotation: Literal[0, 90, 180, 270] = 0
    touch_matrix: tuple[float, float, float, float, float, float] = (1, 0, 0, 0, 1, 0)  # as libinput's
