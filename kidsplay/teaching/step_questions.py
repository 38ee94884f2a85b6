"""The question for each step of a growing move. Help always leads back to what can be matched or counted."""

from collections.abc import Sequence
from dataclasses import replace

from kidsplay.core.beats import Beat, Counted, Cue, OfferNumbers, PointAt, Together, beat
from kidsplay.core.facts import Search
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll, shuffled
from kidsplay.core.numbers import number_word
from kidsplay.teaching.lessons.number_parts import say, spoken
from kidsplay.teaching.skills import AMOUNTS, BOARD_COLORS, Skill, amount_skill, color_skill
from kidsplay.teaching.steps import BY_EAR, HOW_MANY, NAMING, StepQuestion

NUMBER_CARDS = 4


def find_by_ear(search: Search, color: str, turn_over: Cue) -> StepQuestion:
    """The card is face down. Any help turns it over, so a child who hears nothing can still match it."""
    return StepQuestion(
        step=BY_EAR,
        choices=tuple(spot.choice for spot in search.spots),
        right=search.right,
        ask=(beat(line("coach.by_ear", color=color)),),
        again=(beat(search.explicit, cue=turn_over),),
        explain=(beat(search.truth, cue=turn_over), beat(cue=PointAt(search.right))),
        praise=(beat(search.found, cue=Together((turn_over, search.move))),),
        on_the_way=search.on_the_way,
        missed={spot.choice.command: (beat(spot.naming, cue=turn_over),) for spot in search.spots},
        skill=color_skill(color),
        task=BY_EAR.task,
        shown_by="touch",
        stands_for=_colors_of(search),
    )


def name_the_color(search: Search, color: str) -> StepQuestion:
    """The card is in sight, and nobody has named it. To touch its space makes the move too."""
    return StepQuestion(
        step=NAMING,
        choices=tuple(spot.choice for spot in search.spots),
        right=search.right,
        ask=(beat(line("coach.what_color")),),
        again=(beat(search.explicit),),
        explain=(beat(search.truth), beat(cue=PointAt(search.right))),
        praise=(beat(line("coach.its_color", color=color), cue=search.move),),
        on_the_way=search.on_the_way,
        skill=color_skill(color),
        task=NAMING.task,
        shown_by="voice",
        stands_for=_colors_of(search),
    )


def how_many(ask: Line, things: Sequence[Cue], total: Beat, luck: int) -> tuple[Beat, StepQuestion]:
    """The beat that lays out the number cards, and the question. The child may count aloud."""
    count = len(things)
    lowest = min(max(1, count - roll(luck, "lowest", NUMBER_CARDS)), AMOUNTS[-1] - NUMBER_CARDS + 1)
    numbers = shuffled(range(lowest, lowest + NUMBER_CARDS), luck, "cards")
    counting = (beat(say(number), cue=Counted(number)) for number in range(1, count + 1))
    return beat(cue=OfferNumbers(numbers, tuple(things))), StepQuestion(
        step=HOW_MANY,
        choices=tuple(map(spoken, numbers)),
        right=number_word(count),
        ask=(beat(ask),),
        again=(beat(ask, line("counting.say_or_touch"), cue=Counted(0)),),
        explain=(
            beat(line("counting.lets_count"), cue=Counted(0)),
            *counting,
            beat(*total.lines, cue=PointAt(number_word(count))),
        ),
        praise=(replace(total, cue=Together((OfferNumbers(), total.cue))),),
        skill=amount_skill(count),
        task=HOW_MANY.task,
        stands_for={number_word(number): amount_skill(number) for number in numbers},
    )


def _colors_of(search: Search) -> dict[str, Skill]:
    choices = (spot.choice for spot in search.spots)
    return {
        each.command: color_skill(word) for each in choices for word in each.words if word in BOARD_COLORS
    }
