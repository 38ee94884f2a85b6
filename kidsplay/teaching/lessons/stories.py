"""Tiny stories about up to five things, in which some come or go."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import Level, Round, Script
from kidsplay.teaching.things import SWIMMERS, TREATS

MOST = 5
CHANGES = (1, 2, 3)


def one_more_or_fewer(now: Round, most: int, hidden: bool = False) -> Script:
    smaller = now.any_of(range(1, most), "amount")
    grows = now.demonstration or now.any_of((True, False), "way")
    before, after = (smaller, smaller + 1) if grows else (smaller + 1, smaller)
    conclusion = line("stories.one_more_than" if grows else "stories.one_fewer_than", neighbors=smaller)
    yield from _story(now, most, hidden, before, after, conclusion)


def add(now: Round, most: int, hidden: bool = False) -> Script:
    part, change = _parts(now, most)
    yield from _story(now, most, hidden, part, part + change, line("stories.sum", parts=f"{part}_{change}"))


def take_away(now: Round, most: int, hidden: bool = False) -> Script:
    part, change = _parts(now, most)
    yield from _story(
        now, most, hidden, part + change, part, line("stories.difference", parts=f"{part}_{change}")
    )


def _parts(now: Round, most: int) -> tuple[int, int]:
    """What stays, and what comes or goes."""
    return now.any_of([(part, n) for n in CHANGES for part in range(1, most - n + 1)], "parts")


def _story(now: Round, most: int, hidden: bool, before: int, after: int, conclusion: Line) -> Script:
    """Things that are hidden when they change cannot be counted, so the answer must be worked out."""
    kind, change = now.any_of((*SWIMMERS, *TREATS), "kind"), abs(after - before)
    swimming, hidden = kind in SWIMMERS, hidden and not now.muted
    place = Desk(per_row=MOST, water=swimming)
    ask = (beat(line("stories.how_many_now" if after > before else "stories.how_many_left", countable=kind)),)
    desk, question = parts.how_many(
        now,
        kind,
        after,
        ask,
        choices=max(3, most - 1),
        covered=hidden,
        most=MOST + 1,
        among=replace(place, shown=parts.some(kind, after)),
    )
    # The answers lie there from the start, so that nothing but the story's things moves.
    opening = replace(desk, shown=parts.some(kind, before), covered=False)
    setting = ("stories.swim" if swimming else "stories.has") + ("_one" if before == 1 else "")
    happening = line(
        f"stories.{kind}_comes" if after > before else "stories.swim_off" if swimming else "stories.eats",
        number=change,
    )
    newcomers = () if hidden else parts.ids(desk.shown[before:])
    eaten = after < before and not swimming and not hidden
    hiding: Beats = (
        beat(
            line("counting.hiding" if before > 1 else "counting.hiding_one"),
            cue=Become(replace(opening, covered=True), sound="slide"),
        ),
    )
    story = (
        beat(cue=Become(replace(opening, shown=()))),
        beat(cue=Become(opening, sound="pop")),
        beat(line(setting, several=before, countable=kind), cue=Spotlight(parts.ids(opening.shown))),
        *(hiding if hidden else ()),
        beat(
            happening,
            cue=Become(desk, newcomers, "splash" if swimming else "chip", eaten),
        ),
    )
    yield story
    told = beat(conclusion, cue=Become(replace(desk, covered=False), parts.ids(desk.shown)))
    yield replace(
        question, again=(*story, *ask), praise=(told, beat(cue=Cheer(number_word(after)))), skill=None
    )


ONE_MORE = (
    Level("to-three", 5, partial(one_more_or_fewer, most=3)),
    Level("to-five", 5, partial(one_more_or_fewer, most=MOST)),
    Level("hidden", 6, partial(one_more_or_fewer, most=MOST, hidden=True)),
)
ADD = (
    Level("to-four", 5, partial(add, most=4)),
    Level("to-five", 5, partial(add, most=MOST)),
    Level("hidden", 6, partial(add, most=MOST, hidden=True)),
)
TAKE_AWAY = (
    Level("to-four", 6, partial(take_away, most=4)),
    Level("to-five", 6, partial(take_away, most=MOST)),
    Level("hidden", 6, partial(take_away, most=MOST, hidden=True)),
)
