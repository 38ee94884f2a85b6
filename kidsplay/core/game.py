"""What makes a game: pure rules, and a story that tells them. The flow knows nothing more about any game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, TypeVar

from kidsplay.core.beats import Beats
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.pictures import Picture
from kidsplay.core.seats import Seats

CLASSIC, QUICK = "classic", "quick"  # the variants: the rule sheet's game, and a shorter one of our own


class State(Protocol):
    """A frozen dataclass of numbers, strings and tuples. It holds its own luck, and is saved as it is."""

    @property
    def seed(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def positions(self) -> tuple[int, ...]: ...
    @property
    def winner(self) -> int | None:
        """Who reached the castle in the last step, which ends the game. See `playing_on`."""

    @property
    def mid_turn(self) -> bool:
        """The player has drawn or spun, and has more to choose."""


S = TypeVar("S", bound=State)

# Cards or spins to take in place of the game's own luck. When one is missing, StopIteration escapes.
Outcomes = Iterator[str] | None


@dataclass(frozen=True)
class Step(Generic[S]):
    """All that follows from one command, up to the next choice."""

    before: S
    state: S
    events: tuple[Any, ...]

    @property
    def seat(self) -> int:
        return self.before.turn


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S]):
    tile: Choice  # its command is the game's id
    action: Choice  # the main button's, which begins a turn
    pieces: tuple[str, ...]
    fewest_seats: int
    variants: tuple[str, ...] = (CLASSIC,)
    variant_pictures: Mapping[str, Picture] = field(default_factory=dict)  # of those that can be chosen
    may_be_watched: bool = True  # its moves can make themselves, so hands-on play is a choice
    keeper: str = "king"  # of the castle where it ends: a character, whose lines are in castle.toml
    outcomes: tuple[str, ...]  # every card or spin that can be forced

    state_type: type[S]
    start: Callable[[tuple[str, ...], int, str], S]  # from the pieces in seat order, a seed and a variant
    # For a game whose length grows with the child: takes each seat's. The state's `goal` is the player's.
    with_goals: Callable[[S, tuple[int, ...]], S] | None = None
    play: Callable[[S, Seats, str, Outcomes], Step[S]]
    suggest: Callable[[S], str]  # the command that a computer friend gives

    introduce: Callable[[S, Seats], Beats]
    ask: Callable[[S, Seats], Prompt | None]  # None when the turn plays itself
    tell: Callable[[Step[S], Seats], Beats]
    where: Callable[[S], Beats]  # for the player whose turn it is, who has asked

    @property
    def id(self) -> str:
        return self.tile.command


def playing_on(state: Any, on_the_way: Sequence[int]) -> Any:
    """The game after its end, by the same rules, with the turn at the next of those seats."""
    turn = min(on_the_way, key=lambda seat: (seat - state.turn) % len(state.positions))
    return replace(state, winner=None, turn=turn)


def replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
