"""Doing things with colors: match them, sort them and mix them."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight, Stir
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.paints import MIXES
from kidsplay.teaching.script import Helper, Level, Observation, Round, Script
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.things import TOYS, picture_of

ANY_JAR = Item("jar", picture_of("jar", "white"), "jar")


def match(now: Round, choices: int = 2, far_apart: bool = False, same_toy: bool = True) -> Script:
    color, colors = parts.needed_among(now, choices, far_apart)
    kind, other_kind, _ = now.shuffled(TOYS, "toys")
    sample_kind = kind if same_toy else other_kind
    sample = parts.toy(sample_kind, color)
    yield Observation(met=(color_skill(color),))
    yield (
        beat(cue=Become(Desk((sample,), parts.cards(kind, colors)), sound="pop")),
        beat(parts.toy_is(sample_kind, color), cue=Spotlight((sample.id,))),
    )
    both = line("colors.both", color=color)
    question = parts.color_question(
        now,
        color,
        colors,
        sign=Sign("same", (sample,)),
        ask=(beat(line("colors.which_same")),),
        explain=(
            beat(parts.toy_is(sample_kind, color), cue=Spotlight((sample.id,))),
            beat(both, cue=Spotlight((sample.id, color))),
        ),
        praise=(beat(both, cue=Cheer(color)),),
    )
    # Matching shows that the child sees the color, not that they know its word.
    yield replace(question, skill=None, shown_by="touch")


def sort(now: Round, jar_count: int = 2, far_apart: bool = False) -> Script:
    _, colors = parts.needed_among(now, jar_count, far_apart)
    wanted = now.shuffled(colors * (1 if now.demonstration else 2), "sweets")
    waiting = [parts.toy("sweet", color, f"sweet-{index}") for index, color in enumerate(wanted)]
    basket, jars = (
        Item("basket", picture_of("basket"), "basket"),
        tuple(replace(parts.toy("jar", each, each), form="jar") for each in colors),
    )
    in_jars: list[Item] = []

    def desk(*out: Item) -> Desk:
        return Desk((basket, *out), jars, (*(replace(each, on=basket.id) for each in waiting), *in_jars))

    yield Observation(met=tuple(color_skill(color) for color in colors))
    yield (beat(cue=Become(desk(), sound="pop")),)
    while waiting:
        sweet = waiting.pop()
        color = sweet.color
        out = desk(replace(sweet, goes_to=colors))
        yield (beat(parts.toy_is("sweet", color), cue=Become(out, sound="hop")),)
        in_jars.append(replace(sweet, on=color))
        question = parts.color_question(
            now,
            color,
            colors,
            sign=Sign("put", (sweet, ANY_JAR)),
            ask=(beat(line("colors.which_jar")),),
            explain=(
                beat(parts.toy_is("sweet", color), cue=Spotlight((sweet.id,))),
                beat(line("colors.both", color=color), cue=Spotlight((sweet.id, color))),
            ),
            praise=(beat(line("colors.in_it_goes"), cue=Become(desk(), (color,), "chip")),),
        )
        again = beat(line("colors.same_jar"), cue=Spotlight((sweet.id,)))
        yield replace(question, again=(again,), skill=None, shown_by="touch")
    if not now.demonstration:
        yield (beat(line("colors.sorted"), cue=Cheer(colors[len(colors) // 2])),)


def mix(now: Round, possible: tuple[str, ...], choices: int) -> Script:
    # Each mix is shown once before the child is asked to predict any, except in a review.
    unseen = [color for color in possible if color_skill(color) not in now.recent and not now.target]
    made = now.neediest(unseen or possible, color_skill)
    left, right = (replace(parts.toy("paint", color), goes_to=("bowl",)) for color in MIXES[made])
    bowl = Item("bowl", picture_of("bowl"), "bowl")
    desk = Desk((left, bowl, right), per_row=3)
    yield (
        beat(cue=Become(desk, sound="pop")),
        *(beat(parts.toy_is("paint", paint.color), cue=Spotlight((paint.id,))) for paint in (left, right)),
    )
    helper, full = Helper(Sign("put", (left, bowl))), {paint.id: paint for paint in (left, right)}
    opening: Beats = (beat(line("colors.pour")),)
    while full:
        reminder = line("colors.pour" if len(full) == 2 else "colors.pour_other")
        answer = yield from helper.move([Choice(id) for id in full], next(iter(full)), reminder, opening)
        paint = full.pop(answer.command)
        helper.sign = Sign("put", (right if paint == left else left, bowl))
        drop = replace(paint, id=f"drop-{paint.color}", on="bowl", origin=paint.id, goes_to=())
        desk, opening = replace(desk.changing(paint.id, goes_to=()), held=(*desk.held, drop)), ()
        yield (beat(cue=Become(desk, sound="splash")),)

    colors = parts.among(now, made, choices)
    asking = replace(desk, offered=parts.cards("paint", colors))
    puddle = Item("puddle", form="puddle", color=made, on="bowl")
    result = (puddle, replace(parts.toy("paint", made, "mixed"), on="bowl"))
    stir = beat(line("colors.stir"), cue=Stir("bowl"))
    reveal = beat(cue=Become(replace(asking, held=result), ("bowl",), "sparkle"))
    makes = beat(line("colors.makes", mix=made), cue=Cheer("bowl"))
    yield (stir, reveal) if unseen else (beat(cue=Become(asking)),)
    question = parts.color_question(
        now,
        made,
        colors,
        sign=Sign("mix", (left, right)),
        ask=(beat(line("colors.what_made") if unseen else line("colors.what_will", mix=made)),),
        explain=(reveal, beat(parts.toy_is("paint", made), cue=Spotlight(("bowl", made)))),
        praise=(makes,) if unseen else (replace(makes, cue=reveal.cue), beat(cue=makes.cue)),
    )
    # Not predicting a mix says nothing about knowing its color, nor naming it about predicting it.
    yield Observation(met=(color_skill(made),))
    yield replace(question, task=None, shown_by="voice") if unseen else replace(question, skill=None)


MATCH = (
    Level("far-apart", 2, partial(match, far_apart=True)),
    Level("among-three", 3, partial(match, choices=3)),
    Level("another-toy", 3, partial(match, choices=4, same_toy=False)),
    Level("among-six", 4, partial(match, choices=6, same_toy=False)),
)
SORT = (
    Level("far-apart", 2, partial(sort, far_apart=True)),
    Level("two-jars", 3, partial(sort, jar_count=2)),
    Level("three-jars", 3, partial(sort, jar_count=3)),
    Level("four-jars", 4, partial(sort, jar_count=4)),
)
MIX = (
    Level("bright-paints", 4, partial(mix, possible=("orange", "green", "purple"), choices=3)),
    Level("with-white", 5, partial(mix, possible=("pink", "gray", "green"), choices=4)),
)
