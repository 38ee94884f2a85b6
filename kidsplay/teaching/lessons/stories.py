"""Tiny stories about up to five things, in which some come or go, or more are needed."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import DeskQuestion, Level, Round, Script
from kidsplay.teaching.things import SWIMMERS, TREATS, picture_of

MOST = 5
CHANGES = (1, 2, 3)
MOST_NEEDED = 6  # to make ten


def one_more_or_fewer(now: Round, most: int, hidden: bool = False) -> Script:
    smaller = now.any_of(range(1, most), "amount")
    grows = now.demonstration or now.any_of((True, False), "way")
    before, after = (smaller, smaller + 1) if grows else (smaller + 1, smaller)
    conclusion = line("stories.one_more_than" if grows else "stories.one_fewer_than", neighbors=smaller)
    yield from _story(now, _answers(most), hidden, before, after, conclusion)


def add(now: Round, most: int, hidden: bool = False) -> Script:
    part, change = _parts(now, most)
    yield from _story(
        now, _answers(most), hidden, part, part + change, line("stories.sum", parts=f"{part}_{change}")
    )


def take_away(now: Round, most: int, hidden: bool = False) -> Script:
    part, change = _parts(now, most)
    yield from _story(
        now, _answers(most), hidden, part + change, part, line("stories.difference", parts=f"{part}_{change}")
    )


def take_all(now: Round) -> Script:
    """Zero is always on a card, and is the answer about half the time."""
    change, left = now.any_of(CHANGES[1:], "change"), now.any_of((0, 0, 1, 2), "left")
    conclusion = line("stories.difference", parts=f"{left}_{change}") if left else line("stories.none_left")
    yield from _story(now, range(3), False, left + change, left, conclusion)


def fill_up(now: Round, whole: int, places: bool = True) -> Script:
    """How many more make five, or ten. Without the empty `places`, there is nothing to count."""
    kind, needed = now.any_of(TREATS, "kind"), now.any_of(range(1, min(whole, MOST_NEEDED + 1)), "needed")
    numbers, word = parts.near(now, needed, 4, most=min(whole, MOST_NEEDED)), number_word(needed)
    things = parts.some(kind, whole)
    had, wanted = things[:-needed], things[-needed:]
    empty = tuple(replace(each, id=f"place-{each.id}", form="outline") for each in wanted)
    wish = replace(parts.card(whole), id="wish", picture=picture_of(kind))
    frame = Desk((*had, *empty), tuple(map(parts.card, numbers)), wish=wish, per_row=parts.IN_A_ROW)
    desk = frame if places else replace(frame, shown=had)
    fills = line("stories.fills", filling=f"{len(had)}_{needed}")
    wants = beat(line("stories.wants", several=whole), cue=Spotlight((wish.id,)))
    ask = beat(line("stories.how_many_more"), cue=Spotlight(parts.ids(desk.shown[len(had) :])))
    yield (
        beat(cue=Become(desk, sound="pop")),
        wants,
        beat(line("stories.has_these"), parts.total(kind, len(had)), cue=Spotlight(parts.ids(had))),
    )
    yield DeskQuestion(
        choices=tuple(map(parts.spoken, numbers)),
        right=word,
        sign=Sign("makes", (parts.card(len(had)), parts.card(whole))),
        ask=(ask,),
        again=(wants, ask),
        explain=(
            beat(line("stories.count_the_places"), cue=Become(frame)),
            *parts.count_out(frame, empty),
            beat(fills, cue=Spotlight((word,))),
        ),
        praise=(
            beat(fills, cue=Become(replace(frame, shown=things), parts.ids(wanted), "chip")),
            beat(cue=Cheer(word)),
        ),
    )


def _answers(most: int) -> range:
    return range(1, most + 2)


def _parts(now: Round, most: int) -> tuple[int, int]:
    """What stays, and what comes or goes."""
    return now.any_of([(part, n) for n in CHANGES for part in range(1, most - n + 1)], "parts")


def _story(now: Round, answers: range, hidden: bool, before: int, after: int, conclusion: Line) -> Script:
    """Things that are hidden when they change cannot be counted, so the answer must be worked out."""
    kind, change = now.any_of((*SWIMMERS, *TREATS), "kind"), abs(after - before)
    swimming = kind in SWIMMERS
    place = Desk(per_row=MOST, water=swimming)
    ask = (beat(line("stories.how_many_now" if after > before else "stories.how_many_left", countable=kind)),)
    desk, question = parts.how_many(
        now,
        kind,
        after,
        ask,
        choices=max(3, len(answers) - 2),
        covered=hidden,
        least=answers[0],
        most=answers[-1],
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
    unseen = Sign("comes" if after > before else "goes", parts.some(kind, change))
    yield replace(
        question,
        sign=unseen if hidden else question.sign,
        again=(*story, *ask),
        praise=(told, beat(cue=Cheer(number_word(after)))),
        skill=None,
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
    Level("make-five", 6, partial(fill_up, whole=5), beyond=True),
    Level("make-ten", 6, partial(fill_up, whole=10), beyond=True),
    Level("five-by-heart", 6, partial(fill_up, whole=5, places=False), beyond=True),
)
TAKE_AWAY = (
    Level("to-four", 6, partial(take_away, most=4)),
    Level("to-five", 6, partial(take_away, most=MOST)),
    Level("zero", 6, take_all, beyond=True),
    Level("hidden", 6, partial(take_away, most=MOST, hidden=True)),
)
