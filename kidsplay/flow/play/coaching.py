"""Tells a step of a game, through the coach for a child who has one."""

from itertools import groupby
from typing import Any

from kidsplay.core.beats import Beat, Beats
from kidsplay.core.choices import HOME, STOP, Count
from kidsplay.core.ear import Expected, Heard
from kidsplay.core.game import Step
from kidsplay.core.luck import roll
from kidsplay.core.numbers import number_of
from kidsplay.core.seats import Seat, Seats
from kidsplay.flow.host import Host
from kidsplay.flow.host.ahead import COUNTING_PAUSE_SECONDS
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.lessons.questions import ask_question
from kidsplay.flow.session import Session
from kidsplay.teaching.coach import Coach, CountAlong
from kidsplay.teaching.questions import Question

JOINING_IN_SECONDS = 1.5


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
                await ask_question(host, parts[0], learner, touch_only=siblings)
            elif isinstance(parts[0], CountAlong):
                await host.while_offering(_count_along(host, parts[0].beats, learner), (HOME, STOP))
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
