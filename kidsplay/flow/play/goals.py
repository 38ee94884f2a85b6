"""For a game whose length grows with the child: how far each seat has to go."""

from kidsplay.core.choices import Answer
from kidsplay.core.player import children_among
from kidsplay.core.seats import Seats
from kidsplay.flow.learner import Learner
from kidsplay.flow.session import Session
from kidsplay.teaching import track


def goals_for(session: Session, seats: Seats) -> tuple[int, ...]:
    """A guest may be anybody, so is a beginner. Friends and grown-ups go as far as the farthest child."""
    own = {}
    for at, seat in enumerate(seats):
        learner = Learner(player := session.players.with_id(seat.child), session.clock)
        if children_among([player]):
            own[at] = track.goal_for(learner.mastery, learner.today)
        elif not (seat.friend or player.grown_up):
            own[at] = track.SHORTEST
    farthest = max(own.values(), default=track.SHORTEST)
    return tuple(own.get(at, farthest) for at in range(len(seats)))


def note_hop(learner: Learner, goal: int, answer: Answer) -> None:
    learner.note(track.hop_attempts(goal, answer, learner.age))
