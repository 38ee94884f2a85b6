"""Tells a turn on the track. The child names the squares ("six, seven"), never the hops ("one, two")."""

from dataclasses import dataclass

from kidsplay.core.beats import Beats, Cameo, Cue, PointAt, Together, beat, counting_beat
from kidsplay.core.choices import QUIET_SECONDS, Choice, Count, Prompt
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.core.pictures import Numeral
from kidsplay.core.seats import Seats
from kidsplay.games.number_track.rules import SPINNERS, SQUARES, Spun, TrackState
from kidsplay.games.playmates import friend_reacts, one_time_in, reaction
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
    """Where the goals differ, each child is told their own."""
    children = [(seat.name_line, state.goal_of(at)) for at, seat in enumerate(seats) if not seat.computer]
    goal, *others = {goal for _, goal in children} or {state.goal}
    if not others:
        return (beat(line("track.intro", goal=goal)),)
    own = (beat(name, line("track.your_goal", goal=to)) for name, to in children)
    return (beat(line("track.intro_apart")), *own)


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
    last = min(here + state.hops_left, state.goal)
    too_far = map(number_word, range(last + 1, state.goal + 1))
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
        return _friends_spin(step, event.hops, seats) if seat.computer else _childs_spin(event.hops)
    hop = counting_beat(event.to, Hop(event.to))
    if step.state.winner is not None:
        win = beat(seat.name_line, line("track.win", goal=event.to), cue=Cheer())
        if seat.computer:
            return (hop, win, reaction(seats, step.seat, "won"))
        return (hop, win, *friend_reacts(seats, "well_done", step.seat, step.state.spins))
    # After the count, so that nobody speaks over a child who is counting on.
    if step.state.spun == max(SPINNERS[step.before.goal]) and not (step.state.mid_turn or seat.computer):
        return (hop, *friend_reacts(seats, "cheer", step.seat, step.state.spins))
    return (hop,)


def _childs_spin(hops: int) -> Beats:
    return (beat(cue=Spin(hops)), beat(line("track.spun", hops=hops)))


def _friends_spin(step: Step[TrackState], hops: int, seats: Seats) -> Beats:
    """Now and then it hopes aloud for the most, and shows how it feels about what it gets."""
    at, piece, most = step.seat, seats[step.seat].piece, max(SPINNERS[step.before.goal])
    spun = line("track.friend_spun", piece=piece, hops=hops)
    if not one_time_in(2, (step.state.seed, step.state.spins)):
        return (beat(cue=Spin(hops)), beat(spun))
    hoping = Together((Spin(hops), Cameo("hope", (at,), Numeral(most))))
    outcome = Cameo("cheer" if hops > 1 else "groan", (at,), Numeral(hops))
    return (beat(line("track.friend_hope", piece=piece, number=most), cue=hoping), beat(spun, cue=outcome))
