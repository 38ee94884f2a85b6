"""Numbers in a row: put some in order, and find the one that is missing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight, gap
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import DeskQuestion, Level, Round, Script
from kidsplay.teaching.skills import AMOUNTS

GAP = gap()


def order(now: Round, count: int, most: int) -> Script:
    """Where some amounts up to `most` are left out, counting up is not enough."""
    waiting = list(now.shuffled(range(1, most + 1), "amounts")[:count])
    if waiting == sorted(waiting):
        waiting.reverse()
    row = [gap(f"place-{index}") for index in range(count)]

    def desk(*goes_to: str) -> Desk:
        cards = tuple(replace(parts.card(each), goes_to=goes_to) for each in waiting)
        return Desk(tuple(row), cards, per_row=count)

    for index, amount in enumerate(sorted(waiting)):
        word, place, choices = number_word(amount), row[index].id, tuple(map(parts.spoken, waiting))
        larger = {number_word(each) for each in waiting} - {word}
        ask = (
            "counting.order_last"
            if not larger
            else "counting.order_next"
            if index
            else "counting.order_first"
        )
        yield (beat(cue=Become(desk(place), sound="" if index else "pop")),)
        waiting.remove(amount)
        row[index] = parts.card(amount)
        yield DeskQuestion(
            choices=choices,
            right=word,
            sign=Sign("order", at=place),
            ask=(beat(line(ask), cue=Spotlight((place,))),),
            again=(beat(line("counting.fewest_dots" if larger else ask)),),
            missed={each: (beat(line("counting.has_more"), cue=Spotlight((each,))),) for each in larger},
            explain=(
                *([beat(line("counting.is_fewest"), cue=Spotlight((word,)))] if larger else []),
                beat(line("counting.goes_here", number=amount), cue=Spotlight((word, place))),
            ),
            praise=(beat(parts.say(amount), cue=Become(desk(), sound="chip")),),
            task=now.task,
        )
    yield (*_read(row), beat(line("counting.in_order"), cue=Cheer(row[-1].id)))


def missing(
    now: Round, length: int, most: int, choices: int, earliest_gap: int = 1, least: int = 1
) -> Script:
    """A gap at the very start is the hardest, since no number leads up to it."""
    first = least if now.demonstration else now.any_of(range(least, most - length + 2), "first")
    hole = now.any_of(range(earliest_gap, length), "hole")
    number, word = first + hole, number_word(first + hole)
    whole = [replace(parts.card(each), id=f"place-{each}") for each in range(first, first + length)]
    whole[hole] = parts.card(number)
    broken = (*whole[:hole], GAP, *whole[hole + 1 :])
    numbers = parts.near(now, number, choices, max(most, AMOUNTS[-1]), least=least)
    cards = tuple(replace(parts.card(each), goes_to=(GAP.id,)) for each in numbers)
    mended = Desk(tuple(whole), tuple(parts.card(each) for each in numbers if each != number), per_row=length)
    in_the_row = {number_word(item.numeral): item.id for item in broken if item.numeral}
    yield (beat(cue=Become(Desk(broken, cards, per_row=length), sound="pop")),)
    yield DeskQuestion(
        choices=tuple(map(parts.spoken, numbers)),
        right=word,
        sign=Sign("fill", at=GAP.id),
        ask=(*_read(broken), beat(line("counting.which_missing"), cue=Spotlight((GAP.id,)))),
        missed={
            each: (beat(line("counting.there_already"), cue=Spotlight((id,))),)
            for each, id in in_the_row.items()
        },
        explain=(
            beat(line("counting.with_me")),
            *_read(broken[:hole]),
            beat(parts.say(number), cue=Spotlight((GAP.id, word))),
            *_read(broken[hole + 1 :]),
        ),
        praise=(
            beat(line("counting.goes_here", number=number), cue=Become(mended, sound="chip")),
            beat(cue=Cheer(word)),
        ),
        task=now.task,
    )


def _read(row: Sequence[Item]) -> Beats:
    return tuple(
        beat(parts.say(item.numeral) if item.numeral else line("lesson.blank"), cue=Spotlight((item.id,)))
        for item in row
    )


ORDER = (
    Level("three-cards", 5, partial(order, count=3, most=4)),
    Level("four-cards", 5, partial(order, count=4, most=6)),
    Level("five-cards", 6, partial(order, count=5, most=10)),
)
MISSING = (
    Level("to-five", 6, partial(missing, length=4, most=5, choices=3)),
    Level("to-ten", 6, partial(missing, length=5, most=10, choices=4)),
    Level("the-first-too", 6, partial(missing, length=5, most=10, choices=5, earliest_gap=0)),
    Level("to-twenty", 6, partial(missing, length=5, most=20, choices=4, least=11), beyond=True),
)
