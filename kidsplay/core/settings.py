"""Everything that a parent or a settings file can set."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from kidsplay.core.seats import Rule

Volume = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=-100, le=100)]


@dataclass(frozen=True)
class Settings:
    """The annotations give the values that each may take."""

    rule: Rule = Rule.CLASSIC  # for every child who has no rule of their own
    teach: bool = False  # the coach, for every child

    voice: Literal["narrator", "system"] = "narrator"
    voice_volume: Volume = 1.0
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.5  # 0 switches the music off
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

    play_minutes: Annotated[int, Meta(ge=0, le=24 * 60)] = 0  # 0 is no limit
    pin_hash: str | None = None

    games: tuple[str, ...] | None = None  # those on offer; None is all
    lessons: tuple[str, ...] | None = None
    idle_seconds: Annotated[int, Meta(ge=1, le=24 * 3600)] = 90  # before a kiosk says goodbye
    rotation: Literal[0, 90, 180, 270] = 0
    touch_matrix: tuple[Factor, Factor, Factor, Factor, Factor, Factor] = (1, 0, 0, 0, 1, 0)  # as libinput's

    def __post_init__(self) -> None:
        a, b, _, d, e, _ = self.touch_matrix
        if abs(a * e - b * d) < 0.01:
            raise ValueError("would put most of the screen out of reach. [1, 0, 0, 0, 1, 0] changes nothing.")
