"""The children whom a parent has set up, and their games."""

from dataclasses import dataclass

from kidsplay.core.documents import Json
from kidsplay.core.lines import Name
from kidsplay.core.seats import Rule, Seats

ANIMALS = (
    *("cat", "dog", "fox", "lion", "tiger", "panda", "koala", "monkey", "pig", "cow", "sheep", "horse"),
    *("bunny", "mouse", "frog", "owl", "duck", "penguin", "elephant", "giraffe", "zebra", "turtle", "fish"),
    *("whale", "bee"),
)
PORTRAIT_FRAMES = 12
MOST_CHILDREN = len(ANIMALS) * PORTRAIT_FRAMES


def animal_of(portrait: int) -> str:
    return ANIMALS[portrait % len(ANIMALS)]


@dataclass(frozen=True)
class Child:
    id: int
    name: str
    age: int
    portrait: int  # below MOST_CHILDREN, and no two children share one
    say_as: str = ""  # a spelling for the system voice
    name_accepted: bool = False  # a parent has heard the system voice say it, and agreed
    rule: Rule | None = None  # None follows the family's switch
    coached: bool = False

    @property
    def spoken_name(self) -> Name | None:
        return Name(self.name, self.say_as or self.name) if self.name_accepted else None


@dataclass(frozen=True)
class SavedGame:
    id: str
    game: str
    variant: str
    seats: Seats
    state: Json
    turns: int = 0
    before_child: Json | None = None  # the state before the last child's turn, to take it back
    failures: int = 0
    hands_on: bool = False  # the children move their own pieces

    @property
    def group(self) -> str:
        return group_of(self.seats)


def group_of(seats: Seats) -> str:
    """The same for the same children and number of guests, whichever pieces they take."""
    return ",".join(sorted(str(seat.child or "guest") for seat in seats if not seat.friend))
