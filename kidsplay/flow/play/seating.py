"""The start screen: tap the pieces that play, then one big button."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import MENU_CONTROLS, Choice, Prompt
from kidsplay.core.family import Child, SavedGame
from kidsplay.core.game import Game
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.core.scenes import Start
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.play.keeping import to_offer
from kidsplay.flow.play.match import Match
from kidsplay.flow.play.who import GO, greeting
from kidsplay.flow.session import Session

RESUME = Choice("resume", ("keep_playing",))
HOW_MANY = {
    f"players_{number}": Choice(f"players_{number}", (number_word(number), phrase), has_button=False)
    for number, phrase in enumerate(("one_player", "two_players", "three_players", "four_players"), 1)
}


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


async def sit_down(session: Session, game: Game[Any], children: Sequence[Child]) -> tuple[Match, bool]:
    """The game to play, and whether it is one that this group had saved. Raises WentHome."""
    host = session.host
    seating = Seating(game.pieces, children)
    variant = game.variants[0]
    variants = game.variants if len(game.variants) > 1 else ()
    asking = beat(line("app.choose"))
    go = beat(line("app.press_go"), cue=PointAt(GO.command))
    explaining_variants = tuple(beat(line(f"app.variant_{each}"), cue=PointAt(each)) for each in variants)
    beats: Beats | None = None
    while True:
        saved = _saved_game(session, game, seating.seats())
        waiting = tuple(child.portrait for child in seating.waiting)
        host.show(
            Start(
                game.id, game.pieces, tuple(seating.taken.values()), variants, variant, bool(saved), waiting
            )
        )
        resuming = (beat(line("app.resume_here"), cue=PointAt(RESUME.command)),) if saved else ()
        opening = (asking, go, *explaining_variants, *resuming)
        friends = [f"friend_{piece}" for piece in game.pieces]
        prompt = Prompt(
            (
                GO,
                *map(Choice, (*game.pieces, *friends, *variants)),
                *([RESUME] if saved else []),
                *HOW_MANY.values(),
            ),
            opening if beats is None else beats,
            reminder=(go,) if seating.taken else (asking, go),
            help=(*opening, beat(line("app.friend_help"), cue=PointAt(friends[-1]))),
            again=opening,
            controls=MENU_CONTROLS,
        )
        command = (await host.ask(prompt)).command
        if command == GO.command:
            return Match.new(session, game, seating.seats(), variant), False
        if saved and command == RESUME.command:
            session.playing = saved.id
            return Match(session, saved), True
        if command in variants:
            variant, beats = command, (beat(line(f"app.variant_{command}")),)
        elif command in HOW_MANY:
            beats = (beat(*seating.seat_so_many(list(HOW_MANY).index(command) + 1)), go)
        elif command in friends:
            beats = (beat(*seating.tap_friend(command.removeprefix("friend_"))),)
        else:
            beats = (beat(*seating.tap_piece(command)),)


def _saved_game(session: Session, game: Game[Any], seats: Seats) -> SavedGame | None:
    group = SavedGame("", game.id, "", seats, {}).group
    return to_offer(session.store.games_of(game.id, group))
