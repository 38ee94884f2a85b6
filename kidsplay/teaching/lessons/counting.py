"""Counting things: one word for each, and the last word as the amount.

While the narrator says the numbers and each thing wears one, the answer can be copied from the last. So only
a count that the child makes alone shows anything.
"""

import math
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat, counting_beat
from kidsplay.core.choices import Answer, Choice, Count
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import Direction, Helper, Level, Observation, Round, Script
from kidsplay.teaching.skills import AMOUNTS, Skill, amount_skill
from kidsplay.teaching.things import COUNTABLES

LEAST_CHANCE = 0.25  # the tags show what is left, so even ten in a row is not strong evidence


def count_together(now: Round) -> Script:
    """The narrator counts first, and then the child touches what was counted."""
    kind, count = now.any_of(COUNTABLES, "kind"), now.any_of((2, 3), "amount")
    desk = Desk(parts.some(kind, count))
    yield (beat(cue=Become(desk, sound="pop")), *parts.count_together(desk, desk.shown))
    _, clean = yield from _touch_each(desk, strays=0)
    yield Observation(met=(amount_skill(count),), right=clean)
    yield (beat(parts.total(kind, count), cue=Cheer(desk.shown[-1].id)),)


def touch_and_count(now: Round) -> Script:
    """One thing is not much of a count."""
    kind = now.any_of(COUNTABLES, "kind")
    count = 3 if now.demonstration else now.neediest(range(2, 5), amount_skill)
    counted, clean = yield from _touch_each(parts.laid_out(now, kind, count))
    chance = max(LEAST_CHANCE, math.factorial(count) / count**count)
    things = parts.ids(counted.shown)
    yield Observation(met=(amount_skill(count),), right=clean, chance=chance)
    yield (beat(parts.total(kind, count), cue=Spotlight(things)),)
    if now.demonstration:
        yield (beat(line("counting.last_number"), cue=Spotlight(things[-1:])),)
    elif clean:
        yield (beat(line("counting.touched_each"), cue=Cheer(things[-1])),)


def count_alone(now: Round, amounts: range, choices: int, scattered: bool = False) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now, amounts)
    things = parts.laid_out(now, kind, count, scattered)
    yield from _touch_each(things, alone=True)
    ask = (beat(line("counting.how_many", countable=kind)),)
    desk, question = parts.how_many(now, kind, count, ask, choices=choices, covered=False, among=things)
    yield (beat(cue=Become(desk)),)
    yield question


def one_or_two(now: Round) -> Script:
    """They are counted for the child, and stay in sight."""
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now, parts.ONE_OR_TWO)
    counted, _ = yield from _touch_each(parts.laid_out(now, kind, count), strays=0)
    ask = (beat(line("counting.how_many_here", countable=kind)),)
    desk, question = parts.how_many(now, kind, count, ask, choices=2, covered=False, most=2, among=counted)
    yield Observation(met=(amount_skill(count),))
    yield (beat(parts.total(kind, count), cue=Become(desk, parts.ids(desk.shown), "pop")),)
    yield replace(question, on_counting=None, skill=None)


def how_many_were_there(
    now: Round, amounts: range, choices: int, alone: bool = True, scattered: bool = False
) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now, amounts)
    things = parts.laid_out(now, kind, count, scattered)
    counted, _ = yield from _touch_each(things, alone=alone)
    ask = (beat(line("counting.how_many_were", countable=kind)),)
    # Only the cards up to ten have dots, so the two kinds are not mixed.
    least, most = (1, 10) if count in AMOUNTS else (11, 20)
    desk, question = parts.how_many(
        now, kind, count, ask, choices=choices, covered=True, least=least, most=most, among=things
    )
    hiding = line("counting.hiding" if count > 1 else "counting.hiding_one")
    yield Observation(met=(question.skill,) if question.skill else ())
    yield (
        beat(hiding, cue=Become(replace(counted, covered=True), sound="slide")),
        beat(cue=Become(desk, sound="pop")),
    )
    yield question if alone else replace(question, skill=None, task=None)


