"""Amounts: see one at a glance, compare two, and match one to its numeral."""

from dataclasses import replace

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Round, Script
from kidsplay.teaching.skills import numeral_skill
from kidsplay.teaching.things import COUNTABLES, PLATEFULS

MOST_AT_A_GLANCE = 5
GLANCE_SECONDS = (2.0, 1.5, 1.0)
DIFFERENCES = (3, 2, 1)


def glance(now: Round) -> Script:
    kind, count = now.any_of(COUNTABLES, "kind"), parts.needed_amount(now, MOST_AT_A_GLANCE)
    ask = (beat(line("counting.how_many_seen", countable=kind)),)
    desk, question = parts.how_many(now, kind, count, ask, covered=True, most=MOST_AT_A_GLANCE)
    yield (beat(line("counting.peek"), cue=Become(desk)), *parts.peek(desk, now.level(GLANCE_SECONDS)))
    yield question


def more(now: Round) -> Script:
    kind, difference = now.any_of(PLATEFULS, "kind"), now.level(DIFFERENCES)
    larger = now.any_of(range(difference + 1, max(5, now.counts_to) + 1), "larger")
    amounts = now.shuffled((larger, larger - difference), "sides")
    desk = _plates(kind, amounts)
    right, other = number_word(larger), number_word(larger - difference)
    is_more = line("counting.is_more", several=larger)
    compare = (
        *parts.count_together(desk, parts.some(kind, larger, on=right)),
        beat(line("counting.other_has"), parts.total(kind, larger - difference), cue=Spotlight((other,))),
    )
    yield (beat(cue=Become(desk, sound="pop")),)
    yield Question(
        choices=tuple(parts.spoken(amount) for amount in amounts),
        right=right,
        ask=(beat(line("counting.which_more")), *(compare if now.demonstration else ())),
        missed={other: (beat(line("counting.has_fewer"), cue=Spotlight((other,))),)},
        explain=(*compare, beat(is_more, cue=Spotlight((right,)))),
        praise=(beat(is_more, cue=Cheer(right)),),
        task=now.task,
    )


def _plates(kind: str, amounts: tuple[int, ...]) -> Desk:
    """Each plate's command is the word for what is on it."""
    return Desk(
        offered=tuple(parts.plate(number_word(amount)) for amount in amounts),
        held=tuple(item for amount in amounts for item in parts.some(kind, amount, on=number_word(amount))),
    )


def numerals(now: Round) -> Script:
    number = parts.needed_amount(now, skill=numeral_skill)
    word, numeral_is = number_word(number), line("counting.numeral_is", number=number)
    to_plates = now.any_of((False, True), "direction") and not now.demonstration
    kind = now.any_of(PLATEFULS if to_plates else COUNTABLES, "kind")
    numeral = replace(parts.card(number, dots=False), id="numeral")
    if now.mastery.standing(numeral_skill(number)) == "unmet" and not now.demonstration:
        meeting = Desk(parts.some(kind, number), (numeral,))
        yield (
            beat(numeral_is, cue=Become(meeting, sound="pop")),
            *parts.count_out(meeting, meeting.shown),
            beat(parts.total(kind, number), cue=Spotlight((numeral.id,))),
        )

    numbers = parts.near(now, number, now.level((2, 3) if to_plates else parts.CHOICES), skill=numeral_skill)
    if to_plates:
        desk = replace(_plates(kind, numbers), shown=(numeral,))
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
    yield Question(
        choices=tuple(parts.spoken(each) for each in numbers),
        right=word,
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
        skill=numeral_skill(number),
        task=now.task,
        stands_for={number_word(each): numeral_skill(each) for each in numbers},
        # Saying how many things there are takes no reading. Saying what a numeral is does.
        shown_by="either" if to_plates else "touch",
    )
