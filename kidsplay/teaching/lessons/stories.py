"""Tiny stories about up to five things, in which some come or go."""

from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import Round, Script
from kidsplay.teaching.things import SWIMMERS, TREATS

MOST = 5
LARGEST_AMOUNTS = (3, 4, MOST, MOST)
LARGEST_CHANGES = (2, 2, 3, 3)
# In the end the things are out of sight when they change, so the answer must be worked out.
HIDDEN = (False, False, False, True)


def one_more_or_fewer(now: Round) -> Script:
    smaller = now.any_of(range(1, now.level(LARGEST_AMOUNTS)), "amount")
    grows = now.demonstration or now.any_of((True, False), "way")
    before, after = (smaller, smaller + 1) if grows else (smaller + 1, smaller)
    conclusion = line("stories.one_more_than" if grows else "stories.one_fewer_than", neighbors=smaller)
    yield from _story(now, before, after, conclusion)


def add(now: Round) -> Script:
    part, change = _parts(now)
    yield from _story(now, part, part + change, line("stories.sum", parts=f"{part}_{change}"))


def take_away(now: Round) -> Script:
    part, change = _parts(now)
    yield from _story(now, part + change, part, line("stories.difference", parts=f"{part}_{change}"))


def _parts(now: Round) -> tuple[int, int]:
    """What stays, and what comes or goes."""
    most, changes = now.level(LARGEST_AMOUNTS), range(1, now.level(LARGEST_CHANGES) + 1)
    return now.any_of([(part, n) for n in changes for part in range(1, most - n + 1)], "parts")


def _story(now: Round, before: int, after: int, conclusion: Line) -> Script:
    kind, change = now.any_of((*SWIMMERS, *TREATS), "kind"), abs(after - before)
    swimming, hidden = kind in SWIMMERS, now.level(HIDDEN) and not now.muted
    place = Desk(per_row=MOST, water=swimming)
    ask = (beat(line("stories.how_many_now" if after > before else "stories.how_many_left", countable=kind)),)
    desk, question = parts.how_many(
        now,
        kind,
        after,
        ask,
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
