"""Looking closely at a group: which color is the odd one, which has gone, and how many there are of one."""

from dataclasses import replace

from kidsplay.core.beats import beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Hold, Spotlight, gap
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.lessons import number_parts
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Observation, Round, Script
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.things import TOYS, picture_of

ALIKE = (2, 3, 3, 5)
TO_REMEMBER = (2, 3, 3, 4)
HIDING_SECONDS = 0.8
OF_A_COLOR = (range(1, 4), range(2, 5), range(2, 7))
MOST_GUMDROPS = 10


def odd_one(now: Round) -> Script:
    odd, toys = parts.needed_color(now), now.shuffled(TOYS, "toys")
    (usual,) = set(parts.among(now, odd, 2)) - {odd}
    # At first all are the same toy. Later they differ, and only the color makes one odd.
    kinds = now.level((toys[:1], toys[:1], toys))
    alike = [
        parts.toy(kinds[index % len(kinds)], usual, f"{usual}-{index}") for index in range(now.level(ALIKE))
    ]
    items = now.shuffled((parts.toy(kinds[0], odd, odd), *alike), "order")
    others = number_parts.ids(alike)
    contrast = beat(line("colors.these_are", color=usual), cue=Spotlight(others))
    yield Observation(met=(color_skill(odd), color_skill(usual)))
    yield (beat(cue=Become(Desk(offered=tuple(replace(item, form="card") for item in items)), sound="pop")),)
    yield Question(
        choices=tuple(
            Choice(item.id, (item.color,) if item.id in (odd, others[0]) else ()) for item in items
        ),
        right=odd,
        ask=(beat(line("colors.which_odd")),),
        missed=dict.fromkeys(others, (beat(line("colors.has_a_twin"), cue=Spotlight(others)),)),
        explain=(contrast, beat(parts.toy_is(kinds[0], odd), cue=Spotlight((odd,)))),
        praise=(contrast, beat(parts.toy_is(kinds[0], odd), cue=Cheer(odd))),
        task=now.task,
        shown_by="touch",  # there are only two colors to say
    )


def gone(now: Round) -> Script:
    color, kind = parts.needed_color(now), now.any_of(TOYS, "toy")
    colors = parts.among(now, color, now.level(TO_REMEMBER))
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


def count_by_color(now: Round) -> Script:
    color, count = parts.needed_color(now), now.any_of(now.level(OF_A_COLOR), "count")
    others = [each for each in parts.among(now, color, now.level((2, 3))) if each != color]
    wanted = [
        replace(item, picture=picture_of("gumdrop", color), color=color)
        for item in number_parts.some("gumdrop", count)
    ]
    # Never as many as those that are wanted, or counting the wrong ones would be right.
    spare = now.any_of(
        [n for n in range(2, now.level((4, 5, 6))) if count != n <= MOST_GUMDROPS - count], "spare"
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
        now, "gumdrop", count, ask, covered=False, among=Desk(heap, wish=sample)
    )
    only = beat(line("colors.count_only"), cue=Spotlight(number_parts.ids(wanted)))
    yield Observation(met=(color_skill(color),))
    yield (beat(cue=Become(desk, sound="pop")),)
    counting = number_parts.count_out(desk, wanted) if now.demonstration else ()
    yield replace(question, ask=(*ask, *counting), explain=(only, *question.explain), skill=None)
