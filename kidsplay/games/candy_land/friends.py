"""A computer friend's turn, in its own voice. It is a few words and a quick slide, for a child is waiting."""

from collections.abc import Iterator

from kidsplay.core.beats import Beat, Cameo, Manner, Together, beat
from kidsplay.core.game import Step
from kidsplay.core.lines import line
from kidsplay.core.seats import Seats
from kidsplay.games.candy_land import cues
from kidsplay.games.candy_land.board import PICTURES, color_of
from kidsplay.games.candy_land.remarks import on_the_way
from kidsplay.games.candy_land.rules import CandyState, Move
from kidsplay.games.playmates import one_time_in, reaction

# Each names its own in playmates.toml.
FAVORITE_COLORS = {"chef": "red", "crown": "purple", "wizard": "blue", "cowboy": "yellow"}


def friends_turn(step: Step[CandyState], seats: Seats) -> Iterator[Beat]:
    at, piece, move = step.seat, seats[step.seat].piece, step.events[-1]
    if not isinstance(move, Move):
        yield beat(line("candy.friend_waiting", piece=piece), cue=cues.WiggleFree())
        return
    if one_time_in(3, (step.before.seed, step.before.positions)):
        yield reaction(seats, at, "hope", picture=f"candy/card-{FAVORITE_COLORS[piece]}")
    card, dash = line("candy.friend_card", piece=piece, card=move.card), cues.Dash(move)
    if meeting := next(iter(on_the_way(step, move, seats).values()), None):
        yield beat(card, *meeting.lines, cue=Together((dash, meeting.cue)))
    else:
        yield beat(card, cue=dash)
    yield from _how_it_went(step, move, seats, met=meeting is not None)


def _how_it_went(step: Step[CandyState], move: Move, seats: Seats, met: bool) -> Iterator[Beat]:
    at, piece, board = step.seat, seats[step.seat].piece, step.state.board

    def exclaims(what: str, manner: Manner, picture: str) -> Beat:
        return beat(line(f"candy.friend_{what}", piece=piece), cue=Cameo(manner, (at,), picture))

    if move.end == board.rainbow:
        yield beat(line("candy.friend_wins", piece=piece))
        yield reaction(seats, at, "won")
    elif move.end in board.licorice:
        yield exclaims("stuck", "groan", "candy/licorice")
    elif move.end < move.start:
        yield reaction(seats, at, "groan")
    elif move.card in PICTURES or move.landing in board.shortcuts:
        yield reaction(seats, at, "glad")
    elif move.end >= board.nearly_there > move.start:
        yield exclaims("almost_there", "hope", "candy/spot-rainbow")
    elif color_of(move.card) == FAVORITE_COLORS[piece] and not met:
        yield exclaims("favorite", "cheer", f"candy/card-{move.card}")
