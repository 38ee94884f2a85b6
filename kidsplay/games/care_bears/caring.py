"""How the bears care: each symbol is a happy feeling, and a falling star gets comfort from another bear."""

from collections.abc import Iterator

from kidsplay.core.beats import Beat, Cameo, Manner, Together, beat
from kidsplay.core.facts import Symbol
from kidsplay.core.game import Step
from kidsplay.core.lines import Name, line
from kidsplay.core.luck import roll
from kidsplay.core.seats import Seats
from kidsplay.games.care_bears import board, cues
from kidsplay.games.care_bears.rules import BearsState, Climbed, LostChip
from kidsplay.games.playmates import reaction, words

FEELINGS: dict[str, Manner] = {
    "heart": "hug",
    "flower": "wave",
    "moon": "calm",
    "clover": "cheer",
    "sun": "cheer",
    "cupcake": "silly",
    "rainbow": "hope",
}


def name_the_symbol(step: Step[BearsState]) -> Beat:
    """The bears act its feeling out with its first chip, and when it takes one higher than any before."""
    (spun, *changes), before = step.events, step.before
    symbol, fact = spun.symbol, Symbol(spun.symbol, board.COLORS.get(spun.symbol))
    placed = {
        board.ROWS[bear][star]
        for bear, stars in zip(before.bears, before.placed, strict=True)
        for star in stars
    }
    highest = any(isinstance(each, Climbed) and each.stars > max(before.climbed) for each in changes)
    if step.state.winner is not None or (symbol in placed and not highest):
        return beat(line("bears.symbol", symbol=symbol), fact=fact)
    pair = step.seat, (step.seat + 1) % len(before.bears)
    return beat(line(f"bears.feel_{symbol}"), cue=Cameo(FEELINGS[symbol], pair, f"bears/{symbol}"), fact=fact)


def setback(step: Step[BearsState], seats: Seats) -> Iterator[Beat]:
    (_, change), at = step.events, step.seat
    if seats[at].computer:
        told = words(seats[at], "groan")
    else:
        told = line("bears.minus_chip" if isinstance(change, LostChip) else "bears.minus_step")
    yield beat(
        line("bears.minus"), told, cue=Together((cues.Make((change,)), Cameo("groan", (at,), "bears/minus")))
    )

    # A friend is comforted by a child's bear, so that the child is the one who cares.
    others = [
        each for each, seat in enumerate(seats) if each != at and not (seat.computer and seats[at].computer)
    ]
    helper = others[roll(step.before.seed, ("helper", step.before.spins), len(others))] if others else at - 1
    comfort = reaction(seats, helper, "comfort", at)
    named = [line("bears.hug", other=name)] if isinstance(name := seats[helper].called, Name) else []
    yield beat(*named, *comfort.lines, cue=comfort.cue)
    if seats[at].computer:
        yield reaction(seats, at, "thanks")
