"""Plates to compare: which has more, which has fewer, and which has just as many."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import DeskQuestion, Level, Round, Script
from kidsplay.teaching.things import PLATEFULS

# Not always, or the opposite of the old rule would do for every question.
TWO_TIMES_IN_THREE = (True, True, False)
AS_MANY = range(3, 7)


def more(now: Round, fewer: range, differences: range) -> Script:
    kind, smaller, larger, desk = _two_plates(now, fewer, differences)
    yield (beat(cue=Become(desk, sound="pop")),)
    yield _which_plate(now, desk, kind, larger, smaller)


def more_or_fewer(now: Round) -> Script:
    kind, smaller, larger, desk = _two_plates(now, range(1, 6), range(2, 4))
    wants_fewer = now.demonstration or now.any_of(TWO_TIMES_IN_THREE, "fewer is wanted")
    yield (beat(cue=Become(desk, sound="pop")),)
    yield _which_plate(now, desk, kind, *((smaller, larger) if wants_fewer else (larger, smaller)))


def looks_fuller(now: Round) -> Script:
    """One plate has large things and the other small ones, so only their number tells."""
    kind, smaller, larger, desk = _two_plates(now, range(3, 6), range(1, 3))
    misleads = now.any_of(TWO_TIMES_IN_THREE, "misleads")
    full, bare = map(number_word, (smaller, larger) if misleads else (larger, smaller))
    desk = desk.changing(full, portions="large").changing(bare, portions="small")
    yield (beat(cue=Become(desk, sound="pop")),)
    question = _which_plate(now, desk, kind, larger, smaller)
    surprise = replace(
        question,
        missed={full: (beat(line("counting.only_looks_full"), cue=Spotlight((full,))),)},
        praise=(beat(line("counting.small_but_more"), cue=Cheer(bare)),),
    )
    yield surprise if misleads else question


def just_as_many(now: Round) -> Script:
    """The things above are of another kind and lie in a row, so no plate looks like them."""
    (kind, model_kind, *_), amount = now.shuffled(PLATEFULS, "kinds"), now.any_of(AS_MANY, "amount")
    amounts, right = parts.near(now, amount, 3, most=AS_MANY.stop), number_word(amount)
    model = parts.some(model_kind, amount)
    desk = replace(parts.plates(kind, amounts), shown=model, per_row=amount)
    same = line("counting.as_many")
    yield (beat(cue=Become(desk, sound="pop")),)
    yield DeskQuestion(
        choices=tuple(map(parts.spoken, amounts)),
        right=right,
        sign=Sign("as_many"),
        ask=(beat(line("counting.which_as_many"), cue=Spotlight(parts.ids(model))),),
        missed={
            number_word(each): (beat(_verdict(each, amount), cue=Spotlight((number_word(each),))),)
            for each in amounts
        },
        explain=(
            *parts.count_together(desk, model),
            *parts.count_out(desk, parts.some(kind, amount, on=right)),
            beat(same, cue=Spotlight((*parts.ids(model), right))),
        ),
        praise=(
            beat(parts.total(model_kind, amount), cue=Spotlight(parts.ids(model))),
            beat(parts.total(kind, amount), same, cue=Cheer(right)),
        ),
    )


def _two_plates(now: Round, fewer: range, differences: range) -> tuple[str, int, int, Desk]:
    """What is on them, the smaller amount, the larger, and the desk."""
    kind, smaller = now.any_of(PLATEFULS, "kind"), now.any_of(fewer, "fewer")
    larger = smaller + now.any_of(differences, "difference")
    return kind, smaller, larger, parts.plates(kind, now.shuffled((larger, smaller), "sides"))


def _verdict(chosen: int, wanted: int) -> Line:
    return line("counting.has_fewer" if chosen < wanted else "counting.plate_has_more")


def _which_plate(now: Round, desk: Desk, kind: str, wanted: int, unwanted: int) -> DeskQuestion:
    right, other = number_word(wanted), number_word(unwanted)
    ask, answer = (
        (line("counting.which_more"), line("counting.is_more", several=wanted))
        if wanted > unwanted
        else (line("counting.which_fewer"), line("counting.is_fewer", number=wanted))
    )
    compare: Beats = (
        *parts.count_together(desk, parts.some(kind, wanted, on=right)),
        beat(line("counting.other_has"), parts.total(kind, unwanted), cue=Spotlight((other,))),
    )
    return DeskQuestion(
        choices=tuple(Choice(plate.id, (plate.id,)) for plate in desk.offered),
        right=right,
        sign=Sign("more" if wanted > unwanted else "fewer"),
        ask=(beat(ask), *(compare if now.demonstration else ())),
        missed={other: (beat(_verdict(unwanted, wanted), cue=Spotlight((other,))),)},
        explain=(*compare, beat(answer, cue=Spotlight((right,)))),
        praise=(beat(answer, cue=Cheer(right)),),
        task=now.task,
    )


MORE = (
    Level("one-against-many", 2, partial(more, fewer=range(1, 2), differences=range(3, 6))),
    Level("far-apart", 4, partial(more, fewer=range(1, 4), differences=range(2, 4))),
    Level("two-apart", 5, partial(more, fewer=range(3, 7), differences=range(2, 3))),
    Level("just-as-many", 5, just_as_many, beyond=True),
    Level("fewer", 5, more_or_fewer, beyond=True),
    Level("one-apart", 5, partial(more, fewer=range(3, 10), differences=range(1, 2))),
    Level("looks-fuller", 6, looks_fuller, beyond=True),
)
