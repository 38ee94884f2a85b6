"""A break, in which a child may leave or come back and a parent may step in."""

from collections.abc import Callable
from contextlib import suppress

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import MENU_CONTROLS, PARENTS, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Pause
from kidsplay.core.seats import Seat, Seats
from kidsplay.core.text import N_
from kidsplay.flow import parents
from kidsplay.flow.host import Paused, WentHome
from kidsplay.flow.play.admission import admit, must_rest
from kidsplay.flow.play.leaving import means_to_leave
from kidsplay.flow.play.match import Match, child_at, players_at
from kidsplay.flow.session import Session

# Whatever a child says to get going again only carries on; it never plays the turn as well.
CARRY_ON = Choice("go", ("go", "play", "start", "keep_playing", "yes", "draw", "spin"), "ui/play")


async def pause(session: Session, match: Match | None = None) -> bool:
    """Returns when the children carry on: True if a parent took a turn back. Raises WentHome."""
    host, taken_back = session.host, False
    paused = beat(line("app.paused"), cue=PointAt(CARRY_ON.command))
    beats: Beats = (paused,)

    def take_back() -> None:
        nonlocal taken_back
        if match and match.can_take_back:
            match.take_back()
            taken_back = True

    # After a long absence the children sign in instead, and carry on with that.
    while not await host.call_the_roll_if_due():
        seats = _may_come_and_go(match.seats) if match else ()
        host.show(Pause(CARRY_ON, match.game.id, seats, match.state.positions) if match else Pause(CARRY_ON))
        explained = (paused, beat(line("app.leave_help"))) if seats else (paused,)
        by_piece = {seat.piece: seat for seat in seats}
        choices = (CARRY_ON, *map(Choice, by_piece), PARENTS)
        prompt = Prompt(choices, beats, again=(paused,), help=explained, controls=MENU_CONTROLS)
        with suppress(Paused):
            command, beats = (await host.ask(prompt, in_a_pause=True)).command, (paused,)
            if command == CARRY_ON.command:
                break
            if command == PARENTS.command:
                if await _visit_parents(session, match, take_back):
                    break
            elif match:
                come_or_go = _come_back if by_piece[command].away else _leave
                beats = await come_or_go(session, match, by_piece[command]) or beats
    return taken_back


async def _leave(session: Session, match: Match, seat: Seat) -> Beats:
    if not await means_to_leave(session.host, match, seat):
        return match.to(seat, beat(line("app.staying"), cue=PointAt(CARRY_ON.command)))
    match.set_away(seat.piece, True)
    return ()


async def _come_back(session: Session, match: Match, seat: Seat) -> Beats:
    name = [line("app.player", player=seat.name)] if seat.name else []
    if must_rest(session, child_at(session, seat)):
        return match.to(seat, beat(*name, line("app.resting")))
    playing = (each for each in match.seats if each == seat or not each.away)
    if not await admit(session, players_at(session, playing)):
        return ()
    match.set_away(seat.piece, False)
    return match.to(seat, beat(*name, line("app.returned")))


async def _visit_parents(session: Session, match: Match | None, take_back: Callable[[], None]) -> bool:
    """Whether to carry on. Raises WentHome if that would store again what a parent has just erased."""
    way_back = N_("Back to the game") if match else N_("Back to playing")
    was_stored, children = match and match.stored, {child.id for child in session.store.children()}
    with session.in_play.during(None):  # an error in the corner is not the game's fault
        carry_on = await parents.visit(
            session, take_back if match and match.can_take_back else None, way_back
        )
    if match:
        match.refresh_names()
        if was_stored and not match.stored:
            raise WentHome
    elif children - {child.id for child in session.store.children()}:
        raise WentHome
    return carry_on


def _may_come_and_go(seats: Seats) -> Seats:
    """The last child at the table cannot hand over: the friends would play on by themselves."""
    playing = sum(not seat.computer for seat in seats)
    return tuple(seat for seat in seats if seat.away or (playing > 1 and not seat.friend))
