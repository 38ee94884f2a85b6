"""The unit of telling: some lines and the animation that goes with them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from kidsplay.core.lines import Line, line
from kidsplay.core.pictures import Picture

Manner = Literal["hope", "cheer", "groan", "hug", "wave", "calm", "silly"]


class Cue:
    """Something for the screen to perform. Each game and lesson defines its own, as frozen dataclasses."""


class Fact:
    """Something plain about a turn, such as a color or a count, that the coach may teach from."""


@dataclass(frozen=True)
class PointAt(Cue):
    """A hand points at a button. Every screen can perform this."""

    command: str


@dataclass(frozen=True)
class Fade(Cue):
    """These buttons fade, until the next scene or the next Fade. Every screen can perform this."""

    commands: tuple[str, ...]


@dataclass(frozen=True)
class Chime(Cue):
    """The little sound that means "your turn". Every screen can perform this."""


@dataclass(frozen=True)
class Heed(Cue):
    """A button stirs, because its word was heard. Every screen can perform this."""

    command: str


@dataclass(frozen=True)
class NightFalls(Cue):
    """The moon is held up beside these portraits. Every screen can perform this."""

    portraits: tuple[int, ...]


@dataclass(frozen=True)
class Counted(Cue):
    """The child has counted aloud this far, over these things. The lights last as long as the prompt."""

    number: int
    things: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exhibit(Cue):
    """A picture is held up for a moment. Every game's view can perform this."""

    picture: str


@dataclass(frozen=True)
class OfferNumbers(Cue):
    """Some things get a ring each, and number cards are laid out beside them. With none, all is put away.

    Every game's view can perform this, and then `Counted` too. A card's command is its number's word.
    """

    numbers: tuple[int, ...] = ()
    things: tuple[Cue, ...] = ()  # each by the game's own cue for counting it


@dataclass(frozen=True)
class Cameo(Cue):
    """The pieces at one or two seats step forward and act. Every game's view can perform this."""

    manner: Manner
    seats: tuple[int, ...]
    picture: Picture | None = None  # what it is about, in place of the manner's own sign


@dataclass(frozen=True)
class Together(Cue):
    """Several at once. The host takes it apart."""

    cues: tuple[Cue | None, ...]


@dataclass(frozen=True)
class Wait(Cue):
    """Nothing happens for a moment. The host performs this."""

    seconds: float


@dataclass(frozen=True)
class Beat:
    """Over when both its lines and its cue are."""

    lines: tuple[Line, ...] = ()
    cue: Cue | None = None
    fact: Fact | None = None
    says_the_count: bool = False  # the lines are left out for a child who is counting aloud

    @property
    def is_a_number(self) -> bool:
        return [each.id for each in self.lines] == ["app.number"]


Beats = tuple[Beat, ...]


@dataclass(frozen=True)
class News:
    """It comes up again and again until it has been told to its end."""

    beats: Beats
    on_told: Callable[[], None]


def beat(*lines: Line, cue: Cue | None = None, fact: Fact | None = None) -> Beat:
    return Beat(lines, cue, fact)


def in_language(code: str, *beats: Beat) -> Beats:
    return tuple(
        replace(each, lines=tuple(replace(said, language=code) for said in each.lines)) for each in beats
    )


def counting_beat(number: int, cue: Cue) -> Beat:
    return Beat((line("app.number", number=number),), cue, says_the_count=True)