def how_many_are_there(now: Round) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), now.neediest(_amounts_in_reach(now), amount_skill)
    ask = (beat(line("counting.how_many_here", countable=kind)),)
    desk, question = parts.how_many(now, kind, count, ask, choices=5, covered=False)
    yield (beat(cue=Become(desk, sound="pop")),)
    yield question


def _amounts_in_reach(now: Round) -> list[int]:
    return [n for n in AMOUNTS if n <= now.mastery.counts_to or amount_skill(n) == now.target]


def _touch_each(
    desk: Desk, alone: bool = False, strays: int = parts.MOST_STRAYS
) -> Generator[Direction, Answer, tuple[Desk, bool | None]]:
    """Any order will do, and so will counting aloud. For a child who counts `alone`, things only light up.

    Returns the desk, and whether each was counted just once: None if the app helped.
    """
    count = len(desk.shown)
    yield (beat(cue=Become(desk, sound="pop")),)
    helper = Helper(Sign("touch", desk.shown[:1]), count=Count(count))
    left, repeats = list(parts.ids(desk.shown)), 0
    invitation = "touch_alone" if alone else "touch_each" if count > 1 else "touch_it"
    opening: Beats = (beat(line(f"counting.{invitation}")),)
    while left:
        reminder = line("counting.touch_another" if len(left) < count else "counting.touch_it")
        counted = [id for id in parts.ids(desk.shown) if id not in left and repeats < strays]
        number = count - len(left) + 1
        first = Choice(left[0], (number_word(number),) if helper.count else ())
        answer = yield from helper.move(
            [first, *map(Choice, (*left[1:], *counted))], left[0], reminder, opening
        )
        touched = answer.command
        if answer.by in ("touch", "key"):
            # Or a child who says each number while touching would count every thing twice.
            helper.count = None
        if touched in left:
            left.remove(touched)
            desk, opening = desk.changing(touched, lit=alone, tag=0 if alone else number), ()
            cue = Become(desk, (touched,), "tick")
            yield (beat(cue=cue) if alone else counting_beat(number, cue),)
        else:
            repeats += 1
            opening = (beat(line("counting.counted_already"), cue=Spotlight(tuple(left))),)
    return desk, None if helper.helped else repeats == 0


def _how_many(amounts: range, choices: int, scattered: bool = False) -> Callable[[Round], Script]:
    return partial(how_many_were_there, amounts=amounts, choices=choices, scattered=scattered)


def _amounts(first: int, last: int) -> tuple[Skill, ...]:
    return tuple(map(amount_skill, range(first, last + 1)))


TOUCH_AND_COUNT = (
    Level("together", 2, count_together),
    Level("touch-each", 3, touch_and_count),
    Level("alone-to-five", 4, partial(count_alone, amounts=parts.TO_FIVE, choices=4)),
    Level("alone-to-ten", 5, partial(count_alone, amounts=parts.TO_TEN, choices=5)),
    Level("scattered", 5, partial(count_alone, amounts=range(4, 11), choices=5, scattered=True), beyond=True),
)
HOW_MANY = (
    Level("one-or-two", 2, one_or_two),
    Level("last-number", 3, partial(how_many_were_there, amounts=parts.TO_THREE, choices=3, alone=False)),
    Level("alone-to-three", 3, _how_many(parts.TO_THREE, choices=3), teaches=_amounts(1, 3)),
    Level("alone-to-five", 4, _how_many(parts.TO_FIVE, choices=4), teaches=_amounts(4, 5)),
    Level("alone-to-ten", 5, _how_many(parts.TO_TEN, choices=5), teaches=_amounts(6, 10)),
    Level("scattered", 6, _how_many(parts.TO_TEN, choices=5, scattered=True), beyond=True),
    Level("to-fifteen", 6, _how_many(parts.TO_FIFTEEN, choices=4), beyond=True),
    Level("to-twenty", 6, _how_many(parts.TO_TWENTY, choices=4), beyond=True),
)
