"""One game in progress: every step is decided and saved here, before any of it is told."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

import msgspec

from kidsplay.core.beats import Beat, Beats
from kidsplay.core.documents import Json
from kidsplay.core.family import SavedGame
from kidsplay.core.game import Game, Step, playing_on
from kidsplay.core.luck import roll
from kidsplay.core.player import Player, UnsavedRecords
from kidsplay.core.scenes import Table
from kidsplay.core.seats import Rule, Seat, Seats
from kidsplay.core.visits import FINISHED
from kidsplay.flow.addressing import in_each_language
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.learner import Learner
from kidsplay.flow.play.goals import goals_for
from kidsplay.flow.play.keeping import outgrown
from kidsplay.flow.session import Session
from kidsplay.games import GAMES

ROUNDS_BETWEEN_OFFERS = 8  # of the party, to children who play on while the winner waits


def new_game(session: Session, game: Game[Any], seats: Seats, variant: str, hands_on: bool) -> SavedGame:
    """Not stored until its first step, so that merely opening a game changes nothing."""
    state = game.start(tuple(seat.piece for seat in seats), next(session.seeds), variant)
    if game.with_goals:
        state = game.with_goals(state, goals_for(session, seats))
    return SavedGame(uuid.uuid4().hex, game.id, variant, seats, asdict(state), hands_on=hands_on)


class Match:
    def __init__(self, session: Session, saved: SavedGame) -> None:
        self._session = session
        self.saved = saved
        self._turns_at_first = saved.turns
        self.game: Game[Any] = GAMES[saved.game]
        self.state = self._load(saved.state)
        self._offer_party_at = saved.turns + ROUNDS_BETWEEN_OFFERS
        self.taken_back = False  # until the children have been told
        self._players: dict[str, Player] = {}  # by piece
        self._addressed: str | None = None  # a piece
        self._missed: set[int] = set()  # the seats of those who had yet to arrive, and are absent or resting
        self.look_players_up()
        if not saved.turns:
            self.refresh_rules()

    @property
    def seats(self) -> Seats:
        return self.saved.seats

    @property
    def seat(self) -> Seat:
        seat: Seat = self.seats[self.state.turn]
        return seat

    def player_at(self, seat: Seat) -> Player:
        return self._players[seat.piece]

    @property
    def players(self) -> list[Player]:
        """Those who are away count, and computer friends do not."""
        return [self.player_at(seat) for seat in self.seats if not seat.friend]

    @property
    def playing(self) -> list[Player]:
        return [self.player_at(seat) for seat in self.seats if not seat.computer]

    @property
    def addressee(self) -> Player | None:
        """The child whose turn it is. A computer friend's turn is told to the child who played last."""
        addressed = (seat for seat in self.seats if seat.piece == self._addressed and not seat.computer)
        return next(map(self.player_at, addressed), None)

    @property
    def on_the_way(self) -> list[int]:
        """The seats of the children who have not reached the castle."""
        return [at for at, seat in enumerate(self.seats) if not (seat.computer or at in self.saved.arrived)]

    @property
    def at_the_door(self) -> bool:
        """Somebody has just arrived, or those who play on are due to be asked again."""
        if self.state.winner is not None:
            return True
        due = not self.on_the_way or self.saved.turns >= self._offer_party_at
        return bool(self.saved.arrived) and due and not self.state.mid_turn

    def play_on(self) -> None:
        """Only those on the way take turns now. No earlier turn can be taken back, so the winner stays."""
        self.state = playing_on(self.state, self.on_the_way)
        self._offer_party_at = self.saved.turns + ROUNDS_BETWEEN_OFFERS * len(self.on_the_way)
        self._keep(replace(self.saved, state=asdict(self.state), before_child=None))

    def finish(self) -> None:
        """It is kept for a child who could not be here to play on."""
        if not self._missed:
            self._session.store.drop_game(self.saved.id)

    def luck(self, purpose: str) -> int:
        """For what the rules leave open. It follows from the seed and the step, and from no other field."""
        return roll(self.state.seed, f"{purpose}/{self.saved.turns}/{self.state.mid_turn}")

    def begin_turn(self) -> None:
        if self.saved.arrived and not self.state.mid_turn:
            self.state = playing_on(self.state, self.on_the_way)
        if not self.seat.computer:
            self._addressed = self.seat.piece

    def to_all(self, *beats: Beat) -> Beats:
        """Once in each language at the table, and last in the addressee's."""
        last = self.addressee.language if self.addressee else self._session.settings.language
        return in_each_language({player.language for player in self.playing}, last, *beats)

    def table(self, state: Any = None) -> Table:
        return Table(self.game.id, self.game.action, self.seats, state or self.state, self.state.positions)

    @property
    def stored(self) -> bool:
        kept = self._session.store.games_of(self.saved.game, self.saved.group)
        return any(each.id == self.saved.id for each in kept)

    def look_players_up(self) -> None:
        """Take in what a parent has changed about the children. Their rules wait for the next turn."""
        for seat in self.seats:
            player, before = self._session.players.with_id(seat.child), self._players.get(seat.piece)
            if player.child is None:  # guests know different things, so each piece has records of its own
                records = before.records if before and before.child is None else UnsavedRecords()
                player = replace(player, records=records)
            self._players[seat.piece] = player
        self._reseat(tuple(replace(self._with_player(seat), rule=seat.rule) for seat in self.seats))

    def refresh_rules(self) -> list[Seat]:
        """Returns the children whose rule is new. A turn that has begun ends by the rule it began with."""
        if self.state.mid_turn:
            return []
        old, new = self.seats, tuple(map(self._with_player, self.seats))
        self.saved = replace(self.saved, seats=new)
        return [seat for seat, was in zip(new, old, strict=True) if seat.rule != was.rule]

    def step(self, command: str) -> Step[Any]:
        saved, by_child = self.saved, not self.seat.computer
        step = self.game.play(self.state, self.seats, command, None)
        if by_child and not self.state.mid_turn and self.game.ask(self.state, self.seats):
            saved = replace(saved, before_child=saved.state, failures=0)
        self.state, won = step.state, step.state.winner is not None and not saved.arrived
        if step.state.winner is not None:
            saved = replace(saved, arrived=(*saved.arrived, step.state.winner))
        self.saved = replace(saved, state=asdict(self.state), turns=saved.turns + (not step.state.mid_turn))
        if won and not saved.stickers:  # or else a win was taken back
            with self._session.store.all_or_nothing():  # so a power cut neither loses nor doubles a prize
                self._keep(replace(self.saved, stickers=self._give_prizes()))
            self._session.visit_counter.count(FINISHED)
        else:
            self._keep(self.saved)

        log = self._session.log
        if not step.state.mid_turn:
            log.write("turn", seat=step.seat, positions=list(step.state.positions))
            if self.saved.turns == 1:
                self._session.visit_counter.count(self.game.id)
        if won:
            log.write("win", seat=step.state.winner)
        return step

    @property
    def can_take_back(self) -> bool:
        return self.saved.before_child is not None

    def take_back(self) -> None:
        """The luck is part of the state, so the same card or spin comes again."""
        assert self.saved.before_child is not None
        arrived = tuple(seat for seat in self.saved.arrived if seat != self.state.winner)
        self.state = self._load(self.saved.before_child)
        self._keep(replace(self.saved, state=self.saved.before_child, before_child=None, arrived=arrived))
        self.taken_back = True

    def set_away(self, piece: str, away: bool) -> None:
        self._set_away({piece: away})
        self._missed -= set(self.on_the_way)
        self._keep(self.saved)

    def take_attendance(self, present: Sequence[Player]) -> None:
        """Leaving lasts for one sitting. Computer friends stand in for those who are absent or resting."""
        here = {player.id for player in present if not self._session.playtime.must_rest(player)}
        away = {seat.piece: seat.child not in here for seat in self.seats if not seat.friend}
        if all(away.values()):
            return
        self._set_away(away)
        if arrived := self.saved.arrived:
            self._missed = {at for at, seat in enumerate(self.seats) if seat.away and at not in arrived}

    def _set_away(self, away: Mapping[str, bool]) -> None:
        """By piece."""
        changed = {seat.piece for seat in self.seats if away.get(seat.piece, seat.away) != seat.away}
        self._reseat(
            tuple(
                self._with_player(replace(seat, away=not seat.away)) if seat.piece in changed else seat
                for seat in self.seats
            )
        )

    def _reseat(self, seats: Seats) -> None:
        """Needs and play time follow at once."""
        self.saved = replace(self.saved, seats=seats)
        self._session.players.seat(self.playing, self.game.id)

    def _with_player(self, seat: Seat) -> Seat:
        """With the player's rule, name and portrait."""
        player = self.player_at(seat)
        rule = Rule.CLASSIC if seat.computer else player.settings.rule
        name = player.child.spoken_name if player.child else None
        return replace(seat, rule=rule, child=player.id, name=name, portrait=player.portrait)

    def _give_prizes(self) -> tuple[str, ...]:
        """Returns each seat's sticker. Guests share one book and one room."""
        stickers = [""] * len(self.seats)
        for at, seat in enumerate(self.seats):
            if not (seat.friend or self.player_at(seat).grown_up):
                owner = self._session.players.of(self.player_at(seat).child)
                stickers[at] = Learner(owner, self._session.clock).earn_sticker(self.luck(f"sticker/{at}"))
                owner.records.save(ROOM, owner.records.load(ROOM).after_game(seat.piece))
        return tuple(stickers)

    def _load(self, state: Json) -> Any:
        return msgspec.convert(state, self.game.state_type)

    def _keep(self, saved: SavedGame) -> None:
        self.saved, store = saved, self._session.store
        others = [other for other in store.games_of(saved.game, saved.group) if other.id != saved.id]
        # A won game is kept for as long as a child may play on.
        if self.state.winner is None or self.on_the_way or self._missed:
            store.save_game(saved)
        else:
            store.drop_game(saved.id)
        for other in outgrown(others, saved.turns - self._turns_at_first):
            store.drop_game(other.id)
