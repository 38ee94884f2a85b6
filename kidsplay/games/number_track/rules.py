"""Spin one or two, then count on, square by square, to ten."""

from dataclasses import dataclass, replace

from kidsplay.core.game import Outcomes, Step, replaced
from kidsplay.core.luck import roll
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.core.seats import Seats
from kidsplay.games import spinning

SPIN = spinning.SPIN
SPINNER = ("1", "2")
# A square's command is also its word in phrases.toml. Square 0 is the start.
SQUARES = ("start", *NUMBER_WORDS[:10])
LAST = len(SQUARES) - 1


@dataclass(frozen=True)
class TrackState:
    seed: int
    positions: tuple[int, ...]
    hops_left: int = 0
    spun: int = 0
    spins: int = 0
    turn: int = 0
    winner: int | None = None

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
    return TrackState(seed, (0,) * len(pieces))


def suggest(state: TrackState) -> str:
    return SQUARES[state.next_square] if state.mid_turn else SPIN


def play(state: TrackState, seats: Seats, command: str, outcomes: Outcomes = None) -> Step[TrackState]:
    if state.winner is not None or command != suggest(state):
        raise ValueError(f"{command!r} cannot be played now")
    if command == SPIN:
        hops = int(
            SPINNER[roll(state.seed, state.spins, len(SPINNER))] if outcomes is None else next(outcomes)
        )
        return Step(state, replace(state, hops_left=hops, spun=hops, spins=state.spins + 1), (Spun(hops),))
    square = state.next_square
    hops_left = 0 if square == LAST else state.hops_left - 1
    after = replace(
        state,
        positions=replaced(state.positions, state.turn, square),
        hops_left=hops_left,
        turn=state.turn if hops_left else (state.turn + 1) % len(seats),
        winner=state.turn if square == LAST else None,
    )
    return Step(state, after, (Hopped(square),))
