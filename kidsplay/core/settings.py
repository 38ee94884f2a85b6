"""Everything that a parent or a settings file can set, each declared once.

A field's annotation gives the values that it may take, which the store and the settings file both check. With
`shown`, it also has a row on a page of the parents' corner. deploy/settings.toml explains each to installers.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from kidsplay.core.ear import Engine
from kidsplay.core.seats import Rule

T = TypeVar("T")

Page = Literal["play", "sound", "microphone", "access"]
Volume = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=-100, le=100)]


@dataclass(frozen=True)
class Shown:
    page: Page
    label: str
    note: str
    buttons: Mapping[Any, str] | None  # each value with its text; None makes a switch
    audible: bool  # a change is answered with a sample of the voice


def shown(
    default: T,
    page: Page,
    label: str,
    note: str = "",
    buttons: Mapping[Any, str] | None = None,
    audible: bool = False,
) -> T:
    return field(default=default, metadata={Shown: Shown(page, label, note, buttons, audible)})


_VOLUMES = {0.0: "Off", 0.25: "Soft", 0.5: "Mid", 0.8: "Loud", 1.0: "Full"}


@dataclass(frozen=True)
class Settings:
    rule: Rule = Rule.CLASSIC  # for every child who has no rule of their own
    teach: bool = shown(
        False,
        "play",
        "Coach for every child",
        "Teaches colors and counting during games, one question a turn.",
    )

    voice: Literal["narrator", "system"] = shown(
        "narrator",
        "sound",
        "Voice",
        "The system voice is this device's own, and can sound robotic.",
        {"narrator": "Narrator", "system": "System voice"},
        audible=True,
    )
    pace: Literal["relaxed", "normal", "brisk"] = shown(
        "normal",
        "sound",
        "Pace",
        "The pauses between sentences.",
        {"relaxed": "Relaxed", "normal": "Normal", "brisk": "Brisk"},
        audible=True,
    )
    voice_volume: Volume = shown(1.0, "sound", "Voice volume", buttons=_VOLUMES, audible=True)
    effects_volume: Volume = shown(0.8, "sound", "Sound effects", buttons=_VOLUMES)
    music_volume: Volume = shown(0.5, "sound", "Music", buttons=_VOLUMES)
    captions: bool = shown(True, "access", "Captions", "Shows what the narrator says.")

    microphone: bool = shown(
        True, "microphone", "Microphone", "Children can answer aloud. No sound is ever stored or sent."
    )
    microphone_device: str | None = None
    tap_to_talk: bool = shown(
        False, "microphone", "Tap to talk", "Listens only after the ear is tapped. Good for a noisy room."
    )
    engine: Engine = shown(
        "builtin",
        "microphone",
        "Recognizer",
        "Vosk needs “kidsplay models install” first.",
        {"builtin": "Built in", "vosk": "Vosk"},
    )
    vosk_model: str | None = None

    color_blind: bool = shown(
        False, "access", "Color-blind help", "Keeps each color's shape mark, even when color is the question."
    )
    reduced_motion: bool = shown(
        False, "access", "Reduced motion", "Things appear in place instead of flying and bouncing."
    )
    one_switch: bool = shown(
        False, "access", "One switch", "A frame steps from button to button, and Space or Enter presses it."
    )

    play_minutes: Annotated[int, Meta(ge=0, le=24 * 60)] = shown(
        0,
        "play",
        "Play-time limit",
        "In minutes. The game may finish; then the app rests until you pass the gate.",
        {0: "None", **{minutes: str(minutes) for minutes in (10, 15, 20, 30, 45, 60)}},
    )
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


def shown_on(page: Page) -> dict[str, Shown]:
    """By the setting's name."""
    rows = {each.name: each.metadata.get(Shown) for each in fields(Settings)}
    return {name: row for name, row in rows.items() if row and row.page == page}
