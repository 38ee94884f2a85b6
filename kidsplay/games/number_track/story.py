"""Tells a turn on the track. The child names the squares ("six, seven"), never the hops ("one, two")."""

from dataclasses import dataclass

from kidsplay.core.beats import Beats, Cue, PointAt, beat, counting_beat
from kidsplay.core.choices import QUIET_SECONDS, Choice, Count, Prompt
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.core.seats import Seats
from kidsplay.games.number_track.rules import LAST, SQUARES, Spun, TrackState
from kidsplay.games.spinning import ask_to_spin


@dataclass(frozen=True)
class Spin(Cue):
    hops: int


@dataclass(frozen=True)
class Hop(Cue):
    to: int


@dataclass(frozen=True)
class Cheer(Cue):
    pass


def introduce(state: TrackState, seats: Seats) -> Beats:
    return (beat(line("track.intro")),)


def ask(state: TrackState, seats: Seats) -> Prompt:
    if not state.mid_turn:
        return ask_to_spin(line("track.help"))
    square, here = SQUARES[state.next_square], state.next_square - 1
    if state.hops_left < state.spun:
        asking: tuple[Line, ...] = (line("track.one_more"),)
    elif here:
        asking = (line("track.you_are_on", number=here), line("track.count_on"))
    else:
        asking = (line("track.first_square"),)
    showing = (beat(line("track.next_is", number=state.next_square), cue=PointAt(square)),)
    last = min(here + state.hops_left, LAST)
    too_far = map(number_word, range(last + 1, LAST + 1))
    return Prompt(
        (Choice(square, (square,), "lessons/stone"),),
        beats=(beat(*asking),),
        reminder=showing,
        help=showing,
        asides={Choice(each, (each,), has_button=False): showing for each in too_far},
        series=True,
        count=Count(last),
        patience=2 * QUIET_SECONDS,  # then the narrator shows the square, and counts it for the child
    )


def where(state: TrackState) -> Beats:
    here = state.positions[state.turn]
    return (beat(line("track.you_are_on", number=here) if here else line("app.at_the_start")),)


def tell(step: Step[TrackState], seats: Seats) -> Beats:
    seat, (event,) = seats[step.seat], step.events
    if isinstance(event, Spun):
        told = line("track.friend_spun" if seat.computer else "track.spun", piece=seat.piece, hops=event.hops)
        return (beat(cue=Spin(event.hops)), beat(told))
    hop = counting_beat(event.to, Hop(event.to))
    if step.state.winner is None:
        return (hop,)
    return (hop, beat(line("app.player", player=seat.called), line("track.win"), cue=Cheer()))
