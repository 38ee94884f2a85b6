"""Free play: touch any color or number, and hear it explained. Nothing is asked and nothing is scored."""

from collections.abc import Sequence
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.core.luck import roll
from kidsplay.core.numbers import number_of
from kidsplay.teaching.desk import LEAVE, LEAVE_BUTTON, Become, Desk, Item, Spotlight
from kidsplay.teaching.lessons import color_parts, number_parts
from kidsplay.teaching.marks import wears
from kidsplay.teaching.script import Subject
from kidsplay.teaching.skills import AMOUNTS, COLORS
from kidsplay.teaching.things import COUNTABLES, THINGS_BY_COLOR, TOYS, picture_of, thing_is

OTHER: dict[Subject, Subject] = {"colors": "counting", "counting": "colors"}
COLORING = Choice("coloring", ("coloring",), "making/tile-coloring", line("making.tile"))
BRUSH = Item(COLORING.command, picture_of("brush"), "card")


def palette(subject: Subject) -> Desk:
    """Its last card leads to the other subject."""
    if subject == "colors":
        cards, waiting = color_parts.cards("paint", COLORS), BRUSH
    else:
        cards = tuple(number_parts.card(number) for number in AMOUNTS)
        waiting = Item("waiting", picture_of("basket"), "basket")
    switch = Item(OTHER[subject], f"lessons/tile-{OTHER[subject]}", "card")
    return Desk((waiting,), (*cards, switch), wish=LEAVE_BUTTON)


def choices(desk: Desk) -> tuple[Choice, ...]:
    brush = [COLORING] if BRUSH in desk.shown else []
    return (*(Choice(item.id, (item.id,)) for item in desk.offered), *brush, LEAVE)


def invitation(subject: Subject) -> Beats:
    if subject == "colors":
        return beat(line("lesson.explore")), beat(line("making.brush"), cue=Spotlight((BRUSH.id,)))
    return (beat(line("lesson.explore_numbers")),)


def explanation(command: str, seed: int, marks: bool = False) -> Beats:
    """About the color or number with this command, with other things each time."""

    def any_of(options: Sequence[str]) -> str:
        return options[roll(seed, command, len(options))]

    if (number := number_of(command)) is None:
        names, kind = THINGS_BY_COLOR[command], any_of(TOYS)
        toy = color_parts.toy(kind, command)
        things = (color_parts.thing(name, command) for name in names)
        desk = replace(palette("colors"), shown=(*things, toy, BRUSH), per_row=4)
        return (
            beat(line("app.color", color=command), cue=Become(desk, (command,), "splash")),
            *(beat(thing_is(name), cue=Spotlight((name,))) for name in names),
            beat(color_parts.toy_is(kind, command), cue=Spotlight((toy.id,))),
            *([wears(command, Spotlight((command,)))] if marks else []),
        )
    kind = any_of(COUNTABLES)
    desk = replace(palette("counting"), shown=number_parts.some(kind, number))
    return (
        beat(line("counting.numeral_is", number=number), cue=Become(desk, (command,), "pop")),
        *number_parts.count_out(desk, desk.shown),
        beat(number_parts.total(kind, number), cue=Spotlight(number_parts.ids(desk.shown))),
    )
