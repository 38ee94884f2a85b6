"""Spinning, placing and climbing. docs/engineering/playing.md settles what the rule sheet leaves open."""

from dataclasses import dataclass, replace

from kidsplay.core.game import QUICK, Outcomes, Step
from kidsplay.core.luck import roll
from kidsplay.core.seats import Rule, Seats
from kidsplay.games import spinning
from kidsplay.games.care_bears import board

SPIN = spinning.SPIN


@dataclass(frozen=True)
class BearsState:
    seed: int
    quick: bool
    bears: tuple[str, ...]
    placed: tuple[tuple[int, ...], ...]  # each seat's covered stars, in the order that their chips came
    climbed: tuple[int, ...]
    spins: int = 0
    turn: int = 0
    winner: int | None = None

    @property
    def mid_turn(self) -> bool:
        return False

    @property
    def positions(self) -> tuple[int, ...]:
        return tuple(len(chips) + stars for chips, stars in zip(self.placed, self.climbed, strict=True))

    def racing(self, seat: int) -> bool:
        """Whether its row is full, so that it climbs the path."""
        return len(self.placed[seat]) == board.ROW_STARS

    def needs(self, seat: int) -> dict[str, int]:
        """Each symbol that this seat can use now, and the star of its row or path that it would go to."""
        bear = self.bears[seat]
        if self.racing(seat):
            star = self.climbed[seat]
            return {board.PATHS[bear][star]: star} if star < board.PATH_STARS else {}
        bare = [star for star in range(board.ROW_STARS) if star not in self.placed[seat]]
        return {board.ROWS[bear][star]: star for star in reversed(bare)}

    @property
    def sectors(self) -> tuple[str, ...]:
        if not self.quick:
            return board.SPINNER
        needed = {symbol for seat in range(len(self.bears)) for symbol in self.needs(seat)}
        return tuple(symbol for symbol in board.SYMBOLS if symbol in needed)


@dataclass(frozen=True)
class Spun:
    symbol: str


@dataclass(frozen=True)
class Placed:
    seat: int
    star: int


@dataclass(frozen=True)
class Climbed:
    seat: int
    stars: int


@dataclass(frozen=True)
class LostChip:
    seat: int
    star: int


@dataclass(frozen=True)
class SteppedBack:
    seat: int
    stars: int


Change = Placed | Climbed | LostChip | SteppedBack


def start(pieces: tuple[str, ...], seed: int, variant: str) -> BearsState:
    return BearsState(seed, variant == QUICK, pieces, ((),) * len(pieces), (0,) * len(pieces))


def suggest(state: BearsState) -> str:
    return SPIN


def play(state: BearsState, seats: Seats, command: str, outcomes: Outcomes = None) -> Step[BearsState]:
    if state.winner is not None or command != SPIN:
        raise ValueError(f"{command!r} cannot be played now")
    sectors = state.sectors
    symbol = sectors[roll(state.seed, state.spins, len(sectors))] if outcomes is None else next(outcomes)
    changes = _setback(state, seats[state.turn].rule) if symbol == board.MINUS else _matches(state, symbol)

    placed, climbed = list(state.placed), list(state.climbed)
    for change in changes:
        match change:
            case Placed(seat, star):
                placed[seat] += (star,)
            case LostChip(seat):
                placed[seat] = placed[seat][:-1]
            case Climbed(seat, stars) | SteppedBack(seat, stars):
                climbed[seat] = stars
    after = replace(
        state,
        placed=tuple(placed),
        climbed=tuple(climbed),
        spins=state.spins + 1,
        turn=(state.turn + 1) % len(seats),
        winner=next((each.seat for each in changes if climbed[each.seat] == board.PATH_STARS), None),
    )
    return Step(state, after, (Spun(symbol), *changes))


def _matches(state: BearsState, symbol: str) -> list[Change]:
    return [
        Climbed(seat, star + 1) if state.racing(seat) else Placed(seat, star)
        for seat in range(len(state.bears))
        if (star := state.needs(seat).get(symbol)) is not None
    ]


def _setback(state: BearsState, rule: Rule) -> list[Change]:
    seat = state.turn
    if Rule.YOUNGER in rule:
        return []
    if state.climbed[seat]:
        return [SteppedBack(seat, state.climbed[seat] - 1)]
    if state.placed[seat] and not state.racing(seat):
        return [LostChip(seat, state.placed[seat][-1])]
    return []
