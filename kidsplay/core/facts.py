"""What a game tells the coach and the flow about a turn. The cues in it are the game's own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from kidsplay.core.beats import Beat, Beats, Cue, Fact
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import Line


@dataclass(frozen=True)
class Spot:
    """A place on the board that a piece could be moved to."""

    choice: Choice
    naming: Line  # for a child who picks it by mistake


@dataclass(frozen=True, kw_only=True)
class Search:
    """One move, as the child at `seat` makes it: by finding where the piece goes."""

    seat: int
    spots: tuple[Spot, ...]
    right: str  # a spot's command
    color: str | None  # that is matched; None where it is a picture
    ask: Line
    explicit: Line  # the same in full, as the first help
    truth: Line  # about the right spot
    found: Line  # while the move is made
    # Where the spots lie in a line ahead of the piece: a step onto each that comes before the right one.
    steps: Beats | None = None
    begin: Cue  # makes the spots full-size buttons, and lets the piece be dragged
    move: Cue | None
    hops: tuple[Cue, ...] = ()  # the move in parts, where it is worth counting

    @property
    def on_the_way(self) -> dict[str, Beat]:
        """The steps, by their spots' commands."""
        return {spot.choice.command: step for spot, step in zip(self.spots, self.steps or (), strict=False)}


@dataclass(frozen=True)
class Moves(Fact):
    """The beat moves these pieces, all at once. Children who move their own do that in its place."""

    searches: tuple[Search, ...]
    opening: tuple[Line, ...] = ()  # what is still said then
    by_hand: frozenset[int] = frozenset()  # the seats whose move the coach has made a question of


Taken = tuple[str, ...]  # the commands of a visit so far


class Visit(Protocol):
    """A few seconds of play with someone who lives on the board."""

    @property
    def arrival(self) -> Beats: ...
    @property
    def parting(self) -> Beats: ...

    def ask(self, taken: Taken) -> Prompt | None:
        """None once it is over. After a choice that has no button, it plays itself."""

    def suggest(self, taken: Taken) -> str:
        """The command by which it plays itself."""

    def tell(self, taken: Taken) -> Beats:
        """What follows from the last command."""


@dataclass(frozen=True)
class Meeting(Fact):
    """A visit takes the place of the beat."""

    resident: str
    visit: Callable[[int], Visit] = field(compare=False)  # by number: each differs from the one before


@dataclass(frozen=True)
class ColorCard(Fact):
    color: str
    squares: tuple[Cue, ...]  # one to mark each
    # For a card that nobody has seen yet: one cue to draw it face down, and one to turn it over.
    secret: tuple[Cue, Cue] | None = None


@dataclass(frozen=True)
class TwoCards(Fact):
    farther: Choice
    nearer: Choice


@dataclass(frozen=True)
class Symbol(Fact):
    symbol: str
    color: str | None


@dataclass(frozen=True)
class Tally(Fact):
    placed: tuple[Cue, ...]  # one to mark each chip; none once the race has begun
    to_go: tuple[Cue, ...]
    whose: tuple[Line, ...] = ()  # the name, where others have just moved too
