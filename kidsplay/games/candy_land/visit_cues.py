"""What a visit asks the view to perform, from `Arrive` to `Leave`. A thing is named by its command."""

from dataclasses import dataclass

from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice


@dataclass(frozen=True)
class Arrive(Cue):
    """The home of the resident of that space fills the screen."""

    space: int
    sad: bool = False


@dataclass(frozen=True)
class Leave(Cue):
    pass


class AtHome(Cue):
    """One that is performed in between."""


@dataclass(frozen=True)
class Talk(AtHome):
    """The resident's mouth moves, until the next cue."""

    tender: bool = False


@dataclass(frozen=True)
class Listen(AtHome):
    pass


@dataclass(frozen=True)
class Hug(AtHome):
    """It lasts until `LetGo`."""


@dataclass(frozen=True)
class LetGo(AtHome):
    pass


@dataclass(frozen=True)
class SetOut(AtHome):
    things: tuple[Choice, ...]  # the word of each that has one is its color
    thought: str = ""  # a picture of what is wanted, for a child who cannot hear it
    color: str = ""  # that is wanted
    hiding_place: str = ""  # what is wanted peeks from behind this thing
    to_give: bool = False  # they can be dragged to the resident


@dataclass(frozen=True)
class Give(AtHome):
    """The resident takes it in its own way, even if it is not the one that it asked for."""

    thing: str


@dataclass(frozen=True)
class PutOn(AtHome):
    hat: str


@dataclass(frozen=True)
class LookUnder(AtHome):
    cover: str


@dataclass(frozen=True)
class CountOne(AtHome):
    thing: str
    number: int


@dataclass(frozen=True)
class Rejoice(AtHome):
    """The things that are left go away."""


@dataclass(frozen=True)
class Keepsake(AtHome):
    """The pawn is given this picture, and carries it along the road."""

    picture: str
