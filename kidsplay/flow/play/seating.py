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
    """Children who picked a portrait take pieces in turn; any further piece is a guest's."""

    pieces: tuple[str, ...]
    children: Sequence[Child] = ()
    taken: dict[str, Seat] = field(default_factory=dict)
    guests: int = 0  # who said that they would play

    @property
    def waiting(self) -> list[Child]:
        seated = {seat.child for seat in self.taken.values()}
        return [child for child in self.children if child.id not in seated]

    def tap_piece(self, piece: str) -> tuple[Line, ...]:
        if piece in self.taken and not self.taken[piece].friend:
            del self.taken[piece]
            return (line("app.piece_rests", piece=piece),)
        child = next(iter(self.waiting), None)
        self.taken[piece] = Seat(piece, child=child.id, portrait=child.portrait) if child else Seat(piece)
        return (
            taking(piece, child.spoken_name, child.portrait) if child else (line("app.you_are", piece=piece),)
        )

    def tap_friend(self, piece: str) -> tuple[Line, ...]:
        if piece in self.taken and self.taken[piece].friend:
            del self.taken[piece]
            return (line("app.piece_rests", piece=piece),)
        self.taken[piece] = Seat(piece, friend=True)
        return (line("app.friend_joins", piece=piece),)

    def seat_so_many(self, players: int) -> tuple[Line, ...]:
        """In place of whoever was seated."""
        self.taken.clear()
        for piece in self.pieces[:players]:
            self.tap_piece(piece)
        return (line("app.so_many_play", players=players),)

    def seats(self) -> Seats:
        """Whatever was tapped, a table that works: every child seated, nobody alone, the youngest first."""
        table = replace(self, taken=dict(self.taken))

        def spare_pieces() -> list[str]:
            free = [piece for piece in table.pieces if piece not in table.taken]
            others = [seat for seat in table.taken.values() if seat.child is None]
            return free + [seat.piece for seat in sorted(others, key=lambda seat: not seat.friend)]

        def playing() -> int:
            return sum(not seat.friend for seat in table.taken.values())

        while table.waiting or playing() < max(1, len(self.children) + self.guests):
            table.taken.pop(piece := spare_pieces()[0], None)
            table.tap_piece(piece)
        if len(table.taken) == 1:
            table.tap_friend(spare_pieces()[0])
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
