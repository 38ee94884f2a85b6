"""What a lesson shows. Every lesson draws on the same desk, and moves things by describing the next one.

An item that keeps its id from one desk to the next travels to its new place, so a cookie flies from the
basket to the plate without the lesson knowing where either is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.core.scenes import Scene

STARS = 5

# The last five can hold other items, each in its own way.
Form = Literal["plain", "card", "button", "outline", "puddle", "plate", "basket", "jar", "bowl", "stone"]
Land = Literal[
    "playroom", "picnic", "gingerbread", "candy_cane", "gumdrop", "peanut", "lollipop", "ice_cream", "clouds"
]


@dataclass(frozen=True)
class Item:
    id: str  # also its command, when a prompt offers it
    picture: str = ""
    form: Form = "plain"
    numeral: int | None = None
    dots: int = 0
    color: str = ""  # whose shape mark it wears, for a color-blind child
    portions: Literal["even", "large", "small"] = "even"  # of a plate: the size of the things on it
    tag: int = 0  # the number that it was given in a count
    lit: bool = False  # already touched
    on: str = ""  # the plate, basket, bowl, jar or stone that holds it
    origin: str = ""  # the item that it comes out of
    # It can be dragged to these. That presses it, or its holder; if neither is on offer, where it was put.
    goes_to: tuple[str, ...] = ()


def gap(id: str = "gap") -> Item:
    """The place of something that is missing from a row."""
    return Item(id, "things/gap")


LEAVE = Choice("next", ("done", "go"), needs_quiet=True)
LEAVE_BUTTON = Item(LEAVE.command, "ui/next", "button")


@dataclass(frozen=True)
class Desk:
    shown: tuple[Item, ...] = ()  # above: what the question is about
    offered: tuple[Item, ...] = ()  # below: the answers
    held: tuple[Item, ...] = ()
    wish: Item | None = None  # over the bear's head
    covered: bool = False  # a blanket hides what is shown
    per_row: int = 0  # of what is shown, where rows have a meaning
    scatter: int | None = None  # a seed: what is shown lies anywhere on the mat
    water: bool = False  # what is shown is on a pond

    @property
    def items(self) -> tuple[Item, ...]:
        """Each holder comes before what it holds."""
        return (*self.shown, *self.offered, *([self.wish] if self.wish else []), *self.held)

    def changing(self, id: str, **changes: Any) -> "Desk":
        def change(items: Iterable[Item]) -> tuple[Item, ...]:
            return tuple(replace(item, **changes) if item.id == id else item for item in items)

        return replace(self, shown=change(self.shown), offered=change(self.offered), held=change(self.held))


SignKind = Literal[
    "wish",  # the bear's wish says it all
    "touch",  # each thing like this
    "put",  # the first thing in or on the second
    "same",  # the one that goes with this
    "mix",  # what these two make
    "odd",
    "fill",  # what belongs in the empty place
    "how_many",  # things like this
    "more",
    "fewer",
    "as_many",
    "order",
    "makes",  # what must be added to the first number to make the second
    "comes",  # how many there are, now that these have gone under the blanket
    "goes",  # or have come out from under it
]


@dataclass(frozen=True)
class Sign:
    """What is asked, as a picture that the bear holds up for a child who cannot hear it."""

    kind: SignKind
    things: tuple[Item, ...] = ()
    at: str = ""  # the empty place that is asked about, which gets a question mark


@dataclass(frozen=True)
class Pose(Cue):
    """The bear holds up a sign, or puts it away."""

    sign: Sign | None
    watching: bool = False  # it is the narrator who answers


@dataclass(frozen=True)
class Classroom(Scene):
    view = "lesson"
    name: str  # in the event log: a lesson's id, or "free-play"
    desk: Desk
    marks: bool = False
    stars: int | None = None  # of STARS, on the way to the sticker
    land: Land = "playroom"
    pose: Pose = Pose(None)

    @property
    def screen(self) -> str:
        return self.name


@dataclass(frozen=True)
class Become(Cue):
    """Things move, come and go until the desk is this one. Those in `spot` jump meanwhile."""

    desk: Desk
    spot: tuple[str, ...] = ()
    sound: str = ""
    eaten: bool = False  # what leaves goes to the bear


@dataclass(frozen=True)
class Spotlight(Cue):
    """These items jump, because they are being talked about."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class Cheer(Cue):
    """The bear cheers, and confetti flies from an item."""

    id: str
    sound: str = "yes"


@dataclass(frozen=True)
class NotThat(Cue):
    """The bear shakes its head, and so does the item that was chosen."""

    id: str


@dataclass(frozen=True)
class Stir(Cue):
    id: str


@dataclass(frozen=True)
class Hold(Cue):
    """A pause, for the child to look."""

    seconds: float


@dataclass(frozen=True)
class LightStars(Cue):
    stars: int
