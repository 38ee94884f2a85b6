"""Tells a turn: the rules' events, as lines and cues."""

from collections.abc import Iterator, Mapping

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.facts import ColorCard, TwoCards
from kidsplay.core.game import Step
from kidsplay.core.lines import line
from kidsplay.core.seats import Seats
from kidsplay.games.candy_land import cues, visits
from kidsplay.games.candy_land.board import COLORS, PICTURES, Board, color_of, squares_on
from kidsplay.games.candy_land.friends import friends_turn
from kidsplay.games.candy_land.moves import glide, hops
from kidsplay.games.candy_land.remarks import afterward, on_the_way
from kidsplay.games.candy_land.rules import (
    DRAW,
    CandyState,
    Dealt,
    Move,
    Redrew,
    Reshuffled,
    Waited,
    moves_in_hand,
)
from kidsplay.games.playmates import friend_reacts

DRAWING = Choice(DRAW, ("draw", "go", "my_turn"), "candy/card-back")
DISTANCES = ("on_the_way", "on_the_way", "halfway", "past_halfway", "almost_there")


def introduce(state: CandyState, seats: Seats) -> Beats:
    return (beat(line("candy.intro")),)


def ask(state: CandyState, seats: Seats) -> Prompt | None:
    if state.hand:
        return _ask_which_card(state)
    if state.stuck[state.turn]:
        return None
    return Prompt(
        (DRAWING,),
        beats=(beat(line("candy.draw"), cue=PointAt(DRAW)),),
        reminder=(beat(line("candy.remind"), cue=PointAt(DRAW)),),
        help=(beat(line("candy.help"), cue=PointAt(DRAW)),),
    )


def where(state: CandyState) -> Beats:
    board, space = state.board, state.positions[state.turn]
    if not space:
        return (beat(line("app.at_the_start"), cue=cues.Cheer()),)
    kind = board.spaces[space]
    here = line("candy.on_color", color=kind) if kind in COLORS else line("candy.at_treat", treat=kind)
    return (
        beat(here, line(f"candy.{DISTANCES[len(DISTANCES) * space // board.rainbow]}"), cue=cues.Cheer()),
    )


def _ask_which_card(state: CandyState) -> Prompt:
    first, second = state.hand
    naming = (
        beat(line("candy.card", card=first), cue=cues.Highlight(first)),
        beat(line("candy.or_card", card=second), cue=cues.Highlight(second)),
    )
    backward = [move.card for move in moves_in_hand(state) if move.end < move.start]
    warning = tuple(beat(line("welcome.goes_back"), cue=PointAt(card)) for card in backward)
    if len(backward) > 1:
        warning = (beat(line("welcome.both_go_back")),)
    # A warning follows the name of its card.
    weighing = (naming[0], *warning, naming[1]) if backward == [first] else (*naming, *warning)
    held = {color_of(card) for card in state.hand}
    which = (beat(line("candy.which")), *naming)
    return Prompt(
        tuple(map(_choice, state.hand)),
        beats=(beat(line("candy.pick")), *weighing),
        reminder=(beat(line("candy.pick_remind"), cue=PointAt(first)), beat(cue=PointAt(second))),
        help=(beat(line("welcome.weigh")), *weighing),
        which=which,
        asides={Choice(color, (color,), has_button=False): which for color in COLORS if color not in held},
        second_thoughts=True,
    )


def _choice(card: str) -> Choice:
    color = color_of(card)
    words = {0: (card,), 1: (color, f"single_{color}"), 2: (color, card)}[squares_on(card)]
    return Choice(card, words, f"candy/card-{card}")


def tell(step: Step[CandyState], seats: Seats) -> Beats:
    seat = seats[step.seat]
    if seat.computer:
        return *friends_turn(step, seats), *visits.for_a_friend(step)
    beats: list[Beat] = []
    holding = step.before.mid_turn
    for event in step.events:
        match event:
            case Waited():
                beats.append(beat(seat.name_line))
                beats.append(visits.in_the_lost_turn(step.state.positions[step.seat]))
                beats.append(beat(line("candy.waiting"), cue=cues.WiggleFree()))
            case Reshuffled():
                beats.append(beat(line("candy.reshuffle"), cue=cues.Shuffle()))
            case Redrew(card):
                beats.append(beat(line("candy.behind", treat=card), cue=cues.Flip(card)))
                beats.append(beat(line("candy.redraw"), cue=cues.Discard()))
            case Dealt(moves) if step.state.mid_turn:
                nearer, farther = sorted(moves_in_hand(step.state), key=lambda move: move.end)
                beats.append(
                    beat(cue=cues.ShowHand(moves), fact=TwoCards(_choice(farther.card), _choice(nearer.card)))
                )
            case Dealt(moves):
                holding = True
                beats.append(beat(line("candy.same_space"), cue=cues.ShowHand(moves)))
            case Move():
                beats.append(_show_card(event.card, holding, chosen=step.before.mid_turn))
                beats.extend(_travel(step.state.board, event, step.seat, on_the_way(step, event, seats)))
                beats.extend(visits.in_passing(step, event))
                beats.extend(afterward(step, event, seats))
    if step.state.winner is not None:
        first = [] if step.state.board.rainbow in step.before.positions else [line("candy.win")]
        beats.append(beat(seat.name_line, *first, cue=cues.Cheer(won=True)))
        beats.extend(friend_reacts(seats, "well_done", step.seat, step.state.seed))
    return tuple(beats)


def _show_card(card: str, holding: bool, chosen: bool) -> Beat:
    squares = squares_on(card)
    marks = tuple(cues.MarkSquare(square, squares) for square in range(squares))
    secret = None if holding else (cues.DrawFaceDown(), cues.TurnOver(card))
    return beat(
        line("candy.picked" if chosen else "candy.got", card=card),
        cue=cues.Keep(card) if holding else cues.Flip(card),
        fact=ColorCard(color_of(card), marks, secret) if squares else None,
    )


def _travel(board: Board, move: Move, seat: int, remarks: Mapping[int, Beat]) -> Iterator[Beat]:
    if move.card not in PICTURES:
        yield from hops(board, move, seat, remarks)
    elif move.landing == move.start:
        yield beat(line("candy.already_there"), cue=cues.Cheer())
    else:
        yield glide(board, move, seat)
    yield from visits.at_the_landing(board, move)
    if shortcut := board.shortcuts.get(move.landing):
        yield beat(line(f"candy.{shortcut.name}"), cue=cues.Cross(move.landing))
    if move.end in board.licorice:
        yield beat(line("candy.licorice"), cue=cues.Stick())
        yield from visits.in_the_licorice(move.end)
