"""Counting itself: the words in their order, one word for each thing, and the last word as the amount."""

import math
from collections.abc import Generator
from dataclasses import replace

from kidsplay.core.beats import Beats, PointAt, beat, counting_beat
from kidsplay.core.choices import Answer, Choice, Count
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Direction, Helper, Observation, Round, Script
from kidsplay.teaching.skills import RECITALS, amount_skill, recital_skill
from kidsplay.teaching.things import COUNTABLES, picture_of

FROG = Item("frog", picture_of("frog"))
RUN_UP = 3  # numbers said before "What comes next?"
MOST_STRAYS = 2  # touches on the wrong thing, after which only the right ones answer
LEAST_CHANCE = 0.25  # the tags show what is left, so even ten in a row is not strong evidence


def count_along(now: Round) -> Script:
    end = 3 if now.demonstration else now.recites_to
    yield from _hop_to(end)
    if not now.demonstration:
        yield Observation(met=(recital_skill(end),))
        yield (beat(line("counting.counted_to", number=end), cue=Cheer(FROG.id)),)
        # The newest words are asked about, and so is an older run that is shaky or due.
        older = now.neediest([run for run in RECITALS if run <= end], recital_skill)
        newest = now.shuffled(range(max(3, end - 4), end + 1), "newest")
        review = [
            n for n in now.shuffled(range(max(3, older - 4), older + 1), "older") if n not in newest[:2]
        ]
        for number in (*newest[:2], review[0]):
            yield from _what_comes_next(replace(now, seed=now.seed + number), number)


def what_comes_next(now: Round) -> Script:
    end = now.neediest([run for run in RECITALS if run <= now.recites_to], recital_skill)
    yield from _what_comes_next(now, now.any_of(range(max(3, end - 4), end + 1), "number"))


def _stone(number: int, id: str = "") -> Item:
    return Item(id or number_word(number), "lessons/stone", "stone", numeral=number)


def _hop_to(end: int) -> Script:
    desk = Desk(tuple(_stone(number) for number in range(1, end + 1)), wish=FROG, per_row=5, water=True)
    yield (beat(cue=Become(desk, sound="pop")),)
    helper, reached, strays = Helper(count=Count(end)), 0, 0
    opening: Beats = (beat(line("counting.hop")),)
    while reached < end:
        expected, reminder = number_word(reached + 1), line("counting.next_stone")
        others = [] if strays >= MOST_STRAYS else [*range(reached + 2, end + 1), *range(1, reached + 1)]
        # Any other number that is said is passed over: a child may well start again from one.
        choices = [parts.spoken(reached + 1), *(Choice(number_word(each)) for each in others)]
        answer = yield from helper.move(choices, expected, reminder, opening)
        opening = ()
        if answer.command == expected:
            reached += 1
            desk = replace(desk.changing(expected, lit=True), wish=None, held=(replace(FROG, on=expected),))
            yield (counting_beat(reached, Become(desk, sound="hop")),)
        else:
            strays, opening = strays + 1, (beat(reminder, cue=PointAt(expected)),)


def _what_comes_next(now: Round, number: int) -> Script:
    said = range(max(1, number - RUN_UP), number)
    stones = tuple(_stone(each, f"stone-{each}") for each in (*said, number))
    numbers = parts.near(now, number, now.level(parts.CHOICES), RECITALS[-1], recital_skill)
    whole = Desk(stones, tuple(parts.card(each, dots=number <= 6) for each in numbers), per_row=5, water=True)
    gap = whole.changing(stones[-1].id, numeral=0)

    def frog_on(desk: Desk, each: int) -> Become:
        return Become(replace(desk, held=(replace(FROG, on=f"stone-{each}"),)), sound="hop")

    run_up = tuple(beat(parts.say(each), cue=frog_on(gap, each)) for each in said)
    landing = beat(parts.say(number), cue=frog_on(whole, number))
    yield (beat(line("counting.listen"), cue=replace(frog_on(gap, said[0]), sound="pop")),)
    yield Question(
        choices=tuple(parts.spoken(each) for each in numbers),
        right=number_word(number),
        ask=(*run_up, beat(line("counting.what_next"), cue=Spotlight((stones[-1].id,)))),
        explain=(beat(line("counting.with_me")), *run_up, landing),
        praise=(landing, beat(cue=Cheer(FROG.id))),
        skill=recital_skill(number),
        task=now.task,
    )


