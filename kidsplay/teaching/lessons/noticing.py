"""Looking closely at a group: which color is the odd one, which has gone, and how many there are of one."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Hold, Sign, Spotlight, gap
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.lessons import number_parts
from kidsplay.teaching.script import DeskQuestion, Level, Observation, Round, Script
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.things import TOYS, picture_of

HIDING_SECONDS = 0.8
MOST_GUMDROPS = 10


def odd_one(now: Round, among: int, same_toy: bool = True) -> Script:
    odd, toys = parts.needed_color(now), now.shuffled(TOYS, "toys")
    (usual,) = set(parts.among(now, odd, 2)) - {odd}
    kinds = toys[:1] if same_toy else toys
    alike = [parts.toy(kinds[index % len(kinds)], usual, f"{usual}-{index}") for index in range(among - 1)]
    items = now.shuffled((parts.toy(kinds[0], odd, odd), *alike), "order")
    others = number_parts.ids(alike)
    contrast = beat(line("colors.these_are", color=usual), cue=Spotlight(others))
    yield Observation(met=(color_skill(odd), color_skill(usual)))
    yield (beat(cue=Become(Desk(offered=tuple(replace(item, form="card") for item in items)), sound="pop")),)
    yield DeskQuestion(
        choices=tuple(
            Choice(item.id, (item.color,) if item.id in (odd, others[0]) else ()) for item in items
        ),
        right=odd,
        sign=Sign("odd"),
        ask=(beat(line("colors.which_odd")),),
        missed=dict.fromkeys(others, (beat(line("colors.has_a_twin"), cue=Spotlight(others)),)),
        explain=(contrast, beat(parts.toy_is(kinds[0], odd), cue=Spotlight((odd,)))),
        praise=(contrast, beat(parts.toy_is(kinds[0], odd), cue=Cheer(odd))),
        task=now.task,
        shown_by="touch",  # there are only two colors to say
    )


def gone(now: Round, to_remember: int) -> Script:
    color, kind = parts.needed_color(now), now.any_of(TOYS, "toy")
    colors = parts.among(now, color, to_remember)
    toys = tuple(parts.toy(kind, each) for each in colors)
    whole = Desk(toys, parts.cards("paint", now.shuffled(colors, "answers")), per_row=len(toys))
    missing = toys[colors.index(color)]
    less = replace(whole, shown=tuple(gap() if each == missing else each for each in toys))
    naming = tuple(beat(line("app.color", color=each.color), cue=Spotlight((each.id,))) for each in toys)
    hiding = (
        beat(line("counting.hiding"), cue=Become(replace(whole, covered=True), sound="slide")),
        beat(cue=Become(replace(less, covered=True), sound="boing")),
        beat(cue=Hold(HIDING_SECONDS)),
        beat(cue=Become(less, sound="flip")),
    )
    ask = beat(line("colors.which_gone"), cue=Become(less, (gap().id,)))  # help may have brought it back
    back = beat(parts.toy_is(kind, color), cue=Become(whole, (color,), "pop"))
    yield Observation(met=tuple(map(color_skill, colors)))
    yield (beat(line("colors.remember"), cue=Become(whole, sound="pop")), *naming, *hiding)
    question = parts.color_question(
        now,
        color,
        number_parts.ids(whole.offered),
        sign=Sign("fill", at=gap().id),
        ask=(ask,),
        explain=(beat(line("colors.here_it_comes")), back),
        praise=(back, beat(cue=Cheer(missing.id))),
    )
    still_here = {
        each.color: (beat(line("colors.still_here"), cue=Spotlight((each.id,))),)
        for each in toys
        if each != missing
    }
    yield replace(question, missed=still_here, skill=None)


def count_by_color(now: Round, amounts: range, colors: int, choices: int) -> Script:
    color, count = parts.needed_color(now), now.any_of(amounts, "count")
    others = [each for each in parts.among(now, color, colors) if each != color]
    wanted = [
        replace(item, picture=picture_of("gumdrop", color), color=color)
        for item in number_parts.some("gumdrop", count)
    ]
    # Never as many as those that are wanted, or counting the wrong ones would be right.
    spare = now.any_of(
        [n for n in range(2, min(6, amounts.stop)) if count != n <= MOST_GUMDROPS - count], "spare"
    )
    rest = [parts.toy("gumdrop", others[index % len(others)], f"other-{index}") for index in range(spare)]
    # The wanted ones keep their order, so that they are counted from the left.
    in_order = iter(wanted)
    heap = tuple(
        next(in_order) if item in wanted else item for item in now.shuffled((*wanted, *rest), "heap")
    )
    sample = parts.toy("paint", color)
    ask = (beat(line("colors.how_many_are", color=color), cue=Spotlight((sample.id,))),)
    desk, question = number_parts.how_many(
        now, "gumdrop", count, ask, choices=choices, covered=False, among=Desk(heap, wish=sample)
    )
    only = beat(line("colors.count_only"), cue=Spotlight(number_parts.ids(wanted)))
    yield Observation(met=(color_skill(color),))
    yield (beat(cue=Become(desk, sound="pop")),)
    counting = number_parts.count_out(desk, wanted) if now.demonstration else ()
    sign = Sign("how_many", (wanted[0],))
    yield replace(question, sign=sign, ask=(*ask, *counting), explain=(only, *question.explain), skill=None)


ODD_ONE = (
    Level("among-three", 4, partial(odd_one, among=3)),
    Level("among-four", 4, partial(odd_one, among=4)),
    Level("mixed-toys", 5, partial(odd_one, among=6, same_toy=False)),
)
GONE = (
    Level("of-two", 5, partial(gone, to_remember=2)),
    Level("of-three", 5, partial(gone, to_remember=3)),
    Level("of-four", 6, partial(gone, to_remember=4)),
)
COUNT_BY_COLOR = (
    Level("to-three", 6, partial(count_by_color, amounts=range(1, 4), colors=2, choices=3)),
    Level("to-four", 6, partial(count_by_color, amounts=range(2, 5), colors=3, choices=4)),
    Level("to-six", 6, partial(count_by_color, amounts=range(2, 7), colors=3, choices=5)),
)
