"""The pieces that the color lessons are made from."""

from collections.abc import Sequence
from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import Line, line
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight
from kidsplay.teaching.marks import wears
from kidsplay.teaching.script import DeskQuestion, Round
from kidsplay.teaching.skills import BOARD_COLORS, color_skill
from kidsplay.teaching.things import THINGS_BY_COLOR, picture_of, thing_is

# Each with one that is very unlike it, for a child who is only beginning to look at color.
FAR_APART = {
    "red": "blue",
    "blue": "yellow",
    "yellow": "purple",
    "green": "purple",
    "orange": "blue",
    "purple": "yellow",
}
# Whether the color that the child mixes the answer up with is put among the choices. A miss may be a slip.
RIVAL_DRAW = (True, True, True, False)


def toy(kind: str, color: str, id: str = "") -> Item:
    return Item(id or f"{kind}-{color}", picture_of(kind, color), color=color)


def thing(name: str, color: str) -> Item:
    return Item(name, picture_of(name), color=color)


def cards(kind: str, colors: Sequence[str]) -> tuple[Item, ...]:
    """Answers that differ in nothing but color. Each one's command is its color."""
    return tuple(replace(toy(kind, color, color), form="card") for color in colors)


def toy_is(kind: str, color: str) -> Line:
    return line("colors.toy_is", toy=kind, color=color)


def needed_color(now: Round) -> str:
    return now.neediest(now.mastery.colors, color_skill)


def needed_among(
    now: Round, count: int, far_apart: bool = False, asked: Sequence[str] = ()
) -> tuple[str, tuple[str, ...]]:
    """One of the colors that are `asked`, or in play, and that many to choose from. Two, if `far_apart`."""
    color = now.neediest(BOARD_COLORS if far_apart else asked or now.mastery.colors, color_skill)
    return color, now.shuffled((color, FAR_APART[color]), "order") if far_apart else among(now, color, count)


def among(now: Round, color: str, count: int, occasion: str = "") -> tuple[str, ...]:
    """`color` and some others, shuffled. The one that the child mixes it up with is usually there."""
    others = [each for each in now.shuffled(now.mastery.colors, f"others{occasion}") if each != color]
    rivals = [skill.name for skill in now.mastery.confused_with(color_skill(color))][:1]
    if now.any_of(RIVAL_DRAW, f"rival{occasion}"):
        others.sort(key=lambda each: each not in rivals)
    return now.shuffled((color, *others[: count - 1]), f"order{occasion}")


def its_mark(now: Round, color: str, id: str) -> Beats:
    return (wears(color, Spotlight((id,))),) if now.marks else ()


def introduce(now: Round, color: str) -> Beats:
    """Nobody is asked about a color that they have never been shown, except in a riddle."""
    if now.demonstration or now.target or now.mastery.standing(color_skill(color)) != "unmet":
        return ()
    name = now.any_of(THINGS_BY_COLOR[color], "introduction")
    desk = Desk((thing(name, color), toy("paint", color)))
    return (
        beat(line("colors.new_color"), cue=Become(desk, sound="pop")),
        beat(thing_is(name), cue=Spotlight((name,))),
        beat(toy_is("paint", color), cue=Spotlight((f"paint-{color}",))),
        *its_mark(now, color, f"paint-{color}"),
    )


def color_question(
    now: Round, color: str, colors: Sequence[str], *, sign: Sign, ask: Beats, explain: Beats, praise: Beats
) -> DeskQuestion:
    return DeskQuestion(
        choices=tuple(Choice(each, (each,)) for each in colors),
        right=color,
        sign=sign,
        ask=ask,
        explain=(*explain, *its_mark(now, color, color)),
        praise=praise,
        missed={each: (beat(line("colors.that_is", color=each), cue=Spotlight((each,))),) for each in colors},
        skill=color_skill(color),
        task=now.task,
        stands_for={each: color_skill(each) for each in colors},
    )


def find(
    now: Round, kind: str, color: str, colors: Sequence[str], sample: bool = False
) -> tuple[Desk, DeskQuestion]:
    """Find the named color. Help brings out a sample to compare with. With that, finding is only matching."""
    name = now.any_of(THINGS_BY_COLOR[color], "example")
    helped = Desk(offered=cards(kind, colors), wish=thing(name, color))
    question = color_question(
        now,
        color,
        colors,
        sign=Sign("same", (toy(kind, color),)),
        ask=(beat(line("colors.which", color=color)),),
        explain=(
            beat(thing_is(name), cue=Become(helped, (name,))),
            beat(line("colors.same_as_this"), cue=Spotlight((color,))),
        ),
        praise=(beat(toy_is(kind, color), cue=Cheer(color)),),
    )
    if sample or now.muted:  # a picture cannot ask for a word
        return helped, replace(question, skill=None, task=None)
    return replace(helped, wish=None), replace(question, shown_by="touch")