def touch_and_count(now: Round) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), _amount_to_count(now)
    _, clean = yield from _touch_each(kind, count)
    if clean is not None:
        chance = max(LEAST_CHANCE, math.factorial(count) / count**count)
        yield Observation((Attempt(now.task, clean, chance),))
    things = parts.ids(parts.some(kind, count))
    yield Observation(met=(now.task, amount_skill(count)))
    yield (beat(parts.total(kind, count), cue=Spotlight(things)),)
    if now.demonstration:
        yield (beat(line("counting.last_number"), cue=Spotlight(things[-1:])),)
    elif now.mastery.knows(now.task):
        ask = (beat(line("counting.how_many", countable=kind)),)
        desk, question = parts.how_many(now, kind, count, ask, covered=False)
        yield (beat(cue=Become(desk)),)
        yield replace(question, task=None)
    elif clean:
        yield (beat(line("counting.touched_each"), cue=Cheer(things[-1])),)


def how_many_were_there(now: Round) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now)
    counted, _ = yield from _touch_each(kind, count)
    desk, question = parts.how_many(
        now, kind, count, (beat(line("counting.how_many_were", countable=kind)),), covered=True
    )
    hiding = line("counting.hiding" if count > 1 else "counting.hiding_one")
    yield (
        beat(hiding, cue=Become(replace(counted, covered=True), sound="slide")),
        beat(cue=Become(desk, sound="pop")),
    )
    yield question


def how_many_are_there(now: Round) -> Script:
    kind = now.any_of(COUNTABLES, "kind")
    ask = (beat(line("counting.how_many_here", countable=kind)),)
    desk, question = parts.how_many(now, kind, parts.needed_amount(now), ask, covered=False)
    yield (beat(cue=Become(desk, sound="pop")),)
    yield question


def _amount_to_count(now: Round) -> int:
    """One thing is not much of a count, and two can hardly go wrong."""
    if now.demonstration:
        return 3
    return parts.stretch_amount(now, range(2, max(4, now.counts_to) + 1), amount_skill)


def _touch_each(kind: str, count: int) -> Generator[Direction, Answer, tuple[Desk, bool | None]]:
    """Any order will do, and so will counting aloud.

    Returns the desk, and whether each was touched just once: None if the app helped or the child spoke.
    """
    desk = Desk(parts.some(kind, count))
    yield (beat(cue=Become(desk, sound="pop")),)
    helper, left, repeats, spoke = Helper(count=Count(count)), list(parts.ids(desk.shown)), 0, False
    opening: Beats = (beat(line("counting.touch_each" if count > 1 else "counting.touch_it")),)
    while left:
        reminder = line("counting.touch_another" if len(left) < count else "counting.touch_it")
        counted = [id for id in parts.ids(desk.shown) if id not in left and repeats < MOST_STRAYS]
        number = count - len(left) + 1
        first = Choice(left[0], (number_word(number),) if helper.count else ())
        answer = yield from helper.move(
            [first, *map(Choice, (*left[1:], *counted))], left[0], reminder, opening
        )
        touched, spoke = answer.command, spoke or answer.by == "voice"
        if answer.by in ("touch", "key"):
            # Or a child who says each number while touching would count every thing twice.
            helper.count = None
        if touched in left:
            left.remove(touched)
            desk, opening = desk.changing(touched, tag=number), ()
            yield (counting_beat(number, Become(desk, (touched,), "tick")),)
        else:
            repeats += 1
            opening = (beat(line("counting.counted_already"), cue=Spotlight(tuple(left))),)
    return desk, None if helper.helped or spoke else repeats == 0
