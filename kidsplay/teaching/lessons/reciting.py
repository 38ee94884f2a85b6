"""The number words in their order, with a frog that hops from one to the next."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, PointAt, beat, counting_beat
from kidsplay.core.choices import Answer, Choice, Count
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import DeskQuestion, Direction, Helper, Level, Observation, Round, Script
from kidsplay.teaching.skills import RECITALS, recital_skill
from kidsplay.teaching.things import picture_of

FROG = Item("frog", picture_of("frog"))
HOP = Sign("put", (FROG, Item("stone", "lessons/stone", "stone")))
RUN_UP = 3  # numbers said before "What comes next?"
RECITING_CHANCE = 0.2  # of saying five words in their order without knowing it


def hop_together(now: Round) -> Script:
    """The hand shows each stone."""
    end = 3 if now.demonstration else now.any_of((3, 5), "end")
    own, _ = yield from _hop_to(end, pointing=True)
    yield Observation(met=(recital_skill(end),), right=own)
    yield (beat(line("counting.counted_to", number=end), cue=Cheer(FROG.id)),)


def count_along(now: Round, end: int, choices: int) -> Script:
    _, said = yield from _hop_to(3 if now.demonstration else end)
    if now.demonstration:
        return
    yield Observation(met=(recital_skill(end),))
    if said:
        yield Observation(right=True, chance=RECITING_CHANCE, shows=(now.task, recital_skill(end)))
    yield (beat(line("counting.counted_to", number=end), cue=Cheer(FROG.id)),)
    # The newest words are asked about, and so is an older run that is shaky or due.
    older = now.neediest([run for run in RECITALS if run <= end], recital_skill)
    newest = now.shuffled(_run_to(end), "newest")[:2]
    review = next(number for number in now.shuffled(_run_to(older), "older") if number not in newest)
    for number in (*newest, review):
        yield from _what_comes_next(replace(now, seed=now.seed + number), number, choices)


def what_comes_next(now: Round) -> Script:
    known = [run for run in RECITALS if now.mastery.knows(recital_skill(run))]
    end = now.neediest(known or RECITALS[:1], recital_skill)
    yield from _what_comes_next(now, now.any_of(_run_to(end), "number"), choices=4)


def _run_to(end: int) -> range:
    return range(max(3, end - 4), end + 1)


def _stone(number: int, id: str = "") -> Item:
    return Item(id or number_word(number), "lessons/stone", "stone", numeral=number)


def _hop_to(end: int, pointing: bool = False) -> Generator[Direction, Answer, tuple[bool | None, bool]]:
    """Returns whether no stone was skipped (None after help), and whether the child said them all."""
    desk = Desk(tuple(_stone(number) for number in range(1, end + 1)), wish=FROG, per_row=5, water=True)
    yield (beat(cue=Become(desk, sound="pop")),)
    helper, reached, strays, said = Helper(HOP, count=Count(end)), 0, 0, 0
    opening: Beats = (beat(line("counting.hop")),)
    while reached < end:
        expected, reminder = number_word(reached + 1), line("counting.next_stone")
        others = [] if strays >= parts.MOST_STRAYS else [*range(reached + 2, end + 1), *range(1, reached + 1)]
        # Any other number that is said is passed over: a child may well start again from one.
        choices = [parts.spoken(reached + 1), *(Choice(number_word(each)) for each in others)]
        hand = (beat(cue=PointAt(expected)),) if pointing else ()
        answer = yield from helper.move(choices, expected, reminder, (*opening, *hand))
        opening = ()
        if answer.command == expected:
            reached, said = reached + 1, said + (answer.by == "voice")
            desk = replace(desk.changing(expected, lit=True), wish=None, held=(replace(FROG, on=expected),))
            yield (counting_beat(reached, Become(desk, sound="hop")),)
        else:
            strays, opening = strays + 1, (beat(reminder, cue=PointAt(expected)),)
    return None if helper.helped else not strays, said == end and not helper.helped


def _what_comes_next(now: Round, number: int, choices: int) -> Script:
    said = range(max(1, number - RUN_UP), number)
    stones = tuple(_stone(each, f"stone-{each}") for each in (*said, number))
    numbers = parts.near(now, number, choices, RECITALS[-1], recital_skill)
    whole = Desk(stones, tuple(parts.card(each, dots=number <= 6) for each in numbers), per_row=5, water=True)
    gap = whole.changing(stones[-1].id, numeral=None)

    def frog_on(desk: Desk, each: int) -> Become:
        return Become(replace(desk, held=(replace(FROG, on=f"stone-{each}"),)), sound="hop")

    run_up = tuple(beat(parts.say(each), cue=frog_on(gap, each)) for each in said)
    landing = beat(parts.say(number), cue=frog_on(whole, number))
    yield (beat(line("counting.listen"), cue=replace(frog_on(gap, said[0]), sound="pop")),)
    yield DeskQuestion(
        choices=tuple(parts.spoken(each) for each in numbers),
        right=number_word(number),
        sign=Sign("fill", at=stones[-1].id),
        ask=(*run_up, beat(line("counting.what_next"), cue=Spotlight((stones[-1].id,)))),
        explain=(beat(line("counting.with_me")), *run_up, landing),
        praise=(landing, beat(cue=Cheer(FROG.id))),
        skill=recital_skill(number),
        task=now.task,
        shown_by="voice",  # touching the next numeral is not counting aloud
    )


COUNT_ALONG = (
    Level("together", 2, hop_together),
    Level("to-five", 3, partial(count_along, end=5, choices=3)),
    Level("to-ten", 4, partial(count_along, end=10, choices=3)),
    Level("to-fifteen", 5, partial(count_along, end=15, choices=4)),
    Level("to-twenty", 6, partial(count_along, end=20, choices=5)),
)
