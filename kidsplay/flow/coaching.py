"""Tells a step of a game, through the coach for a child who has one."""

from itertools import groupby
from typing import Any

from kidsplay.core.beats import Beat, Beats
from kidsplay.core.choices import QUIET_SECONDS
from kidsplay.core.game import Step
from kidsplay.core.luck import roll
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.learner import Learner
from kidsplay.flow.questions import ask_question
from kidsplay.flow.session import Session
from kidsplay.teaching.coach import Coach
from kidsplay.teaching.questions import Question


class Coaching:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._guests: dict[str, Learner] = {}
        self._may_ask = True
        self._last_step: Step[Any] | None = None

    async def tell(self, beats: Beats, step: Step[Any], seats: Seats) -> None:
        host, seat = self._session.host, seats[step.seat]
        # A turn is one question at most, even if it takes two steps or is told again after a pause.
        self._may_ask |= not step.before.mid_turn and step is not self._last_step
        self._last_step = step
        learner = self._learner(seat)
        if learner is None:
            await host.tell(beats)
            return
        coach = Coach(learner.mastery, learner.today, roll(0, step.state), self._may_ask)
        siblings = sum(not each.computer for each in seats) > 1
        for _, group in groupby(list(coach.weave(beats)), key=type):
            parts = list(group)
            if isinstance(parts[0], Question):
                self._may_ask = False
                patience = QUIET_SECONDS + self._session.scanning_seconds(parts[0].choices)
                await ask_question(host, parts[0], learner, touch_only=siblings, patience=patience)
            else:
                await host.tell(part for part in parts if isinstance(part, Beat))

    def _learner(self, seat: Seat) -> Learner | None:
        session = self._session
        child = None if seat.child is None else session.store.child(seat.child)
        if seat.computer or not (session.settings.teach or (child and child.coached)):
            return None
        if child:
            return Learner(session, child.id)
        return self._guests.setdefault(seat.piece, Learner(session, None))
