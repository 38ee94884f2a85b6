"""A child's move as beats, each with the `Search` by which hands-on play asks the child to make it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kidsplay.core.beats import Beat, Together, beat
from kidsplay.core.choices import Choice
from kidsplay.core.facts import Moves, Search, Spot
from kidsplay.core.lines import line
from kidsplay.games.candy_land import cues
from kidsplay.games.candy_land.board import COLORS, PICTURES, Board, color_of
from kidsplay.games.candy_land.rules import Move


def hops(board: Board, move: Move, seat: int, remarks: Mapping[int, Beat]) -> Iterator[Beat]:
    """For a color card. A double is two moves, unless the first has reached the rainbow.

    A remark, by its space, is made during the hop that gets there, in place of that hop's own words.
    """
    color, start = color_of(move.card), move.start
    while start < move.landing:
        target, second = board.next_space(color, start), start > move.start
        search = _color_search(board, seat, color, start, second)
        if target == move.landing and not second:
            search = replace(search, hops=tuple(map(cues.Hop, range(start + 1, target + 1))))
        way = "hop_home" if target == board.rainbow else "hop_on" if second else "hop"
        told = line(f"candy.{way}", color=color)
        if remark := next((each for space, each in remarks.items() if start < space <= target), None):
            (told,) = remark.lines
            search = replace(search, found=told, move=Together((search.move, remark.cue)))
        yield beat(told, cue=search.move, fact=Moves((search,)))
        start = target


def glide(board: Board, move: Move, seat: int) -> Beat:
    """For a picture card."""
    told = line("candy.ahead" if move.landing > move.start else "candy.back", treat=move.card)
    search = Search(
        seat=seat,
        spots=tuple(_spot(board, space) for space in board.pictures.values()),
        right=cues.space_command(move.landing),
        color=None,
        ask=line("candy.find_treat" if move.landing > move.start else "candy.find_behind", treat=move.card),
        explicit=line("candy.find_treat_help", treat=move.card),
        truth=line("candy.treat_is", treat=move.card),
        found=line("candy.ahead" if move.landing > move.start else "candy.found_behind", treat=move.card),
        begin=cues.LookAround(),
        move=cues.Glide(move.landing),
    )
    return beat(told, cue=search.move, fact=Moves((search,)))


def _color_search(board: Board, seat: int, color: str, start: int, second: bool) -> Search:
    target = board.next_space(color, start)
    # One space of each color is within reach, so the card's word can mean only one.
    farthest = max(board.next_space(each, start) for each in COLORS)
    spaces = tuple(range(start + 1, farthest + (farthest < board.rainbow or target == board.rainbow)))
    words = color, f"single_{color}", f"double_{color}"
    if target == board.rainbow:
        ask = explicit = line("candy.find_rainbow")
        truth, found = line("candy.rainbow_is"), line("candy.hop_home")
    else:
        ask = line("candy.find_second" if second else "candy.find", color=color)
        explicit, truth = line("candy.find_help", color=color), line("candy.space_is", color=color)
        found = line("candy.found", color=color)
    return Search(
        seat=seat,
        spots=tuple(_spot(board, space, words if space == target else ()) for space in spaces),
        right=cues.space_command(target),
        color=color,
        ask=ask,
        explicit=explicit,
        truth=truth,
        found=found,
        steps=tuple(_step(board, space) for space in range(start + 1, target)),
        begin=cues.LookAt(spaces),
        move=cues.Hop(target),
    )


def _step(board: Board, space: int) -> Beat:
    kind = board.spaces[space]
    passing = line("app.color", color=kind) if kind in COLORS else line("candy.treat_is", treat=kind)
    return beat(passing, cue=cues.StepOnto(space))


def _spot(board: Board, space: int, more_words: tuple[str, ...] = ()) -> Spot:
    kind = board.spaces[space]
    choice = Choice(cues.space_command(space), tuple(dict.fromkeys((kind, *more_words))))
    if kind in PICTURES:
        return Spot(choice, line("candy.other_treat", treat=kind))
    return Spot(choice, line("candy.other_space", color=kind) if kind in COLORS else line("candy.rainbow_is"))
