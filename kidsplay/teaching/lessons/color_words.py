"""Colors and their words: meet one, find the one that is named, and name one."""

from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Spotlight
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.script import AFTER_A_REMINDER, Helper, Observation, Offer, Round, Script
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.things import THINGS_BY_COLOR, TOYS, thing_is


def meet(now: Round) -> Script:
    unmet = [
        color
        for color in now.mastery.colors
        if now.mastery.standing(color_skill(color)) == "unmet" and color_skill(color) not in now.recent[-1:]
    ]
    color = unmet[0] if unmet else parts.needed_color(now)
    first_toy, second_toy, third_toy = now.shuffled(TOYS, "toys")
    yield Observation(met=(color_skill(color),))
    yield from _touch_its_things(now, color, first_toy)
    if now.demonstration:
        return

    pair = parts.among(now, color, 2)
    yield (
        beat(cue=Become(Desk(offered=parts.cards(second_toy, pair)), sound="pop")),
        *(beat(parts.toy_is(second_toy, each), cue=Spotlight((each,))) for each in pair),
    )
    for kind, count in ((second_toy, 2), (third_toy, parts.how_many_choices(now))):
        colors = now.shuffled(pair, "swap") if kind == second_toy else parts.among(now, color, count, kind)
        desk, question = parts.find(now, kind, color, colors)
        yield (beat(cue=Become(desk)),)
        yield question


def _touch_its_things(now: Round, color: str, kind: str) -> Script:
    paint, toy = parts.toy("paint", color, color), parts.toy(kind, color)
    lines = {name: thing_is(name) for name in THINGS_BY_COLOR[color]} | {toy.id: parts.toy_is(kind, color)}
    things = (*(parts.thing(name, color) for name in THINGS_BY_COLOR[color]), toy)
    desk = Desk((paint,), tuple(replace(each, form="card") for each in things))
    yield (
        beat(line("colors.new_color"), cue=Become(Desk((paint,)), sound="splash")),
        beat(parts.toy_is("paint", color), cue=Spotlight((color,))),
        beat(cue=Become(desk, sound="pop")),
    )
    helper, left = Helper(), list(lines)
    opening: Beats = (beat(line("colors.touch_each")),)
    while left:
        choices = [Choice(id) for id in left]
        reminder = line("colors.touch_each" if len(left) == len(lines) else "colors.touch_another")
        touched = (yield from helper.move(choices, left[0], reminder, opening)).command
        left.remove(touched)
        desk, opening = desk.changing(touched, lit=True), ()
        yield (beat(lines[touched], cue=Become(desk, (touched,), "sparkle")),)
    yield (beat(line("colors.all_are", color=color), cue=Spotlight((color, *lines))),)
    if not now.demonstration:
        say_it = (beat(line("colors.say_it", color=color), cue=Spotlight((color,))),)
        saying = (Choice(color, (color,)),)
        yield Offer(Prompt(saying, say_it, patience=AFTER_A_REMINDER, help_is_an_answer=True), color)
        yield (beat(line("app.color", color=color), cue=Cheer(color)),)


def find(now: Round) -> Script:
    color = parts.needed_color(now)
    colors = parts.among(now, color, parts.how_many_choices(now))
    desk, question = parts.find(now, now.any_of(TOYS, "toy"), color, colors)
    yield (*parts.introduce(now, color), beat(cue=Become(desk, sound="pop")))
    yield question


def name(now: Round) -> Script:
    color = parts.needed_color(now)
    kind = now.any_of((*TOYS, *THINGS_BY_COLOR[color]), "what")
    item, fact = (
        (parts.toy(kind, color), parts.toy_is(kind, color))
        if kind in TOYS
        else (parts.thing(kind, color), thing_is(kind))
    )
    colors = parts.among(now, color, max(3, parts.how_many_choices(now)))
    desk = Desk((item,), parts.cards("paint", colors))
    yield (*parts.introduce(now, color), beat(cue=Become(desk, sound="pop")))
    ask = beat(line("colors.what_color"), cue=Spotlight((item.id,)))
    question = parts.color_question(
        now,
        color,
        colors,
        ask=(ask,),
        explain=(beat(fact, cue=Spotlight((item.id, color))), beat(line("colors.say_with_me", color=color))),
        praise=(beat(fact, cue=Cheer(item.id)),),
    )
    yield replace(question, again=(ask, beat(line("colors.say_or_touch"))), shown_by="voice")
