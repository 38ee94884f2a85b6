"""Tells a turn: the rules' events, as lines and cues."""

from collections.abc import Iterator

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.facts import ColorCard, TwoCards
from kidsplay.core.game import Step
from kidsplay.core.lines import line
from kidsplay.core.seats import Seats
from kidsplay.games.candy_land import cues
from kidsplay.games.candy_land.board import COLORS, PICTURES, Board, color_of, squares_on
from kidsplay.games.candy_land.moves import glide, hops
from kidsplay.games.candy_land.remarks import remarks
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
    held = {color_of(card) for card in state.hand}
    which = (beat(line("candy.which")), *naming)
    return Prompt(
        tuple(map(_choice, state.hand)),
        beats=(beat(line("candy.pick")), *naming),
        reminder=(beat(line("candy.pick_remind"), cue=PointAt(first)), beat(cue=PointAt(second))),
        help=(beat(line("candy.pick_help")), *naming),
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
        return (_tell_friend(step, seats),)
    beats: list[Beat] = []
    holding = step.before.mid_turn
    for event in step.events:
        match event:
            case Waited():
                beats.append(
                    beat(line("app.player", player=seat.called), line("candy.waiting"), cue=cues.WiggleFree())
                )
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
                beats.extend(_travel(step.state.board, event, step.seat))
                if noticed := remarks(step, event, seats):
                    beats.append(beat(*noticed))
    if step.state.winner is not None:
        beats.append(
            beat(line("app.player", player=seat.called), line("candy.win"), cue=cues.Cheer(won=True))
        )
    return tuple(beats)


def _show_card(card: str, holding: bool, chosen: bool) -> Beat:
    squares = squares_on(card)
    marks = tuple(cues.MarkSquare(square, squares) for square in range(squares))
    return beat(
        line("candy.picked" if chosen else "candy.got", card=card),
        cue=cues.Keep(card) if holding else cues.Flip(card),
        fact=ColorCard(color_of(card), marks) if squares else None,
    )


def _travel(board: Board, move: Move, seat: int) -> Iterator[Beat]:
    if move.card not in PICTURES:
        yield from hops(board, move, seat)
    elif move.landing == move.start:
        yield beat(line("candy.already_there"), cue=cues.Cheer())
    else:
        yield glide(board, move, seat)
    if shortcut := board.shortcuts.get(move.landing):
        yield beat(line(f"candy.{shortcut.name}"), cue=cues.Cross(move.landing))
    if move.end in board.licorice:
        yield beat(line("candy.licorice"), cue=cues.Stick())


def _tell_friend(step: Step[CandyState], seats: Seats) -> Beat:
    """A sentence or two and a quick slide: a child is waiting."""
    board, move, pawn = step.state.board, step.events[-1], seats[step.seat].piece
    if not isinstance(move, Move):
        return beat(line("candy.friend_waiting", piece=pawn), cue=cues.WiggleFree())
    if move.end == board.rainbow:
        told = [line("candy.friend_wins", piece=pawn)]
    elif move.card in PICTURES:
        way = "ahead" if move.end > move.start else "back" if move.end < move.start else "stays"
        told = [line(f"candy.friend_{way}", piece=pawn, treat=move.card)]
    else:
        hopping = "friend_hops" if squares_on(move.card) == 1 else "friend_hops_twice"
        told = [line(f"candy.{hopping}", piece=pawn, color=color_of(move.card))]
    if move.landing in board.shortcuts:
        told.append(line("candy.friend_shortcut"))
    if move.end in board.licorice:
        told.append(line("candy.friend_licorice"))
    return beat(*told, *remarks(step, move, seats), cue=cues.Dash(move))
