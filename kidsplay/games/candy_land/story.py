"""Tells a turn: the rules' events, as lines and cues."""

from collections.abc import Iterator
from dataclasses import replace

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.facts import ColorCard, Search, Spot, TwoCards, Walk
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, line
from kidsplay.core.seats import Seats
from kidsplay.games.candy_land import board, cues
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

DRAWING = Choice(DRAW, ("draw", "go"), "candy/card-back")
SPACES_TO_SEARCH = 4
DISTANCES = ("on_the_way", "on_the_way", "halfway", "past_halfway", "almost_there")


def introduce(state: CandyState, seats: Seats) -> Beats:
    return (beat(line("candy.intro")),)


def ask(state: CandyState, seats: Seats) -> Prompt | None:
    if state.hand:
        return _ask_which_card(state)
    if state.stuck[state.turn]:
        return None
    # With a sibling waiting, "my turn" is as likely to be theirs.
    alone = sum(not seat.computer for seat in seats) == 1
    return Prompt(
        (replace(DRAWING, words=(*DRAWING.words, "my_turn")) if alone else DRAWING,),
        beats=(beat(line("candy.draw"), cue=PointAt(DRAW)),),
        reminder=(beat(line("candy.remind"), cue=PointAt(DRAW)),),
        help=(beat(line("candy.help"), cue=PointAt(DRAW)),),
    )


def where(state: CandyState) -> Beats:
    space = state.positions[state.turn]
    if not space:
        return (beat(line("app.at_the_start"), cue=cues.Cheer()),)
    kind = board.SPACES[space]
    here = line("candy.on_color", color=kind) if kind in board.COLORS else line("candy.at_treat", treat=kind)
    return (
        beat(here, line(f"candy.{DISTANCES[len(DISTANCES) * space // board.RAINBOW]}"), cue=cues.Cheer()),
    )


def _ask_which_card(state: CandyState) -> Prompt:
    first, second = state.hand
    naming = (
        beat(line("candy.card", card=first), cue=cues.Highlight(first)),
        beat(line("candy.or_card", card=second), cue=cues.Highlight(second)),
    )
    return Prompt(
        tuple(map(_choice, state.hand)),
        beats=(beat(line("candy.pick")), *naming),
        reminder=(beat(line("candy.pick_remind"), cue=PointAt(first)), beat(cue=PointAt(second))),
        help=(beat(line("candy.pick_help")), *naming),
        which=(beat(line("candy.which")), *naming),
        second_thoughts=True,
    )


def _choice(card: str) -> Choice:
    color = board.color_of(card)
    words = {0: (card,), 1: (color, f"single_{color}"), 2: (color, card)}[board.squares_on(card)]
    return Choice(card, words, f"candy/card-{card}")


def tell(step: Step[CandyState], seats: Seats) -> Beats:
    seat = seats[step.seat]
    if seat.computer:
        return tuple(_tell_friend(step, seat.piece))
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
                beats.extend(_travel(event))
    if step.state.winner is not None:
        beats.append(
            beat(line("app.player", player=seat.called), line("candy.win"), cue=cues.Cheer(won=True))
        )
    return tuple(beats)


def _show_card(card: str, holding: bool, chosen: bool) -> Beat:
    squares = board.squares_on(card)
    marks = tuple(cues.MarkSquare(square, squares) for square in range(squares))
    return beat(
        line("candy.picked" if chosen else "candy.got", card=card),
        cue=cues.Keep(card) if holding else cues.Flip(card),
        fact=ColorCard(board.color_of(card), marks) if squares else None,
    )


def _travel(move: Move) -> Iterator[Beat]:
    if move.card not in board.PICTURES:
        yield beat(_hop_line(move), cue=cues.Hop(move.landing), fact=_walk(move))
    elif move.landing == move.start:
        yield beat(line("candy.already_there"), cue=cues.Cheer())
    else:
        way = "ahead" if move.landing > move.start else "back"
        yield beat(line(f"candy.{way}", treat=move.card), cue=cues.Glide(move.landing))
    if move.landing in board.SHORTCUTS:
        yield beat(line(f"candy.{board.SHORTCUT_NAMES[move.landing]}"), cue=cues.Cross(move.landing))
    if move.end in board.LICORICE:
        yield beat(line("candy.licorice"), cue=cues.Stick())


def _hop_line(move: Move) -> Line:
    if move.landing == board.RAINBOW:
        return line("candy.hop_home")
    return line(
        "candy.hop" if board.squares_on(move.card) == 1 else "candy.hop_twice",
        color=board.color_of(move.card),
    )


def _walk(move: Move) -> Walk:
    color = board.color_of(move.card)
    hops = tuple(cues.Hop(space) for space in range(move.start + 1, move.landing + 1))
    match = board.next_space(color, move.start)
    if match == board.RAINBOW:
        return Walk(color, hops, None)
    # The window slides with the pawn's place, so that the answer is not always the last space in it.
    first = max(move.start + 1, match - 1 - move.start % (SPACES_TO_SEARCH - 1))
    spots = {
        space: Spot(
            cues.space_command(space), board.SPACES[space] if board.SPACES[space] in board.COLORS else None
        )
        for space in range(first, min(first + SPACES_TO_SEARCH, board.RAINBOW))
    }
    return Walk(
        color, hops, Search(tuple(spots.values()), spots[match], cues.LookAt(tuple(spots)), cues.LookAt())
    )


def _tell_friend(step: Step[CandyState], pawn: str) -> Iterator[Beat]:
    """One sentence and a quick slide: a child is waiting."""
    event = step.events[-1]
    if isinstance(event, Waited):
        yield beat(line("candy.friend_waiting", piece=pawn), cue=cues.WiggleFree())
    elif isinstance(event, Move):
        if event.end == board.RAINBOW:
            told = "friend_wins"
        elif event.end in board.LICORICE:
            told = "friend_licorice"
        elif event.landing in board.SHORTCUTS:
            told = "friend_shortcut"
        else:
            told = "friend_back" if event.end < event.start else "friend_got"
        yield beat(line(f"candy.{told}", piece=pawn, card=event.card), cue=cues.Dash(event))
