"""Rows of colors that repeat: copy one, go on with one, and mend one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight, gap
from kidsplay.teaching.lessons import color_parts as parts
from kidsplay.teaching.script import Level, Observation, Round, Script
from kidsplay.teaching.skills import color_skill

# What may repeat. Each number stands for a color.
Units = tuple[tuple[int, ...], ...]
BY_TURNS: Units = ((0, 1),)
WITH_A_PAIR: Units = ((0, 0, 1), (0, 1, 1))
THREE_COLORS: Units = ((0, 1, 2),)
LONGEST_ROW = 7  # that fits across a tall screen
BEADS = ("gumdrop", "balloon", "car", "sweet")
TO_CHOOSE_FROM = 3
GAP = gap()


def copy(now: Round, units: Units) -> Script:
    kind, unit, colors = _pattern(now, units)
    pattern = (unit * 2)[: 3 if now.demonstration else None]
    model, length = _row(kind, pattern, "model"), len(pattern)
    own = [gap(f"place-{index}") for index in range(length)]

    def desk(*offered: Item) -> Desk:
        return Desk((*model, *own), offered, per_row=length)

    cards = _cards(kind, colors)
    yield Observation(met=tuple(map(color_skill, unit)))
    yield (beat(cue=Become(desk(*cards), sound="pop")), *_read(model))
    for index, (color, above) in enumerate(zip(pattern, model, strict=True)):
        place = own[index].id
        yield (beat(cue=Become(desk(*(replace(card, goes_to=(place,)) for card in cards)), (place,))),)
        own[index] = replace(parts.toy(kind, color, place), origin=color)
        question = parts.color_question(
            now,
            color,
            colors,
            sign=Sign("fill", at=place),
            ask=(beat(line("patterns.copy_next" if index else "patterns.copy_first")),),
            explain=(beat(line("patterns.one_above", color=color), cue=Spotlight((above.id, color))),),
            praise=(beat(line("app.color", color=color), cue=Become(desk(*cards), (above.id,), "chip")),),
        )
        again = beat(line("patterns.look_above"), cue=Spotlight((above.id, place)))
        yield replace(question, again=(again,), skill=None, shown_by="touch")
    yield (beat(line("patterns.copied"), cue=Cheer(own[-1].id)),)


def extend(now: Round, units: Units) -> Script:
    kind, unit, colors = _pattern(now, units)
    # Two whole repeats come first, or more than one color could be next.
    length = now.any_of(range(2 * len(unit) + 1, LONGEST_ROW + 1), "length")
    yield from _fill(now, kind, (unit * LONGEST_ROW)[:length], length - 1, colors)


def mend(now: Round, units: Units) -> Script:
    kind, unit, colors = _pattern(now, units)
    pattern = (unit * LONGEST_ROW)[: 6 if len(unit) == 2 else LONGEST_ROW]
    yield from _fill(now, kind, pattern, now.any_of(range(len(unit), len(pattern) - 1), "hole"), colors)


def _pattern(now: Round, units: Units) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
    """The kind of bead, the colors that repeat, and the colors to choose from."""
    colors = parts.among(now, parts.needed_color(now), TO_CHOOSE_FROM)
    unit = tuple(colors[index] for index in now.any_of(units, "unit"))
    return now.any_of(BEADS, "bead"), unit, now.shuffled(colors, "answers")


def _row(kind: str, pattern: Sequence[str], name: str) -> tuple[Item, ...]:
    return tuple(parts.toy(kind, color, f"{name}-{index}") for index, color in enumerate(pattern))


def _cards(kind: str, colors: Sequence[str], *goes_to: str) -> tuple[Item, ...]:
    return tuple(replace(card, goes_to=goes_to) for card in parts.cards(kind, colors))


def _read(row: Sequence[Item]) -> Beats:
    """A pattern is heard before it is seen."""
    return tuple(
        beat(
            line("app.color", color=item.color) if item.color else line("lesson.blank"),
            cue=Spotlight((item.id,)),
        )
        for item in row
    )


def _fill(now: Round, kind: str, pattern: Sequence[str], hole: int, colors: Sequence[str]) -> Script:
    whole, color, at_the_end = _row(kind, pattern, "bead"), pattern[hole], hole == len(pattern) - 1
    broken = (*whole[:hole], GAP, *whole[hole + 1 :])
    desk = Desk(broken, _cards(kind, colors, GAP.id), per_row=len(pattern))
    mended = replace(desk, shown=whole, offered=_cards(kind, colors)).changing(whole[hole].id, origin=color)
    ask = beat(
        line("patterns.what_next" if at_the_end else "patterns.what_missing"), cue=Spotlight((GAP.id,))
    )
    filled = Spotlight((GAP.id, color))
    yield Observation(met=tuple(map(color_skill, pattern)))
    yield (beat(cue=Become(desk, sound="pop")),)
    question = parts.color_question(
        now,
        color,
        colors,
        sign=Sign("fill", at=GAP.id),
        ask=(*_read(broken[:hole] if at_the_end else broken), ask),
        explain=(
            beat(line("patterns.say_with_me")),
            *_read(whole[:hole]),
            beat(line("app.color", color=color), cue=filled),
        ),
        praise=(
            beat(line("app.color", color=color), cue=Become(mended, sound="chip")),
            beat(line("patterns.goes_on" if at_the_end else "patterns.mended"), cue=Cheer(whole[hole].id)),
        ),
    )
    yield replace(question, skill=None)


COPY = (
    Level("by-turns", 4, partial(copy, units=BY_TURNS)),
    Level("with-a-pair", 5, partial(copy, units=WITH_A_PAIR)),
    Level("three-colors", 5, partial(copy, units=THREE_COLORS)),
)
EXTEND = (
    Level("by-turns", 5, partial(extend, units=BY_TURNS)),
    Level("with-a-pair", 5, partial(extend, units=WITH_A_PAIR)),
    Level("three-colors", 6, partial(extend, units=THREE_COLORS)),
)
MEND = (
    Level("by-turns", 6, partial(mend, units=BY_TURNS)),
    Level("with-a-pair", 6, partial(mend, units=WITH_A_PAIR)),
    Level("three-colors", 6, partial(mend, units=THREE_COLORS)),
)
