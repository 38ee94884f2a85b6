"""What a touch on a piece means. Children who have signed in pick in turn, by name, and keep their pick."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import SILENCE, Choice, Prompt
from kidsplay.core.favorites import FAVORITES
from kidsplay.core.game import Game
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.core.scenes import Whose
from kidsplay.core.seats import Seats
from kidsplay.flow.addressing import tile_of
from kidsplay.flow.admission import admit
from kidsplay.flow.play.seating import Seating, taking
from kidsplay.flow.session import Session
from kidsplay.flow.signing_in.animals import choose_animal, has_chosen
from kidsplay.flow.signing_in.who import GUEST

ONE_MORE = Choice("one_more", ("change_players",), "ui/plus", line("app.guest"))
TAKEN = (beat(line("welcome.taken")),)  # it ends with a question of its own
WHOSE_SECONDS = 10.0  # after which the touch was a stray one


class Picking:
    def __init__(self, session: Session, game: Game[Any], players: Sequence[Player]) -> None:
        self._session, self._game = session, game
        self._players = {each.id: each for each in (session.players.of(None), *players)}
        children = [each.child for each in players if each.child]
        self.seating = Seating(game.pieces, children, guests=len(players) - len(children) if children else 0)
        self.picked: set[int | None] = set()
        for child in children:
            if (piece := self._favorite(child.id)) in self.seating.free:
                self.seating.give(piece, child.id)
        if self.seating.taken and set(self.seating.waiting) == {None}:  # a guest's piece is not kept
            for piece in self.seating.free[: self.seating.guests]:
                self.seating.give(piece, None)
        session.players.seat(self.players)

    @property
    def signed_in(self) -> bool:
        return bool(self.seating.children)

    @property
    def players(self) -> list[Player]:
        """As they signed in, and then the guests."""
        guests = sum(seat.child is None and not seat.friend for seat in self.seating.seats())
        return [
            *(self._players[child.id] for child in self.seating.children),
            *[self._players[None]] * guests,
        ]

    @property
    def picker(self) -> Player | None:
        return next((self._players[id] for id in self.seating.waiting), None)

    @property
    def shown(self) -> Seats:
        return tuple(
            replace(seat, portrait=self._players[seat.child].portrait) for seat in self.seating.taken.values()
        )

    async def touch(self, piece: str) -> Beats:
        """Returns what is said about it. It may take the screen meanwhile."""
        seating, picker = self.seating, self.picker
        seat = seating.taken.get(piece)
        if picker:
            return TAKEN if seat and not seat.friend else await self._give(piece, picker)
        if seat and (seat.friend or not self.signed_in):
            del seating.taken[piece]
            return (beat(line("app.piece_rests", piece=piece)),)
        if seat:
            # At a full table there is nothing to change to, unless everybody picks again.
            for each in seating.playing if len(seating.playing) == len(seating.pieces) else [seat]:
                del seating.taken[each.piece]
            return ()
        if not self.signed_in:
            return await self._add_a_guest(piece)
        if len(self.players) == 1:
            seating.release(self.players[0].id)
            return await self._give(piece, self.players[0])
        return await self._ask_whose(piece)

    async def seat_so_many(self, guests: int) -> Beats:
        """In place of whoever was seated."""
        if not await admit(self._session, [self._players[None]] * guests):
            return ()
        self.seating.taken.clear()
        for piece in self._game.pieces[:guests]:
            self.seating.give(piece, None)
        return (beat(line("app.so_many_play", players=guests)),)

    def add_a_friend(self) -> Beats:
        free = self.seating.free
        if len(free) <= max(len(self.seating.waiting), not self.seating.playing):
            return (beat(line("app.table_full")),)
        self.seating.give_to_a_friend(free[-1])
        return (beat(line("app.friend_joins", piece=free[-1])),)

    async def change_animal(self, player: Player) -> Beats:
        self._players[player.id] = await choose_animal(self._session, player)
        self._session.players.seat(self.players)
        return player.told(beat(line("welcome.animal_worn")))

    def remember(self, seats: Seats) -> None:
        """A child whose favorite was taken, and who let us seat her, keeps that favorite."""
        for seat in seats:
            if seat.child and (seat.child in self.picked or not self._favorite(seat.child)):
                records = self._players[seat.child].records
                favorites = records.load(FAVORITES)
                records.save(
                    FAVORITES, replace(favorites, pieces={**favorites.pieces, self._game.id: seat.piece})
                )

    def _favorite(self, child: int) -> str:
        return self._players[child].records.load(FAVORITES).pieces.get(self._game.id, "")

    async def _give(self, piece: str, player: Player) -> Beats:
        self.seating.give(piece, player.id)
        self.picked.add(player.id)
        if not player.child:
            return (beat(line("app.you_are", piece=piece)),)
        worn = () if has_chosen(self._session, player) else await self.change_animal(player)
        child = self._players[player.id].child or player.child
        return (*worn, *player.told(beat(*taking(piece, child.spoken_name, child.portrait))))

    async def _add_a_guest(self, piece: str) -> Beats:
        guest, seated = self._players[None], (self._players[seat.child] for seat in self.seating.playing)
        if not await admit(self._session, [*seated, guest]):
            return ()
        self.seating.guests += self.signed_in
        return await self._give(piece, guest)

    async def _ask_whose(self, piece: str) -> Beats:
        """The screen cannot see whose finger it was."""
        session, guest = self._session, self._players[None]
        tiles = {tile_of(each.child): each for each in self.players if each.child} | {GUEST: guest}
        written = session.players.labels()
        names = {tile.command: written.get(each.id, written[None]) for tile, each in tiles.items()}
        choices = (*tiles, *([ONE_MORE] if self.seating.guests else []))
        session.host.show(
            Whose("whose", "home/backdrop", choices, labels=names, game=self._game.id, piece=piece)
        )
        asking = beat(line("welcome.whose", piece=piece)), beat(line("welcome.whose_help"))
        prompt = Prompt(choices, asking, patience=WHOSE_SECONDS)
        if (answer := await session.host.ask(prompt)) == SILENCE:
            return ()
        player = tiles.get(prompt.chosen(answer))
        if player is None or player not in self.players:
            return await self._add_a_guest(piece)
        self.seating.release(player.id)
        return await self._give(piece, player)
