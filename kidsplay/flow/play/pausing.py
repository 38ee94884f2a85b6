"""A game's pause, in which a child may leave or come back, and a parent may take a turn back."""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import PARENTS, Choice
from kidsplay.core.lines import line
from kidsplay.core.scenes import Pause
from kidsplay.core.seats import Seat, Seats
from kidsplay.core.text import N_
from kidsplay.flow.addressing import address
from kidsplay.flow.admission import admit
from kidsplay.flow.host import WentHome
from kidsplay.flow.pause import CARRY_ON, PAUSED, pause_prompt, visit_parents
from kidsplay.flow.play.leaving import means_to_leave
from kidsplay.flow.play.match import Match
from kidsplay.flow.session import Session


async def pause(session: Session, match: Match) -> None:
    """Returns when the children carry on. Raises WentHome."""
    beats: Beats = ()
    while True:
        seats = {seat.piece: seat for seat in _may_come_and_go(match.seats)}
        session.host.show(Pause(CARRY_ON, match.game.id, tuple(seats.values()), match.state.positions))
        away = [match.player_at(seat) for seat in seats.values() if seat.away]
        may_return = [player for player in away if not session.playtime.must_rest(player)]
        invitation = address(may_return, beat(line("app.return_help"))) if may_return else ()
        help = invitation or ((beat(line("app.leave_help")),) if len(seats) > len(away) else ())
        beats = beats or (*PAUSED, *invitation)
        answer = await session.host.ask(
            pause_prompt(beats, *map(Choice, seats), help=help, to=match.addressee)
        )
        if answer.command == CARRY_ON.command:
            match.look_players_up()  # another copy of the app may have changed them
            return
        if answer.command == PARENTS.command:
            if await _visit_parents(session, match):
                return
            beats = ()
        else:
            seat = seats[answer.command]
            beats = await (_come_back if seat.away else _leave)(session, match, seat) or PAUSED


async def _leave(session: Session, match: Match, seat: Seat) -> Beats:
    if not await means_to_leave(session.host, match, seat):
        return match.player_at(seat).told(beat(line("app.staying"), cue=PointAt(CARRY_ON.command)))
    match.set_away(seat.piece, True)
    return ()


async def _come_back(session: Session, match: Match, seat: Seat) -> Beats:
    player, name = match.player_at(seat), [line("app.player", player=seat.name)] if seat.name else []
    if session.playtime.must_rest(player):
        return player.told(beat(*name, line("app.resting")))
    if not await admit(session, [*match.playing, player]):
        return ()
    match.set_away(seat.piece, False)
    return player.told(beat(*name, line("app.returned")))


async def _visit_parents(session: Session, match: Match) -> bool:
    """Whether to carry on. Raises WentHome if that would store again what a parent has just erased."""
    was_stored = match.stored
    carry_on = await visit_parents(
        session, N_("Back to the game"), match.take_back if match.can_take_back else None
    )
    match.look_players_up()
    if was_stored and not match.stored:
        raise WentHome
    return carry_on


def _may_come_and_go(seats: Seats) -> Seats:
    """The last child at the table cannot hand over: the friends would play on by themselves."""
    playing = sum(not seat.computer for seat in seats)
    return tuple(seat for seat in seats if seat.away or (playing > 1 and not seat.friend))
