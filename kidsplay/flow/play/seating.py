"""Who takes which piece, and who goes first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kidsplay.core.family import GROWN_UP, Child
from kidsplay.core.game import Game
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.addressing import greeting


@dataclass
class Seating:
    """Players are given by their child's id, and a guest by None."""

    pieces: tuple[str, ...]
    children: Sequence[Child] = ()
    taken: dict[str, Seat] = field(default_factory=dict)
    guests: int = 0  # who signed in beside the children

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.taken.values() if not seat.friend]

    @property
    def free(self) -> list[str]:
        return [piece for piece in self.pieces if piece not in self.taken]

    @property
    def waiting(self) -> list[int | None]:
        """Those without a piece, in the order in which they pick."""
        seated = [seat.child for seat in self.playing]
        unseated = (child.id for child in self.children if child.id not in seated)
        return [*unseated, *[None] * (self.guests - seated.count(None))]

    def give(self, piece: str, player: int | None) -> None:
        self.taken[piece] = Seat(piece, child=player)

    def give_to_a_friend(self, piece: str) -> None:
        self.taken[piece] = Seat(piece, friend=True)

    def release(self, player: int | None) -> None:
        for seat in [seat for seat in self.playing if seat.child == player][-1:]:
            del self.taken[seat.piece]

    def seats(self) -> Seats:
        """Whatever was tapped, a table that works: every child seated, nobody alone, the youngest first."""
        table = replace(self, taken=dict(self.taken))

        def spare_piece() -> str:
            return [*table.free, *(seat.piece for seat in table.taken.values() if seat.friend)][0]

        for player in table.waiting or ([] if table.playing else [None]):
            table.give(spare_piece(), player)
        if len(table.taken) == 1:
            table.give_to_a_friend(spare_piece())
        seats = [table.taken[piece] for piece in self.pieces if piece in table.taken]
        ages = {child.id: child.age for child in self.children}
        youngest = min(seats, key=lambda seat: (seat.friend, ages.get(seat.child or 0, GROWN_UP - 1)))
        first = seats.index(youngest)
        return (*seats[first:], *seats[:first])


def taking(piece: str, name: Name | None, portrait: int) -> tuple[Line, ...]:
    """A child who has a name keeps it."""
    return greeting(name, portrait), line("app.your_piece" if name else "app.you_are", piece=piece)


def guests(game: Game[Any], children: int) -> Seats:
    return Seating(game.pieces, taken={piece: Seat(piece) for piece in game.pieces[:children]}).seats()
