"""What the flow needs from the outside world. `Ear` and `Store` are in `core`."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.core.files import FileKind, OpenedFile
from kidsplay.core.findings import Finding
from kidsplay.core.lines import Line
from kidsplay.core.scenes import Scene
from kidsplay.core.settings import Settings

Pixels = tuple[int, int, int, int]  # x, y, width and height, from the window's top left
EarLook = Literal["off", "closed", "tap", "open"]
Mood = Literal["speaking", "waiting", "listening", "hushed", "resting"]
ChooseFile = Callable[[Sequence[Path]], Awaitable[Path | None]]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds that never jump, whatever happens to the wall clock."""

    def today(self) -> int:
        """The date, as an ordinal."""

    def timestamp(self) -> float:
        """The wall clock, in seconds. It goes on while the device sleeps, and jumps when it is set."""

    async def sleep(self, seconds: float) -> None: ...


class Stage(Protocol):
    def apply(self, settings: Settings) -> None: ...

    def show(self, scene: Scene) -> None:
        """Draw `scene` at once, whatever was being performed."""

    async def perform(self, cue: Cue) -> None: ...

    async def catch_up(self) -> None:
        """Until what was shown has been drawn, and every touch made so far has been read."""

    def cancel_touches(self) -> None:
        """Hand in what fingers are in the middle of, such as a stroke, and follow them no further."""

    def caption(self, text: str) -> None: ...

    def offer(self, choices: Sequence[Choice]) -> None:
        """Make exactly these choices pressable."""

    def places(self, choices: Sequence[Choice]) -> dict[str, Pixels]:
        """Where their buttons are, by command."""

    def show_ear(self, look: EarLook, level: float) -> None: ...

    def show_players(self, portraits: Sequence[int | None]) -> None:
        """Whose screen this is, over any scene. None is a guest."""

    def show_time_left(self, share: float | None) -> None:
        """None where there is no limit."""

    def set_mood(self, mood: Mood) -> None:
        """The music ducks under speech and stops for the microphone. Hushed, for a child who is counting,
        animations make no sound either. At rest nothing moves, and the screen may sleep."""

    def notice(self, message: str) -> None:
        """Tell the adult something, without getting in the child's way."""

    def photograph(self, artwork: Artwork) -> bytes:
        """As a PNG file."""

    @property
    def has_speaker(self) -> bool: ...

    async def frames_a_second(self, seconds: float) -> float:
        """Draw the whole screen as often as an animation would, for that long."""


class Narrator(Protocol):
    places: dict[str, int]  # which wording of each line comes next

    def apply(self, settings: Settings) -> None: ...

    async def say(self, lines: Sequence[Line], can_hear: bool = True, may_pause: bool = False) -> None:
        """While the app cannot hear, no wording asks the child to speak."""

    def pause(self) -> None:
        """Fall silent until `resume`. What `may_pause` stops in mid-sentence, and then says that anew.

        No sentence is held up twice.
        """

    def resume(self) -> None: ...

    def speak_in_full(self, on: bool) -> None:
        """For a child who did not catch it, even what has grown brief."""

    def take_back(self) -> None:
        """An explanation that is given only once, and was just cut short, will be given again."""

    def start_over(self) -> None:
        """Explain everything in full again, for new listeners."""

    def one_game(self, familiar: bool) -> AbstractContextManager[None]:
        """Within it, explanations grow brief: almost at once if the children are `familiar` with the game."""

    def label(self, keys: Sequence[str]) -> Line:
        """What a button is called: by the first of its words or its command that has a name."""

    def knows_name(self, name: str) -> bool:
        """Whether it has a clip, and so needs no system voice."""

    def forget_names(self) -> None:
        """Delete every cached recording of the system voice."""


class EventLog(Protocol):
    def write(self, event: str, **fields: object) -> None: ...


class Files(Protocol):
    """Each method gives None if the adult backs out, and raises BadFile."""

    async def save(self, name: str, content: bytes) -> str | None:
        """Where it went. `name` is a suggestion, and no file is replaced unless the adult says so."""

    async def open(self, kind: FileKind, choose: ChooseFile) -> OpenedFile | None:
        """A system with no picker of its own has `choose` ask the adult."""


class Inspector(Protocol):
    """The checks of `kidsplay doctor`, and what a bug report needs to know of the system."""

    async def check(self, name: str) -> Finding:
        """One that needs no person. It never raises, and gives up on a part that hangs."""

    def absent_microphone(self, connected: Sequence[str]) -> Finding | None:
        """The problem, if the chosen one is not among these."""

    def has_touchscreen(self) -> bool: ...

    def describe(self) -> list[str]:
        """The versions, the system, the screen and the latest errors, with nothing that a user has named."""

    def folders(self) -> dict[str, str]:
        """The app's own, each with a word to write in place of its path."""

    def account_names(self) -> list[str]:
        """The user's and the computer's."""


@dataclass(frozen=True)
class Device:
    """What the parents' corner can do with this device. None is what it does not offer."""

    files: Callable[[], Files]  # a call, since the first screen must not wait for them
    is_full_screen: Callable[[], bool] | None = None
    start_as_kiosk: Callable[[bool], None] | None = None  # from the next start on
    usb_folder: str | None = None  # where there is no terminal, files in it stand in for one
    inspector: Callable[[Settings], Inspector] | None = None
