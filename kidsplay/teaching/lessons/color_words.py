"""Colors and their words: meet one, find the one that is named, and name one."""

from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Sign, Spotlight
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.script import (
    AFTER_A_REMINDER,
    DeskQuestion,
    Helper,
    Level,
    Observation,
    Offer,
    Round,
    Script,
)
from kidsplay.teaching.skills import BOARD_COLORS, LATER_COLORS, color_skill
from kidsplay.teaching.things import THINGS_BY_COLOR, TOYS, thing_is


def meet(now: Round, choices: int, far_apart: bool = False) -> Script:
    unmet = [
        color
        for color in now.mastery.colors
        if now.mastery.standing(color_skill(color)) == "unmet" and color_skill(color) not in now.recent[-1:]
    ]
    color, pair = parts.needed_among(
        replace(now, target=color_skill(unmet[0])) if unmet else now, 2, far_apart
    )
    first_toy, second_toy, third_toy = now.shuffled(TOYS, "toys")
    yield Observation(met=(color_skill(color),))
    yield from _touch_its_things(now, color, first_toy)
    if now.demonstration:
        return

    yield (
        beat(cue=Become(Desk(offered=parts.cards(second_toy, pair)), sound="pop")),
        *(beat(parts.toy_is(second_toy, each), cue=Spotlight((each,))) for each in pair),
    )
    more = now.shuffled(pair, "again") if far_apart else parts.among(now, color, choices, third_toy)
    for kind, colors in ((second_toy, now.shuffled(pair, "swap")), (third_toy, more)):
        desk, question = parts.find(now, kind, color, colors, sample=far_apart)
        yield (beat(cue=Become(desk)),)
        # The color that was just shown can be picked out without its word.
        yield replace(question, skill=None, beyond=color in LATER_COLORS)


def _touch_its_things(now: Round, color: str, kind: str) -> Script:
    paint, toy = parts.toy("paint", color, color), parts.toy(kind, color)
    lines = {name: thing_is(name) for name in THINGS_BY_COLOR[color]} | {toy.id: parts.toy_is(kind, color)}
    things = (*(parts.thing(name, color) for name in THINGS_BY_COLOR[color]), toy)
    desk = Desk((paint,), tuple(replace(each, form="card") for each in things))
    yield (
        beat(line("colors.new_color"), cue=Become(Desk((paint,)), sound="splash")),
        beat(parts.toy_is("paint", color), cue=Spotlight((color,))),
        *parts.its_mark(now, color, color),
        beat(cue=Become(desk, sound="pop")),
    )
    helper, left = Helper(Sign("touch", desk.offered[:1])), list(lines)
    opening: Beats = (beat(line("colors.touch_each")),)
    while left:
        choices = [Choice(id) for id in left]
        helper.sign = Sign("touch", tuple(each for each in desk.offered if each.id == left[0]))
        reminder = line("colors.touch_each" if len(left) == len(lines) else "colors.touch_another")
        touched = (yield from helper.move(choices, left[0], reminder, opening)).command
        left.remove(touched)
        desk, opening = desk.changing(touched, lit=True), ()
        yield (beat(lines[touched], cue=Become(desk, (touched,), "sparkle")),)
    yield (beat(line("colors.all_are", color=color), cue=Spotlight((color, *lines))),)
    if not now.demonstration:
        say_it = (beat(line("colors.say_it", color=color), cue=Spotlight((color,))),)
        saying = (Choice(color, (color,)),)
        prompt = Prompt(saying, say_it, patience=AFTER_A_REMINDER, help_is_an_answer=True)
        yield Offer(prompt, color, Sign("touch", (paint,)))
        yield (beat(line("app.color", color=color), cue=Cheer(color)),)


def find(now: Round, choices: int = 6, far_apart: bool = False, asked: tuple[str, ...] = ()) -> Script:
    color, colors = parts.needed_among(now, choices, far_apart, asked)
    desk, question = parts.find(now, now.any_of(TOYS, "toy"), color, colors, sample=far_apart)
    introduction = parts.introduce(now, color)
    yield (*introduction, beat(cue=Become(desk, sound="pop")))
    yield Observation(met=(color_skill(color),))
    yield _unless_just_told(question, introduction)


def name(now: Round, choices: int, asked: tuple[str, ...] = ()) -> Script:
    color, colors = parts.needed_among(now, choices, asked=asked)
    kind = now.any_of((*TOYS, *THINGS_BY_COLOR[color]), "what")
    item, fact = (
        (parts.toy(kind, color), parts.toy_is(kind, color))
        if kind in TOYS
        else (parts.thing(kind, color), thing_is(kind))
    )
    desk = Desk((item,), parts.cards("paint", colors))
    introduction = parts.introduce(now, color)
    yield (*introduction, beat(cue=Become(desk, sound="pop")))
    ask = beat(line("colors.what_color"), cue=Spotlight((item.id,)))
    question = parts.color_question(
        now,
        color,
        colors,
        sign=Sign("same", (item,)),
        ask=(ask,),
        explain=(beat(fact, cue=Spotlight((item.id, color))), beat(line("colors.say_with_me", color=color))),
        praise=(beat(fact, cue=Cheer(item.id)),),
    )
    question = replace(question, again=(ask, beat(line("colors.say_or_touch"))), shown_by="voice")
    yield Observation(met=(color_skill(color),))
    yield _unless_just_told(question, introduction)


def _unless_just_told(question: DeskQuestion, introduction: Beats) -> DeskQuestion:
    return replace(question, skill=None, task=None) if introduction else question


MEET = (
    Level("far-apart", 2, partial(meet, choices=2, far_apart=True)),
    Level("among-two", 3, partial(meet, choices=2)),
    Level("among-four", 4, partial(meet, choices=4)),
)
FIND = (
    Level("far-apart", 2, partial(find, far_apart=True)),
    Level("among-two", 3, partial(find, choices=2, asked=BOARD_COLORS)),
    Level(
        "among-four",
        3,
        partial(find, choices=4, asked=BOARD_COLORS),
        teaches=tuple(map(color_skill, BOARD_COLORS)),
    ),
    Level("among-six", 5, partial(find, choices=6), teaches=tuple(map(color_skill, LATER_COLORS))),
)
NAME = (
    Level("among-three", 4, partial(name, choices=3, asked=BOARD_COLORS)),
    Level("among-six", 5, partial(name, choices=6)),
)
