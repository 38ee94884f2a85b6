"""Tells a step of a game, with the children's own part in it: their moves, and the coach's questions."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import asyncgui

from kidsplay.core.beats import Beat, Beats, Chime, Cue, beat
from kidsplay.core.choices import HOME, STOP, Count
from kidsplay.core.ear import Expected, Heard
from kidsplay.core.facts import Moves, Search
from kidsplay.core.game import Step
from kidsplay.core.lines import line
from kidsplay.core.luck import roll
from kidsplay.core.numbers import number_of
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.host import Host
from kidsplay.flow.host.ahead import COUNTING_PAUSE_SECONDS
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.lessons.questions import Asking, ask_questions
from kidsplay.flow.play.match import is_grown_up, language_at, sit_down
from kidsplay.flow.session import Session
from kidsplay.teaching.coach import Coach, CountAlong, Part
from kidsplay.teaching.finding import Finding, question_for
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import color_skill

JOINING_IN_SECONDS = 1.5


class Telling:
    def __init__(self, session: Session, hands_on: bool) -> None:
        self._session, self._host, self._hands_on = session, session.host, hands_on
        self._guests: dict[str, dict[str, Any]] = {}  # by piece, since guests know different things
        self._asked: dict[tuple[int, str], Asking] = {}  # in this step, by seat and place
        self._last_taught: dict[int, str] = {}  # by seat
        self._last_step: Step[Any] | None = None
        self._retold = False

    async def tell(self, beats: Beats, step: Step[Any], seats: Seats) -> None:
        """Raises WentHome or Paused."""
        self._retold, self._last_step = step is self._last_step, step
        if not self._retold:
            self._asked.clear()
        elif not seats[step.seat].computer:
            await self._host.tell([beat(line("app.player", player=seats[step.seat].called), cue=Chime())])
        children = frozenset(at for at, seat in enumerate(seats) if not seat.computer)
        parts = [self._by_hand(part, children) for part in self._coached(beats, step, seats[step.seat])]
        for plain, group in groupby(parts, key=lambda part: isinstance(part, Beat)):
            if plain:
                await self._host.tell(part for part in list(group) if isinstance(part, Beat))
                continue
            for part in group:
                await self._take_part(part, seats, step.seat)

    def _coached(self, beats: Beats, step: Step[Any], seat: Seat) -> Sequence[Part]:
        """A turn teaches one thing at most, even if it takes two steps or is told again after a pause."""
        last_kind = self._last_taught.get(step.seat, "")
        if not self._has_coach(seat) or self._retold or (step.before.mid_turn and last_kind):
            return beats
        learner = self._learner(seat)
        coach = Coach(
            learner.mastery, learner.today, roll(0, step.state), step.seat, self._hands_on, last_kind
        )
        parts, self._last_taught[step.seat] = coach.weave(beats)
        return parts

    def _by_hand(self, part: Part, children: frozenset[int]) -> Part:
        if not (self._hands_on and isinstance(part, Beat) and isinstance(part.fact, Moves)):
            return part
        movers = children & {search.seat for search in part.fact.searches}
        return Finding(part.fact, movers) if movers else part

    async def _take_part(self, part: Part, seats: Seats, turn: int) -> None:
        host = self._host
        match part:
            case Finding():
                await self._find(part, seats)
            case Question():
                siblings = sum(not seat.computer for seat in seats) > 1
                await ask_questions(host, [Asking(part, self._learner(seats[turn]))], touch_only=siblings)
            case CountAlong(beats):
                await host.while_offering(_count_along(host, beats, self._learner(seats[turn])), (HOME, STOP))

    async def _find(self, finding: Finding, seats: Seats) -> None:
        searches = finding.moves.searches
        by_hand = [
            search for search in searches if search.seat in finding.seats and not self._is_made(search)
        ]
        others = [search for search in searches if search not in by_hand]
        if not by_hand:
            await self._host.while_offering(self._perform([search.move for search in others]), (HOME, STOP))
            return
        asked: dict[Asking, Seat] = {}
        for search in by_hand:
            seat = seats[search.seat]
            name, learner = line("app.player", player=seat.called), self._learner(seat)
            singled_out = any(not seats[other.seat].computer for other in others)
            opening = (
                (*finding.moves.opening, name)
                if singled_out and name not in finding.moves.opening
                else finding.moves.opening
            )
            question = question_for(search, name, opening)
            asking = self._asked[search.seat, search.right] = Asking(
                question, learner, self._retold, language_at(self._session, seat)
            )
            asked[asking] = seat
            learner.note(met=[color_skill(search.color)] if search.color else [])
        # A computer friend takes its turn while the children look.
        friends = asyncgui.start(self._perform([search.move for search in others]))
        company = self._session.preferences.company
        seated, turn = company.seated, company.turn

        def turn_to(asking: Asking) -> None:
            sit_down(self._session, seats, company.activity, asked[asking])

        try:
            await self._host.while_offering(self._perform([search.begin for search in by_hand]), (HOME, STOP))
            self._host.ahead.clear()
            await ask_questions(self._host, list(asked), moves=True, turn_to=turn_to)
        finally:
            friends.cancel()
            self._session.seat(seated, company.activity, turn)

    def _is_made(self, search: Search) -> bool:
        """Before a pause. It is not asked for twice."""
        asking = self._asked.get((search.seat, search.right))
        return asking is not None and asking.done

    async def _perform(self, cues: Sequence[Cue | None]) -> None:
        await asyncgui.wait_all(*(self._host.stage.perform(cue) for cue in cues if cue))

    def _has_coach(self, seat: Seat) -> bool:
        child = None if seat.child is None else self._session.store.child(seat.child)
        if seat.computer or (child and child.grown_up):
            return False
        return self._session.settings.teach or bool(child and child.coached)

    def _learner(self, seat: Seat) -> Learner:
        child = None if is_grown_up(self._session, seat) else seat.child
        return Learner(self._session, child, self._guests.setdefault(seat.piece, {}))


async def _count_along(host: Host, beats: Beats, learner: Learner) -> None:
    """Each number that the child says is a hop or lights a star. Then the narrator counts on to the end."""
    words, done = Count(len(beats)).words, 0
    if host.listener.can_hear:
        await host.listener.wait_for_echo()
        with host.listener.open(Expected(frozenset(words), learner.voiceprints, count=True)):
            if isinstance(heard := await host.listener.hear(JOINING_IN_SECONDS), Heard):
                host.stir()
                host.ahead.follow(heard, words[:-1], COUNTING_PAUSE_SECONDS)
        while word := await host.ahead.next_word():
            reached = max(done, number_of(word) or 0)
            await host.performer.perform(Beat(cue=each.cue) for each in beats[done:reached])
            done = reached
    await host.performer.perform(beats[done:])
