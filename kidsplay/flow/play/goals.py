"""For a game whose length grows with the child: how far each seat has to go."""

from kidsplay.core.player import children_among
from kidsplay.core.seats import Seats
from kidsplay.flow.learner import Learner
from kidsplay.flow.session import Session
from kidsplay.teaching import track
from kidsplay.teaching.mastery import Mastery


def goals_for(session: Session, seats: Seats) -> tuple[int, ...]:
    """A guest may be anybody, so is a beginner. Friends and grown-ups go as far as the farthest child."""
    own = {}
    for at, seat in enumerate(seats):
        player = session.players.with_id(seat.child)
        if children_among([player]):
            own[at] = track.goal_for(Learner(player, session.clock).mastery)
        elif not (seat.friend or player.grown_up):
            own[at] = track.goal_for(Mastery())
    farthest = max(own.values(), default=track.goal_for(Mastery()))
    return tuple(own.get(at, farthest) for at in range(len(seats)))
