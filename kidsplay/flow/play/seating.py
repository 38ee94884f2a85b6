"""Who takes which piece, and who goes first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kidsplay.core.family import Child
from kidsplay.core.game import Game
from kidsplay.core.lines import Line, line
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.play.who import greeting


@dataclass
class Seating:
    """Children who picked a portrait take pieces in turn; any further piece is a guest's."""

    pieces: tuple[str, ...]
    children: Sequence[Child] = ()
    taken: dict[str, Seat] = field(default_factory=dict)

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
            *([greeting(child.spoken_name, child.portrait)] if child else []),
            line("app.you_are", piece=piece),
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
            return free + [seat.piece for seat in table.taken.values() if seat.child is None]

        while table.waiting or all(seat.friend for seat in table.taken.values()):
            table.taken.pop(piece := spare_pieces()[0], None)
            table.tap_piece(piece)
        if len(table.taken) == 1:
            table.tap_friend(spare_pieces()[0])
        seats = [table.taken[piece] for piece in self.pieces if piece in table.taken]
        ages = {child.id: child.age for child in self.children}
        youngest = min(
            seats, key=lambda seat: (seat.friend, seat.child is None, ages.get(seat.child or 0, 0))
        )
        first = seats.index(youngest)
        return (*seats[first:], *seats[:first])


def guests(game: Game[Any], children: int) -> Seats:
    return Seating(game.pieces, taken={piece: Seat(piece) for piece in game.pieces[:children]}).seats()
