"""A move that a child makes by finding its place: every move of hands-on play, and the coach's question."""

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.facts import Search
from kidsplay.core.lines import Line, line
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill, task_skill

MATCHING_COLORS, MATCHING_PICTURES = task_skill("match-colors"), task_skill("match-symbol")


def task_of(search: Search) -> Skill:
    """With the card or the spinner in sight, finding shows only matching, not knowing the word."""
    return MATCHING_COLORS if search.color else MATCHING_PICTURES


def question_for(search: Search, name: Line, opening: tuple[Line, ...]) -> Question:
    """Each line has a beat to itself, so that what siblings share is said only once."""
    return Question(
        choices=tuple(spot.choice for spot in search.spots),
        right=search.right,
        ask=(beat(*opening), beat(search.ask)),
        again=(beat(name), beat(search.explicit)),
        explain=(beat(search.truth), beat(cue=PointAt(search.right))),
        praise=(beat(search.found, cue=search.move),),
        on_the_way=search.on_the_way,
        nudge=(beat(name, line("app.now_you")),),
        missed={spot.choice.command: (beat(spot.naming),) for spot in search.spots},
        # A child who only ever takes the nearest spot would be right this time too.
        task=None if search.steps == () else task_of(search),
        shown_by="touch",
    )
