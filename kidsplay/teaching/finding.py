"""A move that a child makes by finding its place: every move of hands-on play, and the coach's question."""

from dataclasses import dataclass

from kidsplay.core.beats import Beat, PointAt, beat
from kidsplay.core.facts import Moves, Search
from kidsplay.core.lines import Line
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill, task_skill

MATCHING_COLORS, MATCHING_PICTURES = task_skill("match-colors"), task_skill("match-symbol")


@dataclass(frozen=True)
class Finding:
    """Of these moves, the children at `seats` make their own. The others make themselves."""

    moves: Moves
    seats: frozenset[int]


def task_of(search: Search) -> Skill:
    """With the card or the spinner in sight, a find shows matching, and not that the word is known."""
    return MATCHING_COLORS if search.color else MATCHING_PICTURES


def question_for(search: Search, name: Line, opening: tuple[Line, ...], coached: bool) -> Question:
    """Each line has a beat to itself, so that what siblings share is said only once."""
    return Question(
        choices=tuple(spot.choice for spot in search.spots),
        right=search.right,
        ask=(beat(*opening), beat(search.ask)),
        again=(beat(name), beat(search.explicit)),
        explain=(beat(search.truth), beat(cue=PointAt(search.right))),
        praise=(Beat((search.truth,) if coached else (), search.move),),
        missed={spot.choice.command: (beat(spot.naming),) for spot in search.spots},
        task=task_of(search),
        shown_by="touch",
    )
