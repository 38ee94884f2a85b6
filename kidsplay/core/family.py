"""The children whom a parent has set up, and their games."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from kidsplay.core.documents import Json
from kidsplay.core.lines import Name
from kidsplay.core.seats import Rule, Seats
from kidsplay.core.text import plain, tr

ANIMALS = (
    *("cat", "dog", "fox", "lion", "tiger", "panda", "koala", "monkey", "pig", "cow", "sheep", "horse"),
    *("bunny", "mouse", "frog", "owl", "duck", "penguin", "elephant", "giraffe", "zebra", "turtle", "fish"),
    *("whale", "bee"),
)
PORTRAIT_FRAMES = 12
MOST_CHILDREN = len(ANIMALS) * PORTRAIT_FRAMES
GROWN_UP = 99  # in place of an age
YOUNGER_BELOW_AGE = 5  # such a child is offered the younger rule, and the quick games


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
    def grown_up(self) -> bool:
        """Has a seat and a name, but no coach and no progress."""
        return self.age == GROWN_UP

    @property
    def spoken_name(self) -> Name | None:
        return Name(self.name, self.say_as or self.name) if self.name_accepted else None


def portraits_for(child: Child, everyone: Iterable[Child]) -> list[int]:
    """Each animal once, in its first frame that no other child has."""
    taken = {other.portrait for other in everyone}
    offered = {animal_of(each): each for each in reversed(range(MOST_CHILDREN)) if each not in taken}
    offered[animal_of(child.portrait)] = child.portrait
    return [offered[animal] for animal in ANIMALS if animal in offered]


def alphabetical(children: Iterable[Child]) -> list[Child]:
    return sorted(children, key=lambda child: plain(child.name))


def labels(children: Collection[Child]) -> dict[int, str]:
    """By id, what to call each in writing: two called Sam are "Sam (fox)" and "Sam (owl)"."""
    namesakes = Counter(plain(child.name) for child in children)
    same_animal = Counter((plain(child.name), animal_of(child.portrait)) for child in children)

    def label(child: Child) -> str:
        name, animal = plain(child.name), animal_of(child.portrait)
        frame = f" {child.portrait // len(ANIMALS) + 1}" if same_animal[name, animal] > 1 else ""
        return f"{child.name} ({tr(animal)}{frame})" if namesakes[name] > 1 else child.name

    return {child.id: label(child) for child in children}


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
    arrived: tuple[int, ...] = ()  # the seats that have reached the castle. The first has won.
    stickers: tuple[str, ...] = ()  # by seat, given with the win; empty for one who gets none

    @property
    def group(self) -> str:
        return group_of(self.seats)


def group_of(seats: Seats) -> str:
    """The same for the same children and number of guests, whichever pieces they take."""
    return ",".join(sorted(str(seat.child or "guest") for seat in seats if not seat.friend))
