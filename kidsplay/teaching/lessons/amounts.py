"""Amounts: see one at a glance, and match one to its numeral."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import DeskQuestion, Level, Observation, Round, Script
from kidsplay.teaching.skills import Skill, numeral_skill
from kidsplay.teaching.things import COUNTABLES, PLATEFULS

MOST_AT_A_GLANCE = 5
MOST_PLATES = 3


def glance(now: Round, amounts: range, seconds: float, choices: int, scattered: bool = False) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now, amounts)
    ask = (beat(line("counting.how_many_seen", countable=kind)),)
    things = parts.laid_out(now, kind, count, scattered)
    desk, question = parts.how_many(
        now, kind, count, ask, choices=choices, covered=True, most=MOST_AT_A_GLANCE, among=things
    )
    yield (beat(line("counting.peek"), cue=Become(desk)), *parts.peek(desk, seconds))
    yield question


def numerals(now: Round, amounts: range = range(1, 11), choices: int = 5) -> Script:
    number = parts.needed_amount(now, amounts, numeral_skill)
    word, numeral_is = number_word(number), line("counting.numeral_is", number=number)
    to_plates = now.any_of((False, True), "direction") and not now.demonstration
    kind = now.any_of(PLATEFULS if to_plates else COUNTABLES, "kind")
    numeral = replace(parts.card(number, dots=False), id="numeral")
    is_new = now.mastery.standing(numeral_skill(number)) == "unmet" and not (now.demonstration or now.target)
    if is_new:
        meeting = Desk(parts.some(kind, number), (numeral,))
        yield Observation(met=(numeral_skill(number),))
        yield (
            beat(numeral_is, cue=Become(meeting, sound="pop")),
            *parts.count_out(meeting, meeting.shown),
            beat(parts.total(kind, number), cue=Spotlight((numeral.id,))),
        )

    numbers = parts.near(
        now, number, min(choices - 1, MOST_PLATES) if to_plates else choices, skill=numeral_skill
    )
    if to_plates:
        desk = replace(parts.plates(kind, numbers), shown=(numeral,))
        things = parts.some(kind, number, on=word)
        ask = beat(line("counting.which_plate"), cue=Spotlight((numeral.id,)))
        missed = {each: parts.total(kind, each) for each in numbers}
    else:
        things = parts.some(kind, number)
        desk = Desk(things, tuple(parts.card(each, dots=False) for each in numbers))
        ask = beat(line("counting.which_numeral"), cue=Spotlight(parts.ids(things)))
        missed = {each: line("counting.that_is", number=each) for each in numbers}
    spot = numeral.id if to_plates else word
    yield (beat(cue=Become(desk, sound="pop")),)
    yield DeskQuestion(
        choices=tuple(parts.spoken(each) for each in numbers),
        right=word,
        sign=Sign("same", (numeral,)) if to_plates else Sign("how_many", things[:1]),
        ask=(ask,),
        things=() if to_plates else parts.ids(things),
        missed={
            number_word(n): (beat(said, cue=Spotlight((number_word(n),))),) for n, said in missed.items()
        },
        explain=(
            *parts.count_together(desk, things),
            beat(numeral_is, cue=Spotlight((spot,))),
        ),
        praise=(beat(parts.total(kind, number), cue=Cheer(word)), beat(numeral_is, cue=Spotlight((spot,)))),
        skill=None if is_new else numeral_skill(number),
        task=None if is_new else now.task,
        stands_for={number_word(each): numeral_skill(each) for each in numbers},
        # Saying how many things there are takes no reading. Saying what a numeral is does.
        shown_by="either" if to_plates else "touch",
    )


def _numerals(first: int, last: int) -> tuple[Skill, ...]:
    return tuple(map(numeral_skill, range(first, last + 1)))


GLANCE = (
    Level("to-three", 4, partial(glance, amounts=parts.TO_THREE, seconds=2.0, choices=3)),
    Level("to-five", 5, partial(glance, amounts=parts.TO_FIVE, seconds=1.5, choices=4)),
    Level("in-a-second", 6, partial(glance, amounts=parts.TO_FIVE, seconds=1.0, choices=5)),
    Level(
        "scattered",
        6,
        partial(glance, amounts=parts.TO_FIVE, seconds=1.5, choices=5, scattered=True),
        beyond=True,
    ),
)
NUMERALS = (
    Level("to-three", 4, partial(numerals, amounts=parts.TO_THREE, choices=3), teaches=_numerals(1, 3)),
    Level("to-five", 4, partial(numerals, amounts=parts.TO_FIVE, choices=4), teaches=_numerals(4, 5)),
    Level("to-ten", 5, partial(numerals, amounts=parts.TO_TEN, choices=5), teaches=_numerals(6, 10)),
)
