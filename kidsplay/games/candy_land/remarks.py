"""What a parent would notice about a move: where the pawn has got to, and whom it has met."""

from collections.abc import Iterator

from kidsplay.core.game import Step
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.seats import Seat, Seats
from kidsplay.games.candy_land.board import PICTURES, START
from kidsplay.games.candy_land.rules import CandyState, Move


def remarks(step: Step[CandyState], move: Move, seats: Seats) -> tuple[Line, ...]:
    """For a child, one of each kind. For a computer friend, only the first, since a child is waiting."""
    if step.state.winner is not None or move.end == move.start:
        return ()
    place, meeting = tuple(_about_the_place(step, move, seats)), _about_the_others(step, move, seats)
    if seats[step.seat].computer:
        return place if move.end >= step.state.board.nearly_there > move.start else meeting or place
    return (*place, *meeting)


def _about_the_place(step: Step[CandyState], move: Move, seats: Seats) -> Iterator[Line]:
    seat, board = seats[step.seat], step.state.board
    land = board.land_of(move.end)
    whose = "friend_" if seat.computer else ""
    if move.end >= board.nearly_there > move.start:
        yield line(f"candy.{whose}almost_there", piece=seat.piece)
    elif land != board.land_of(move.start) and move.card not in PICTURES:  # a picture names its land
        yield line(f"candy.{whose}new_land", piece=seat.piece, land=land)


def _about_the_others(step: Step[CandyState], move: Move, seats: Seats) -> tuple[Line, ...]:
    mover = seats[step.seat]
    others = {at: space for at, space in enumerate(step.state.positions) if at != step.seat}
    sharing = [at for at, space in others.items() if space == move.end]
    passed = [at for at, space in others.items() if START < move.start < space < move.end]
    if mover.computer:
        # Only what happens to a child is worth their wait.
        for told, met in (("friend_shares", sharing), ("friend_passes", passed)):
            if children := [seats[at] for at in met if not seats[at].computer]:
                return line("app.player", player=children[0].called), line(f"candy.{told}", piece=mover.piece)
        return ()
    if sharing:
        return _meeting("shares", seats[sharing[0]])
    if passed and move.end > max(others.values()):
        return (line("candy.in_front"),)
    return _meeting("passes", seats[max(passed, key=others.__getitem__)]) if passed else ()


def _meeting(how: str, other: Seat) -> tuple[Line, ...]:
    """A child's own name is a sentence by itself. It comes first, since the next turn opens with a name."""
    if isinstance(other.called, Name):
        return line("app.player", player=other.called), line(f"candy.someone_{how}")
    return (line(f"candy.{how}", piece=other.piece),)
