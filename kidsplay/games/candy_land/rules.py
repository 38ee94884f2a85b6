"""Drawing and moving. docs/engineering/playing.md settles what the rule sheet leaves open."""

from dataclasses import dataclass, replace

from kidsplay.core.game import QUICK, Outcomes, Step, replaced
from kidsplay.core.luck import shuffled
from kidsplay.core.seats import Rule, Seats
from kidsplay.games.candy_land.board import DECK, LONG, SHORT, START, Board, color_of, squares_on

DRAW, WAIT = "draw", "wait"


@dataclass(frozen=True)
class CandyState:
    seed: int
    positions: tuple[int, ...]
    stuck: tuple[bool, ...]
    pile: tuple[str, ...]
    discards: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()  # the two cards of the older rule, until one is chosen
    shuffles: int = 0
    turn: int = 0
    winner: int | None = None
    quick: bool = False

    @property
    def board(self) -> Board:
        return SHORT if self.quick else LONG

    @property
    def mid_turn(self) -> bool:
        return bool(self.hand)


@dataclass(frozen=True)
class Move:
    card: str
    start: int
    landing: int  # before any shortcut
    end: int


@dataclass(frozen=True)
class Reshuffled:
    pass


@dataclass(frozen=True)
class Redrew:
    card: str


@dataclass(frozen=True)
class Dealt:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Waited:
    pass


Event = Move | Reshuffled | Redrew | Dealt | Waited


def start(pieces: tuple[str, ...], seed: int, variant: str) -> CandyState:
    seats = len(pieces)
    return CandyState(
        seed, (START,) * seats, (False,) * seats, shuffled(DECK, seed, 0), quick=variant == QUICK
    )


def move_for(card: str, state: CandyState) -> Move:
    """Of the pawn whose turn it is."""
    board, start = state.board, state.positions[state.turn]
    landing = board.pictures.get(card, start)
    for _ in range(squares_on(card)):
        landing = board.next_space(color_of(card), landing)
    shortcut = board.shortcuts.get(landing)
    return Move(card, start, landing, shortcut.end if shortcut else landing)


def moves_in_hand(state: CandyState) -> tuple[Move, ...]:
    return tuple(move_for(card, state) for card in state.hand)


def suggest(state: CandyState) -> str:
    if state.hand:
        return max(moves_in_hand(state), key=lambda move: move.end).card
    return WAIT if state.stuck[state.turn] else DRAW


def play(state: CandyState, seats: Seats, command: str, outcomes: Outcomes = None) -> Step[CandyState]:
    if state.winner is not None or command not in (state.hand or (suggest(state),)):
        raise ValueError(f"{command!r} cannot be played now")
    if command == WAIT:
        freed = replace(state, stuck=replaced(state.stuck, state.turn, False), turn=_next_seat(state))
        return Step(state, freed, (Waited(),))

    dealt, events = state, list[Event]()
    if command == DRAW:
        dealt = _deal(state, seats[state.turn].rule, outcomes, events)
        moves = moves_in_hand(dealt)
        if len(moves) > 1:
            events.append(Dealt(moves))
        if len({move.end for move in moves}) > 1:
            return Step(state, dealt, tuple(events))
        command = dealt.hand[0]
    move = move_for(command, state)
    return Step(state, _after_move(dealt, move), (*events, move))


def _deal(state: CandyState, rule: Rule, outcomes: Outcomes, events: list[Event]) -> CandyState:
    position = state.positions[state.turn]
    pile, discards, shuffles = state.pile, state.discards, state.shuffles
    hand: tuple[str, ...] = ()
    while len(hand) < (2 if Rule.OLDER in rule else 1):
        if outcomes is not None:
            card = next(outcomes)
        else:
            if not pile:
                shuffles += 1
                pile, discards = shuffled(discards, state.seed, shuffles), ()
                events.append(Reshuffled())
            card, pile = pile[0], pile[1:]
        if Rule.YOUNGER in rule and state.board.pictures.get(card, position) < position:
            discards += (card,)
            events.append(Redrew(card))
        else:
            hand += (card,)
    return replace(state, pile=pile, discards=discards, hand=hand, shuffles=shuffles)


def _after_move(state: CandyState, move: Move) -> CandyState:
    return replace(
        state,
        positions=replaced(state.positions, state.turn, move.end),
        stuck=replaced(state.stuck, state.turn, move.end in state.board.licorice),
        discards=state.discards + state.hand,
        hand=(),
        turn=_next_seat(state),
        winner=state.turn if move.end == state.board.rainbow else None,
    )


def _next_seat(state: CandyState) -> int:
    return (state.turn + 1) % len(state.positions)
