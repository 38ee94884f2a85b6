"""What a game tells the coach about a turn. The cues are the game's own; the coach only orders them."""

from dataclasses import dataclass

from kidsplay.core.beats import Cue, Fact
from kidsplay.core.choices import Choice


@dataclass(frozen=True)
class Spot:
    """Something on the board that a child can be asked to find."""

    command: str
    color: str | None  # None if it has no one color
    symbol: str = ""


@dataclass(frozen=True)
class Search:
    spots: tuple[Spot, ...]
    right: Spot
    begin: Cue  # makes the spots full-size buttons
    end: Cue


@dataclass(frozen=True)
class ColorCard(Fact):
    color: str
    squares: tuple[Cue, ...]  # one to mark each


@dataclass(frozen=True)
class Walk(Fact):
    """A move space by space. The beat's own cue makes whichever hops are left."""

    color: str
    hops: tuple[Cue, ...]
    search: Search | None  # for the next space of that color


@dataclass(frozen=True)
class TwoCards(Fact):
    farther: Choice
    nearer: Choice


@dataclass(frozen=True)
class Symbol(Fact):
    symbol: str
    color: str | None
    search: Search | None  # for the star that it matches


@dataclass(frozen=True)
class Tally(Fact):
    placed: tuple[Cue, ...]  # one to mark each chip; none once the race has begun
    to_go: tuple[Cue, ...]
