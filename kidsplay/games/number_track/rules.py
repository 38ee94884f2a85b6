"""Spin, then count on, square by square, to ten, fifteen or twenty.

Each player has a goal of their own. A farther one has a larger spinner, so that the race stays even.
"""

from dataclasses import dataclass, replace

from kidsplay.core.game import Outcomes, Step, replaced
from kidsplay.core.luck import roll
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.core.seats import Seats
from kidsplay.games import spinning

SPIN = spinning.SPIN
# By goal, which is about seven average spins away.
SPINNERS = {10: (1, 2), 15: (1, 3, 2, 3), 20: (2, 3, 4, 3)}
SHORTEST = min(SPINNERS)
SAME_FOR_ALL = {"twenty": 20, "ten": 10}  # the variants in which no goal is fitted to its player
# A square's command is also its word in phrases.toml. Square 0 is the start.
SQUARES = ("start", *NUMBER_WORDS)


@dataclass(frozen=True)
class TrackState:
    seed: int
    positions: tuple[int, ...]
    hops_left: int = 0
    spun: int = 0
    spins: int = 0
    turn: int = 0
    winner: int | None = None
    goals: tuple[int, ...] = ()  # by seat; with none, ten for all

    def goal_of(self, seat: int) -> int:
        return self.goals[seat] if self.goals else SHORTEST

    @property
    def goal(self) -> int:
        return self.goal_of(self.turn)

    @property
    def mid_turn(self) -> bool:
        return self.hops_left > 0

    @property
    def next_square(self) -> int:
        return self.positions[self.turn] + 1


@dataclass(frozen=True)
class Spun:
    hops: int


@dataclass(frozen=True)
class Hopped:
    to: int


def start(pieces: tuple[str, ...], seed: int, variant: str) -> TrackState:
    goals = (SAME_FOR_ALL[variant],) * len(pieces) if variant in SAME_FOR_ALL else ()
    return TrackState(seed, (0,) * len(pieces), goals=goals)


def with_goals(state: TrackState, goals: tuple[int, ...]) -> TrackState:
    return replace(state, goals=state.goals or goals)


def suggest(state: TrackState) -> str:
    return SQUARES[state.next_square] if state.mid_turn else SPIN


def play(state: TrackState, seats: Seats, command: str, outcomes: Outcomes = None) -> Step[TrackState]:
    if state.winner is not None or command != suggest(state):
        raise ValueError(f"{command!r} cannot be played now")
    if command == SPIN:
        spinner = SPINNERS[state.goal]
        hops = (
            spinner[roll(state.seed, state.spins, len(spinner))] if outcomes is None else int(next(outcomes))
        )
        return Step(state, replace(state, hops_left=hops, spun=hops, spins=state.spins + 1), (Spun(hops),))
    square = state.next_square
    hops_left = 0 if square == state.goal else state.hops_left - 1
    after = replace(
        state,
        positions=replaced(state.positions, state.turn, square),
        hops_left=hops_left,
        turn=state.turn if hops_left else (state.turn + 1) % len(seats),
        winner=state.turn if square == state.goal else None,
    )
    return Step(state, after, (Hopped(square),))
