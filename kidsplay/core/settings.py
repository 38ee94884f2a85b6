"""Everything that a parent or a settings file can set, each declared once.

A field's annotation gives the values that it may take, which the store and the settings file both check. With
`shown`, it also has a row on a page of the parents' corner. deploy/settings.toml explains each to installers.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from kidsplay.core.ear import Engine
from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.core.seats import Rule
from kidsplay.core.text import N_

T = TypeVar("T")

Page = Literal["corner", "play", "sound", "microphone", "access"]
Volume = Annotated[float, Meta(ge=0, le=1)]
ScanSeconds = Annotated[float, Meta(ge=0.5, le=30)]
PlayMinutes = Annotated[int, Meta(ge=0, le=24 * 60)]
Factor = Annotated[float, Meta(ge=-100, le=100)]


@dataclass(frozen=True)
class Shown:
    page: Page
    label: str
    note: str
    buttons: Mapping[Any, str] | None  # each value with its text; None makes a switch
    audible: bool  # a change is answered with a sample of the voice
    needs_terminal: bool


def shown(
    default: T,
    page: Page,
    label: str,
    note: str = "",
    buttons: Mapping[Any, str] | None = None,
    audible: bool = False,
    needs_terminal: bool = False,
) -> T:
    return field(
        default=default, metadata={Shown: Shown(page, label, note, buttons, audible, needs_terminal)}
    )


_VOLUMES = {0.0: N_("Off"), 0.25: N_("Soft"), 0.5: N_("Mid"), 0.8: N_("Loud"), 1.0: N_("Full")}


@dataclass(frozen=True)
class Settings:
    rule: Rule = Rule.CLASSIC  # for every child who has no rule of their own
    language: str = FIRST_LANGUAGE
    hands_on: bool = shown(
        True,
        "play",
        N_("Children move their own pieces"),
        N_("Off, they watch them move. Each group can switch on a game's start screen."),
    )
    teach: bool = shown(
        False,
        "play",
        N_("Coach for every child"),
        N_("Teaches colors and counting during games, one question a turn."),
    )

    voice: Literal["narrator", "system"] = shown(
        "narrator",
        "sound",
        N_("Voice"),
        N_("The system voice is this device's own, and can sound robotic."),
        {"narrator": N_("Narrator"), "system": N_("System voice")},
        audible=True,
    )
    pace: Literal["relaxed", "normal", "brisk"] = shown(
        "normal",
        "sound",
        N_("Pace"),
        N_("The pauses between sentences."),
        {"relaxed": N_("Relaxed"), "normal": N_("Normal"), "brisk": N_("Brisk")},
        audible=True,
    )
    voice_volume: Volume = shown(1.0, "sound", N_("Voice volume"), buttons=_VOLUMES, audible=True)
    effects_volume: Volume = shown(0.8, "sound", N_("Sound effects"), buttons=_VOLUMES)
    music_volume: Volume = shown(0.5, "sound", N_("Music"), buttons=_VOLUMES)
    captions: bool = shown(True, "access", N_("Captions"), N_("Shows what the narrator says."))

    microphone: bool = shown(
        True,
        "microphone",
        N_("Microphone"),
        N_("Children can answer aloud. No sound is ever stored or sent."),
    )
    microphone_device: str | None = None
    tap_to_talk: bool = shown(
        False,
        "microphone",
        N_("Tap to talk"),
        N_("Listens only after the ear is tapped. Good for a noisy room."),
    )
    engine: Engine = shown(
        "builtin",
        "microphone",
        N_("Recognizer"),
        N_("Vosk needs “kidsplay models install” first."),
        {"builtin": N_("Built in"), "vosk": N_("Vosk")},
        needs_terminal=True,
    )
    vosk_model: str | None = None
    listen_over_narrator: bool = shown(
        True,
        "microphone",
        N_("Listen over the narrator"),
        N_("Children can interrupt, if this device hears well enough over its own sound."),
    )

    color_blind: bool = shown(
        False,
        "access",
        N_("Color-blind help"),
        N_("Keeps each color's shape mark, even when color is the question."),
    )
    reduced_motion: bool = shown(
        False, "access", N_("Reduced motion"), N_("Things appear in place instead of flying and bouncing.")
    )
    picture_prompts: bool = shown(
        False,
        "access",
        N_("Picture prompts"),
        N_("Shows and points at whatever is asked, for a child who cannot hear it."),
    )
    one_switch: bool = shown(
        False,
        "access",
        N_("One switch"),
        N_("A ring steps from button to button, and Space or Enter presses it."),
    )
    scan_seconds: ScanSeconds = shown(
        2.0,
        "access",
        N_("Seconds on each button"),
        buttons={1.0: "1", 2.0: "2", 3.0: "3", 5.0: "5"},
    )
    scan_aloud: bool = shown(
        False, "access", N_("Say where the ring is"), N_("The microphone rests meanwhile.")
    )

    full_screen: bool | None = shown(None, "corner", N_("Full screen"))  # None: if there is a touchscreen

    play_minutes: PlayMinutes = shown(
        0,
        "play",
        N_("Play-time limit"),
        N_("In minutes, shared by all who have no limit of their own. A game may finish first."),
        {0: N_("None"), **{minutes: str(minutes) for minutes in (10, 15, 20, 30, 45, 60)}},
    )
    pin_hash: str | None = None

    games: tuple[str, ...] | None = None  # those on offer; None is all
    lessons: tuple[str, ...] | None = None
    idle_seconds: Annotated[int, Meta(ge=1, le=24 * 3600)] = 90  # before a kiosk says goodbye
    kiosk_shows_children: bool = False  # a locked classroom tablet, and not a public one
    rotation: Literal[0, 90, 180, 270] = 0
    touch_matrix: tuple[Factor, Factor, Factor, Factor, Factor, Factor] = (1, 0, 0, 0, 1, 0)  # as libinput's

    @property
    def unheard(self) -> bool:
        """What is asked for must be shown as well."""
        return self.picture_prompts or self.voice_volume == 0

    def __post_init__(self) -> None:
        a, b, _, d, e, _ = self.touch_matrix
        if abs(a * e - b * d) < 0.01:
            raise ValueError(
                N_("would put most of the screen out of reach. [1, 0, 0, 0, 1, 0] changes nothing.")
            )


def shown_on(page: Page) -> dict[str, Shown]:
    """By the setting's name."""
    rows = {each.name: each.metadata.get(Shown) for each in fields(Settings)}
    return {name: row for name, row in rows.items() if row and row.page == page}
