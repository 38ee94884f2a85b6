"""Tells a spin: the rules' events, as lines and cues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kidsplay.core.beats import Beat, Beats, Cameo, Together, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.facts import Moves, Search, Spot, Tally
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.seats import Seats
from kidsplay.games.care_bears import board, cues
from kidsplay.games.care_bears.caring import name_the_symbol, setback
from kidsplay.games.care_bears.rules import BearsState, Change, Climbed, Placed
from kidsplay.games.playmates import friend_reacts, one_time_in, reaction, words
from kidsplay.games.spinning import ask_to_spin

STARS_TO_SEARCH = 3
LONG_ODDS = 0.6  # if a smaller share of the spinner is of use to anyone, the narrator wishes for a symbol


def introduce(state: BearsState, seats: Seats) -> Beats:
    return (beat(line("bears.intro")),)


def ask(state: BearsState, seats: Seats) -> Prompt:
    return ask_to_spin(line("bears.help_path" if state.racing(state.turn) else "bears.help_row"))


def where(state: BearsState) -> Beats:
    tally, cheer = _tally(state, state.turn), cues.Cheer((state.turn,))
    if state.racing(state.turn):
        to_climb = board.PATH_STARS - state.climbed[state.turn]
        return (beat(line("bears.on_the_path"), line("coach.stars", tally=to_climb), cue=cheer),)
    chips = line("coach.chips", tally=len(tally.placed)) if tally.placed else line("app.at_the_start")
    return (beat(chips, line("coach.stars", tally=len(tally.to_go)), cue=cheer),)


def tell(step: Step[BearsState], seats: Seats) -> Beats:
    spun, *changes = step.events
    if not changes:
        return (_miss(spun.symbol),)
    spin = _spin(step.before, seats, spun.symbol)
    if spun.symbol == board.MINUS:
        return (spin, *setback(step, seats))
    return (spin, name_the_symbol(step), *_matches(step, seats))


def _miss(symbol: str) -> Beat:
    """Most spins of the long game are these. So it is one short sentence, said while the arrow turns."""
    told = line("bears.minus_nothing") if symbol == board.MINUS else line("bears.nobody", symbol=symbol)
    return beat(told, cue=cues.SpinPast(symbol))


def _spin(state: BearsState, seats: Seats, symbol: str) -> Beat:
    """While the arrow turns, a computer friend may hope. At long odds, the narrator wishes for a child."""
    at, seat, spin = state.turn, seats[state.turn], cues.Spin(symbol)
    useful = {each for bear in range(len(state.bears)) for each in state.needs(bear)}
    needs = sorted(state.needs(at))
    wanted = needs[state.spins // len(state.bears) % len(needs)]
    if len(useful) < LONG_ODDS * len(state.sectors):
        wish = line("bears.friend_wish" if seat.computer else "bears.wish", piece=seat.piece, symbol=wanted)
    elif seat.computer and one_time_in(2, (state.seed, state.spins)):
        wish = words(seat, "hope")
    else:
        return beat(cue=spin)
    return beat(wish, cue=Together((spin, Cameo("hope", (at,), f"bears/{wanted}"))))


def _matches(step: Step[BearsState], seats: Seats) -> Iterator[Beat]:
    (spun, *changes), state = step.events, step.state
    told = tuple(
        said
        for kind, verb in ((Placed, "place"), (Climbed, "climb"))
        for said in _those_who(verb, [each.seat for each in changes if isinstance(each, kind)], seats)
    )
    # The move of the player who spun comes first, and is the one that a spoken word moves.
    in_turn = sorted(changes, key=lambda change: (change.seat - step.seat) % len(seats))
    searches = tuple(_search(step.before, change, spun.symbol) for change in in_turn)
    children = [each for each in in_turn if not seats[each.seat].computer]
    if children:
        yield beat(*told, cue=cues.Make(tuple(changes)), fact=Moves(searches, opening=told))
    else:
        glad = reaction(seats, in_turn[0].seat, "glad")
        yield beat(*glad.lines, cue=Together((cues.Make(tuple(changes)), glad.cue)))
    if state.winner is None and searches[0].seat == step.seat:
        whose = (seats[step.seat].name_line,) if len(changes) > 1 else ()
        yield beat(fact=replace(_tally(state, step.seat), whose=whose))
    if milestones := tuple(_milestones(step, seats)):
        yield from milestones
    elif children == in_turn and one_time_in(2, (state.seed, state.spins)):  # no friend had luck of its own
        yield from friend_reacts(seats, "cheer", children[0].seat, state.spins)


def _milestones(step: Step[BearsState], seats: Seats) -> Iterator[Beat]:
    (_, *changes), state = step.events, step.state

    def news(verb: str, who: Sequence[int]) -> tuple[Line, ...]:
        own_words = (line(f"bears.friend_{verb}", piece=seats[at].piece) for at in who)
        return tuple(_those_who(verb, who, seats)) or tuple(own_words)[:1]

    nearly = [
        each.seat for each in changes if isinstance(each, Climbed) and each.stars == board.PATH_STARS - 1
    ]
    if nearly and state.winner is None:
        yield beat(*news("nearly", nearly), cue=Cameo("hope", tuple(nearly[:2]), "bears/star-last"))
    if filled := [each.seat for each in changes if isinstance(each, Placed) and state.racing(each.seat)]:
        yield beat(*news("fill", filled), line("bears.race"), cue=cues.Cheer(tuple(filled)))
    if state.winner is not None:
        winner = seats[state.winner]
        yield beat(winner.name_line, line("bears.win"), cue=cues.ReachCastle(state.winner))
        if winner.computer:
            yield beat(words(winner, "won"))
        else:
            yield from friend_reacts(seats, "cheer", state.winner, state.spins)


def _those_who(verb: str, who: Sequence[int], seats: Seats) -> Iterator[Line]:
    """Children are called by their names, and guests by their bears'. Friends speak for themselves."""
    if len(who) == len(seats):
        yield line(f"bears.all_{verb}")
        return
    named = [seats[at] for at in who if isinstance(seats[at].called, Name)]
    pieces = {seats[at].piece for at in who if not seats[at].computer} - {seat.piece for seat in named}
    if len(bears := [bear for bear in board.BEARS if bear in pieces]) == 1:
        yield line(f"bears.one_{verb}", piece=bears[0])
    elif bears:
        yield line(f"bears.some_{verb}", bears="_".join(bears))
    if named:
        yield from (seat.name_line for seat in named)
        yield line(f"bears.you_{verb}")


