"""One game in progress: every step is decided and saved here, before any of it is told."""

import uuid
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

import msgspec

from kidsplay.core.beats import Beat, Beats, in_language
from kidsplay.core.documents import Json
from kidsplay.core.family import Child, SavedGame
from kidsplay.core.game import Game, Step
from kidsplay.core.luck import roll
from kidsplay.core.scenes import Table
from kidsplay.core.seats import Rule, Seat, Seats
from kidsplay.core.visits import FINISHED
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.play.admission import must_rest
from kidsplay.flow.play.keeping import outgrown
from kidsplay.flow.session import Session
from kidsplay.games import GAMES


def child_at(session: Session, seat: Seat) -> Child | None:
    return None if seat.child is None else session.store.child(seat.child)


def players_at(session: Session, seats: Iterable[Seat]) -> list[Child | None]:
    """None is a guest. Those who are away count, and computer friends do not."""
    return [child_at(session, seat) for seat in seats if not seat.friend]


def looked_up(session: Session, seat: Seat) -> Seat:
    """The seat with today's rule, name and portrait."""
    child = child_at(session, seat)
    rule = Rule.CLASSIC if seat.computer else session.preferences.rule_of(child)
    if child is None:
        return replace(seat, rule=rule, child=None, name=None, portrait=None)
    return replace(seat, rule=rule, name=child.spoken_name, portrait=child.portrait)


def is_grown_up(session: Session, seat: Seat) -> bool:
    child = child_at(session, seat)
    return bool(child and child.grown_up)


def language_at(session: Session, seat: Seat) -> str:
    return session.language_of(child_at(session, seat)).code


def all_back(session: Session, seats: Seats) -> Seats:
    """Leaving lasts for one sitting. After it, a piece is its child's again, unless they have to rest."""
    return tuple(
        looked_up(session, replace(seat, away=False))
        if seat.away and not must_rest(session, child_at(session, seat))
        else seat
        for seat in seats
    )


def sit_down(session: Session, seats: Seats, game: str, turn: Seat | None = None) -> None:
    playing = [seat for seat in seats if not seat.computer]
    place = playing.index(turn) if turn in playing else None
    session.seat(tuple(seat.child for seat in playing), game, place)


def new_game(session: Session, game: Game[Any], seats: Seats, variant: str, hands_on: bool) -> SavedGame:
    """Not stored until its first step, so that merely opening a game changes nothing."""
    seats = tuple(looked_up(session, seat) for seat in seats)
    state = game.start(tuple(seat.piece for seat in seats), next(session.seeds), variant)
    return SavedGame(uuid.uuid4().hex, game.id, variant, seats, asdict(state), hands_on=hands_on)


class Match:
    def __init__(self, session: Session, saved: SavedGame) -> None:
        self._session = session
        self.saved = saved
        self._turns_at_first = saved.turns
        self.game: Game[Any] = GAMES[saved.game]
        self.state = self._load(saved.state)
        self.stickers: dict[int, str] = {}  # by seat, once it is over
        self.refresh_names()

    @property
    def seats(self) -> Seats:
        return self.saved.seats

    @property
    def seat(self) -> Seat:
        seat: Seat = self.seats[self.state.turn]
        return seat

    def to(self, seat: Seat, *beats: Beat) -> Beats:
        """In that child's language, whoever's turn it is."""
        return in_language(language_at(self._session, seat), *beats)

    def to_all(self, *beats: Beat) -> Beats:
        """Once in each language at the table, and last in the one that the ear is listening for."""
        spoken = {language_at(self._session, seat) for seat in self.seats if not seat.computer}
        if len(spoken) < 2:
            return beats
        codes = sorted(spoken, key=lambda code: (code == self._session.settings.language, code))
        return tuple(
            replace(each, lines=tuple(replace(said, language=code) for code in codes for said in each.lines))
            for each in beats
        )

    def table(self, state: Any = None) -> Table:
        return Table(self.game.id, self.game.action, self.seats, state or self.state, self.state.positions)

    @property
    def stored(self) -> bool:
        kept = self._session.store.games_of(self.saved.game, self.saved.group)
        return any(each.id == self.saved.id for each in kept)

    def refresh_names(self) -> None:
        """Take in what a parent has changed about the children, except their rules."""
        seats = tuple(replace(looked_up(self._session, seat), rule=seat.rule) for seat in self.seats)
        self.saved = replace(self.saved, seats=seats)

    def refresh_rules(self) -> list[Seat]:
        """Returns the children whose rule is new. A turn that has begun ends by the rule it began with."""
        if self.state.mid_turn:
            return []
        old, new = self.seats, tuple(looked_up(self._session, seat) for seat in self.seats)
        self.saved = replace(self.saved, seats=new)
        return [seat for seat, was in zip(new, old, strict=True) if seat.rule != was.rule]

    def step(self, command: str) -> Step[Any]:
        saved, by_child = self.saved, not self.seat.computer
        step = self.game.play(self.state, self.seats, command, None)
        if by_child and not self.state.mid_turn and self.game.ask(self.state, self.seats):
            saved = replace(saved, before_child=saved.state, failures=0)
        self.state = step.state
        self._keep(replace(saved, state=asdict(step.state), turns=saved.turns + (not step.state.mid_turn)))

        log = self._session.host.log
        if not step.state.mid_turn:
            log.write("turn", seat=step.seat, positions=list(step.state.positions))
            if self.saved.turns == 1:
                self._session.tally.count(self.game.id)
        if step.state.winner is not None:
            self._give_stickers()
            self._session.tally.count(FINISHED)
            log.write("win", seat=step.state.winner)
        return step

    @property
    def can_take_back(self) -> bool:
        return self.saved.before_child is not None

    def take_back(self) -> None:
        """The luck is part of the state, so the same card or spin comes again."""
        assert self.saved.before_child is not None
        self.state = self._load(self.saved.before_child)
        self._keep(replace(self.saved, state=self.saved.before_child, before_child=None))

    def set_away(self, piece: str, away: bool) -> None:
        seats = tuple(
            looked_up(self._session, replace(seat, away=away)) if seat.piece == piece else seat
            for seat in self.seats
        )
        self._reseat(seats)
        self._keep(self.saved)

    def let_all_back(self) -> None:
        """Stored with the next step."""
        self._reseat(all_back(self._session, self.seats))

    def _reseat(self, seats: Seats) -> None:
        """Needs and play time follow at once. A turn that is being told stays with its child."""
        turn = self._session.preferences.company.turn
        playing = [at for at, seat in enumerate(self.seats) if not seat.computer]
        self.saved = replace(self.saved, seats=seats)
        sit_down(self._session, seats, self.game.id, None if turn is None else seats[playing[turn]])

    def _give_stickers(self) -> None:
        """Saved with the win, so that going home in the excitement loses none."""
        for at, seat in enumerate(self.seats):
            if not (seat.friend or is_grown_up(self._session, seat)):
                learner = Learner(self._session, seat.child, self._session.guest_documents)
                self.stickers[at] = learner.earn_sticker(roll(at, self.state))

    def _load(self, state: Json) -> Any:
        return msgspec.convert(state, self.game.state_type)

    def _keep(self, saved: SavedGame) -> None:
        self.saved, store = saved, self._session.store
        others = [other for other in store.games_of(saved.game, saved.group) if other.id != saved.id]
        if self.state.winner is None:
            store.save_game(saved)
        else:
            store.drop_game(saved.id)
        for other in outgrown(others, saved.turns - self._turns_at_first):
            store.drop_game(other.id)
