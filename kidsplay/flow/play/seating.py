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
from kidsplay.flow.play.match import new_game
from kidsplay.flow.play.who import GO, greeting
from kidsplay.flow.session import Session

HOW_MANY = ("one_player", "two_players", "three_players", "four_players")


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


async def sit_down(session: Session, game: Game[Any], children: Sequence[Child]) -> SavedGame:
    """The game to play: a new one, or one that this group had saved. Raises WentHome."""
    seating, variant = Seating(game.pieces, children), game.variants[0]
    pieces = tuple(map(Choice, game.pieces))
    friends = tuple(Choice(f"friend_{piece}", picture="ui/robot") for piece in game.pieces)
    variants = tuple(
        Choice(id, picture=picture) for id, picture in zip(game.variants, game.variant_pictures, strict=False)
    )
    how_many = tuple(
        Choice(f"players_{number}", (number_word(number), phrase), has_button=False)
        for number, phrase in enumerate(HOW_MANY, 1)
    )
    asking = beat(line("app.choose"))
    go = beat(line("app.press_go"), cue=PointAt(GO.command))
    explaining = tuple(
        beat(line(f"app.variant_{each.command}"), cue=PointAt(each.command)) for each in variants
    )
    beats: Beats | None = None
    while True:
        saved = _saved_game(session, game, seating.seats())
        resume = Choice("resume", ("keep_playing",), game.tile.picture) if saved else None
        waiting = tuple(child.portrait for child in seating.waiting)
        seats = tuple(seating.taken.values())
        session.host.show(Start(game.id, GO, pieces, friends, seats, variants, variant, resume, waiting))
        resuming = (beat(line("app.resume_here"), cue=PointAt(resume.command)),) if resume else ()
        opening = (asking, go, *explaining, *resuming)
        prompt = Prompt(
            (GO, *pieces, *friends, *variants, *([resume] if resume else []), *how_many),
            opening if beats is None else beats,
            reminder=(go,) if seating.taken else (asking, go),
            help=(*opening, beat(line("app.friend_help"), cue=PointAt(friends[-1].command))),
            again=opening,
            controls=MENU_CONTROLS,
        )
        choice = await session.host.choose(prompt)
        if choice == GO:
            return new_game(session, game, seating.seats(), variant)
        if saved and choice == resume:
            return saved
        if choice in variants:
            variant, beats = choice.command, (beat(line(f"app.variant_{choice.command}")),)
        elif choice in how_many:
            beats = (beat(*seating.seat_so_many(how_many.index(choice) + 1)), go)
        elif choice in friends:
            beats = (beat(*seating.tap_friend(game.pieces[friends.index(choice)])),)
        else:
            beats = (beat(*seating.tap_piece(choice.command)),)


def _saved_game(session: Session, game: Game[Any], seats: Seats) -> SavedGame | None:
    group = SavedGame("", game.id, "", seats, {}).group
    return to_offer(session.store.games_of(game.id, group))
