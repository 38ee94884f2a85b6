"""The pieces that the counting lessons are made from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beat, Beats, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Hold, Item, Sign, Spotlight
from kidsplay.teaching.script import DeskQuestion, Round
from kidsplay.teaching.skills import AMOUNTS, Skill, amount_skill
from kidsplay.teaching.things import picture_of

ONE_OR_TWO, TO_THREE, TO_FIVE, TO_TEN = range(1, 3), range(1, 4), range(2, 6), range(5, 11)
TO_FIFTEEN, TO_TWENTY = range(11, 16), range(14, 21)
IN_A_ROW = 5  # as on a ten-frame
MOST_STRAYS = 2  # touches on the wrong thing, after which only the right ones answer
SECOND_LOOK_SECONDS = 2.5


def some(kind: str, count: int, on: str = "") -> tuple[Item, ...]:
    """That many things of a kind, loose or on the holder with the id `on`."""
    prefix = f"{on}-{kind}" if on else kind
    return tuple(Item(f"{prefix}-{index}", picture_of(kind), on=on) for index in range(1, count + 1))


def plate(id: str) -> Item:
    return Item(id, picture_of("plate"), "plate")


def plates(kind: str, amounts: Sequence[int]) -> Desk:
    """Each plate's command is the word for what is on it."""
    return Desk(
        offered=tuple(plate(number_word(amount)) for amount in amounts),
        held=tuple(item for amount in amounts for item in some(kind, amount, on=number_word(amount))),
    )


def laid_out(now: Round, kind: str, count: int, scattered: bool = False) -> Desk:
    """Scattered things must be counted, since they make no pattern that a child has learned by sight."""
    scatter = roll(now.seed, "scatter") if scattered else None
    return Desk(some(kind, count), per_row=0 if count in AMOUNTS else IN_A_ROW, scatter=scatter)


def card(number: int, dots: bool = True) -> Item:
    """Its command is the number's word. The dots are for a child who cannot read the numeral yet."""
    return Item(number_word(number), form="card", numeral=number, dots=number * (dots and number in AMOUNTS))


def spoken(number: int) -> Choice:
    return Choice(number_word(number), (number_word(number),))


def say(number: int) -> Line:
    return line("app.number", number=number)


def total(kind: str, count: int) -> Line:
    if count == 0:
        return line("stories.none_left")
    if count == 1:
        return line("counting.total_one", countable=kind)
    if count not in AMOUNTS:
        return line("counting.in_all", number=count)
    return line("counting.total", several=count, countable=kind)


def ids(items: Sequence[Item]) -> tuple[str, ...]:
    return tuple(item.id for item in items)


def count_out(desk: Desk, items: Sequence[Item]) -> Beats:
    """One word for each thing, which then wears its number."""
    beats = []
    for number, item in enumerate(items, 1):
        desk = desk.changing(item.id, tag=number)
        beats.append(beat(say(number), cue=Become(desk, (item.id,), "tick")))
    return tuple(beats)


def _counted(desk: Desk, touched: Sequence[str]) -> Beat:
    return count_out(desk, [item for id in touched for item in desk.items if item.id == id])[-1]


def count_together(desk: Desk, items: Sequence[Item]) -> Beats:
    invitation = line("counting.lets_count" if len(items) > 1 else "counting.with_me")
    return (beat(invitation), *count_out(desk, items))


def needed_amount(now: Round, amounts: range, skill: Callable[[int], Skill] = amount_skill) -> int:
    if now.demonstration:
        return min(now.any_of((2, 3), "amount"), amounts[-1])
    # One, two and three are learned in turn, so they are met in turn.
    unmet = [amount for amount in amounts if now.mastery.standing(skill(amount)) == "unmet"]
    if unmet and amounts[-1] <= 3:
        return unmet[0]
    # Of two, never asking the same twice running would give the answer away.
    return now.neediest(amounts, skill) if len(amounts) > 2 else now.any_of(amounts, "amount")


def near(
    now: Round,
    number: int,
    count: int,
    most: int = 10,
    skill: Callable[[int], Skill] = amount_skill,
    least: int = 1,
) -> tuple[int, ...]:
    """`number` and its neighbors, with the one that the child mixes it up with.

    They are shuffled: in order, "one" would always be first, and tapping there would pass for knowing it.
    """
    lowest = now.any_of(range(max(least, number - count + 1), min(number, most - count + 1) + 1), "lowest")
    others = [each for each in range(lowest, lowest + count) if each != number]
    rivals = [each.name for each in now.mastery.confused_with(skill(number))][:1]
    for rival in range(1, most + 1):
        if str(rival) in rivals and rival not in (number, *others):
            others[0] = rival
    return now.shuffled((number, *others), "order")


def peek(desk: Desk, seconds: float) -> Beats:
    return (
        beat(cue=Become(replace(desk, covered=False), sound="flip")),
        beat(cue=Hold(seconds)),
        beat(cue=Become(replace(desk, covered=True), sound="flip")),
    )


def how_many(
    now: Round,
    kind: str,
    count: int,
    ask: Beats,
    *,
    choices: int,
    covered: bool,
    least: int = 1,
    most: int = 10,
    among: Desk | None = None,
) -> tuple[Desk, DeskQuestion]:
    """Ask how many things there are, alone or `among` others. Help lifts the blanket and counts them."""
    things, numbers = some(kind, count), near(now, count, choices, most, least=least)
    desk = replace(among or Desk(things), offered=tuple(card(number) for number in numbers))
    answer, last = total(kind, count), count_out(desk, things)[-1:]
    return replace(desk, covered=covered), DeskQuestion(
        choices=tuple(spoken(number) for number in numbers),
        right=number_word(count),
        sign=Sign("how_many", some(kind, 1)),
        ask=ask,
        things=ids(things),
        on_counting=None if covered else partial(_counted, desk),
        again=(
            *(peek(desk, SECOND_LOOK_SECONDS) if covered else ()),
            *ask,
            beat(line("counting.say_or_touch")),
        ),
        explain=(
            beat(cue=Become(desk)),
            *(count_together(desk, things) if things else ()),
            beat(answer, cue=Spotlight((*ids(things), number_word(count)))),
        ),
        together=tuple(beat(line("counting.last_number"), say(count), cue=each.cue) for each in last),
        praise=(beat(answer, cue=Become(desk, ids(things))), beat(cue=Cheer(number_word(count)))),
        skill=amount_skill(count) if count in AMOUNTS else None,
        task=now.task,
        stands_for={number_word(number): amount_skill(number) for number in numbers},
    )
