"""Tells a spin: the rules' events, as lines and cues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kidsplay.core.beats import Beat, Beats, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.facts import Moves, Search, Spot, Symbol, Tally
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.seats import Seat, Seats
from kidsplay.games.care_bears import board, cues
from kidsplay.games.care_bears.rules import BearsState, Change, Climbed, LostChip, Placed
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
    seat = seats[step.seat]
    spin = beat(*_while_it_spins(step.before, seat), cue=cues.Spin(spun.symbol))
    if spun.symbol == board.MINUS:
        return (spin, _setback(changes, seat))
    symbol = beat(
        line("bears.symbol", symbol=spun.symbol), fact=Symbol(spun.symbol, board.COLORS.get(spun.symbol))
    )
    return (spin, symbol, *_matches(step, seats))


def _miss(symbol: str) -> Beat:
    """Most spins of the long game are these. So it is one short sentence, said while the arrow turns."""
    told = line("bears.minus_nothing") if symbol == board.MINUS else line("bears.nobody", symbol=symbol)
    return beat(told, cue=cues.SpinPast(symbol))


def _while_it_spins(state: BearsState, seat: Seat) -> tuple[Line, ...]:
    """A child's own turn opened with their name; a friend's is named while the arrow turns."""
    useful = {symbol for each in range(len(state.bears)) for symbol in state.needs(each)}
    if len(useful) >= LONG_ODDS * len(state.sectors):
        return (line("bears.friend_spins", piece=seat.piece),) if seat.computer else ()
    needs = sorted(state.needs(state.turn))
    wanted = needs[state.spins // len(state.bears) % len(needs)]
    return (line("bears.friend_wish" if seat.computer else "bears.wish", piece=seat.piece, symbol=wanted),)


def _setback(changes: Sequence[Change], seat: Seat) -> Beat:
    what = "chip" if isinstance(changes[0], LostChip) else "step"
    told = line(f"bears.friend_minus_{what}" if seat.computer else f"bears.minus_{what}", piece=seat.piece)
    return beat(line("bears.minus"), told, cue=cues.Make(tuple(changes)))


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
    yield beat(*told, cue=cues.Make(tuple(changes)), fact=Moves(searches, opening=told))
    if state.winner is None:
        if searches[0].seat == step.seat:
            whose = (line("app.player", player=seats[step.seat].called),) if len(changes) > 1 else ()
            yield beat(fact=replace(_tally(state, step.seat), whose=whose))
        nearly = [
            each.seat for each in changes if isinstance(each, Climbed) and each.stars == board.PATH_STARS - 1
        ]
        if nearly:
            yield beat(*_those_who("nearly", nearly, seats))
    filled = [change.seat for change in changes if isinstance(change, Placed) and state.racing(change.seat)]
    if filled:
        yield beat(*_those_who("fill", filled, seats), line("bears.race"), cue=cues.Cheer(tuple(filled)))
    if state.winner is not None:
        winner = seats[state.winner]
        name = line("app.player", player=winner.called)
        yield beat(name, line("bears.win"), cue=cues.EnterCastle(state.winner))


def _those_who(verb: str, who: Sequence[int], seats: Seats) -> Iterator[Line]:
    """Children who have a name are addressed by it. The others are called by their bears' names."""
    if len(who) == len(seats):
        yield line(f"bears.all_{verb}")
        return
    named = [seats[at] for at in who if isinstance(seats[at].called, Name)]
    pieces = {seats[at].piece for at in who} - {seat.piece for seat in named}
    if len(bears := [bear for bear in board.BEARS if bear in pieces]) == 1:
        yield line(f"bears.one_{verb}", piece=bears[0])
    elif bears:
        yield line(f"bears.some_{verb}", bears="_".join(bears))
    if named:
        yield from (line("app.player", player=seat.called) for seat in named)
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
