"""What the table has to say about a move: whom the pawn meets on the way, and where it has got to."""

from collections.abc import Iterator

from kidsplay.core.beats import Beat, Cameo, beat
from kidsplay.core.game import Step
from kidsplay.core.lines import line
from kidsplay.core.seats import Seats
from kidsplay.games.candy_land.board import PICTURES, START
from kidsplay.games.candy_land.rules import CandyState, Move
from kidsplay.games.playmates import friend_reacts, one_time_in, reaction


def on_the_way(step: Step[CandyState], move: Move, seats: Seats) -> dict[int, Beat]:
    """What is said during a move along the road, by the space that calls for it.

    There is one at most: about sharing a space, or else passing somebody, or else a cheer for a double.
    """
    mover, by_friend = step.seat, seats[step.seat].computer
    # Only what happens to a child is worth their wait.
    others = {
        space: at
        for at, space in enumerate(step.before.positions)
        if at != mover and not (by_friend and seats[at].computer)
    }
    if move.card in PICTURES or move.end == step.state.board.rainbow:
        return {}
    if move.landing in others:
        return {move.landing: _meeting("shares", mover, others[move.landing], seats)}
    if passed := [space for space in others if START < move.start < space < move.landing]:
        return {max(passed) + 1: _meeting("passes", mover, others[max(passed)], seats)}
    luck = step.before.seed, step.before.positions
    if move.card.startswith("double_") and not by_friend and one_time_in(2, luck):
        for cheer in friend_reacts(seats, "cheer", mover, luck):
            return {move.landing: cheer}
    return {}


def _meeting(how: str, mover: int, other: int, seats: Seats) -> Beat:
    """A computer friend speaks for itself. Children are named to each other."""
    friend, child = (mover, other) if seats[mover].computer else (other, mover)
    if not seats[friend].computer:
        named = line(f"playmates.{how}", player=seats[mover].called, other=seats[other].called)
        return beat(named, cue=Cameo("wave", (mover, other)))
    if how == "shares":
        return beat(
            line("playmates.friend_shares", piece=seats[friend].piece), cue=Cameo("cheer", (friend, child))
        )
    return reaction(seats, friend, "passing" if friend == mover else "passed", child)


def afterward(step: Step[CandyState], move: Move, seats: Seats) -> Iterator[Beat]:
    """About a child's move."""
    board = step.state.board
    others = [space for at, space in enumerate(step.state.positions) if at != step.seat]
    leaped = move.card in PICTURES or move.landing in board.shortcuts
    if move.end == board.rainbow:
        return
    if move.end < move.start:
        yield from friend_reacts(seats, "comfort", step.seat, step.before.positions)
    elif move.end >= board.nearly_there > move.start:
        yield beat(line("candy.almost_there"))
    elif leaped and move.start < max(others, default=START) < move.end:
        yield beat(line("candy.in_front"))
    elif not leaped and (land := board.land_of(move.end)) != board.land_of(move.start):
        yield beat(line("candy.new_land", land=land))