def _search(state: BearsState, change: Change, symbol: str) -> Search:
    seat = change.seat
    racing, right = state.racing(seat), state.needs(seat)[symbol]
    symbols = (board.PATHS if racing else board.ROWS)[state.bears[seat]]
    if racing:  # any three neighbors differ
        shown = tuple(range(right, board.PATH_STARS))[:STARS_TO_SEARCH]
    else:  # each symbol has one star that is due next
        stars = sorted(state.needs(seat).values())
        before = (state.spins + seat) % STARS_TO_SEARCH
        first = max(0, min(stars.index(right) - before, len(stars) - STARS_TO_SEARCH))
        shown = tuple(stars[first : first + STARS_TO_SEARCH])
    task = "climb" if racing else "chip"
    return Search(
        seat=seat,
        spots=tuple(
            Spot(
                Choice(cues.star_command(seat, star), (symbols[star],)),
                line("bears.other_star", symbol=symbols[star]),
            )
            for star in shown
        ),
        right=cues.star_command(seat, right),
        color=None,
        ask=line(f"bears.find_{task}", symbol=symbol),
        explicit=line(f"bears.{task}_help", symbol=symbol),
        found=line(f"bears.found_{task}"),
        steps=() if racing else None,
        truth=line("bears.star_has", symbol=symbol),
        begin=cues.ShowStars(seat, shown, racing, symbol),
        move=cues.Make((change,)),
    )


def _tally(state: BearsState, seat: int) -> Tally:
    if state.climbed[seat]:
        ahead = range(state.climbed[seat], board.PATH_STARS)
        return Tally((), tuple(cues.MarkStar(seat, star, on_path=True) for star in ahead))
    marks = [cues.MarkStar(seat, star) for star in range(board.ROW_STARS)]
    placed = state.placed[seat]
    return Tally(
        tuple(mark for mark in marks if mark.star in placed),
        tuple(mark for mark in marks if mark.star not in placed),
    )
