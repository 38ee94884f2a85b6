"""The picture map of one subject, on which a child chooses a lesson."""

from dataclasses import dataclass

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import Line, line
from kidsplay.core.scenes import Scene
from kidsplay.flow.learner import Learner
from kidsplay.flow.session import Session
from kidsplay.teaching.catalog import BY_ID, on_offer
from kidsplay.teaching.script import Lesson, Subject

GO_BACK = Choice("back", ("go_back",), "ui/back")
LATER = Choice("later", scanned=False)  # every closed stop


@dataclass(frozen=True)
class Stop:
    lesson: str
    open: bool
    finished: bool
    sticker: str = ""  # that it last gave


@dataclass(frozen=True)
class LessonMap(Scene):
    screen = "map"
    subject: Subject
    stops: tuple[Stop, ...]
    next: str


async def choose_lesson(session: Session, learner: Learner, subject: Subject) -> Lesson | None:
    """None for "back". Raises WentHome."""
    path = learner.path(on_offer(subject, session.settings.lessons))
    visits, coming = learner.trail.visits, path.next
    stops = tuple(
        Stop(
            lesson.id,
            path.is_open(lesson) or not learner.player.child,  # who may be any age, and has no past to go by
            path.plays(lesson) > 0,
            visits[lesson.id].sticker if lesson.id in visits else "",
        )
        for lesson in path.lessons
    )
    others = [BY_ID[stop.lesson] for stop in stops if stop.open and stop.lesson != coming.id]
    closed = () if all(stop.open for stop in stops) else (LATER,)
    choices = (
        Choice(coming.id, (coming.word, "go", "play"), name=_name_of(coming)),
        *(Choice(lesson.id, (lesson.word,), name=_name_of(lesson)) for lesson in others),
        GO_BACK,
        *closed,
    )
    any_other = (beat(line("map.or_any")),) if others else ()
    touch_next = beat(line("map.touch_next"), cue=PointAt(coming.id))
    tour = (_named(coming), *any_other, *map(_named, others), beat(line("map.back"), cue=PointAt("back")))
    beats: Beats = (beat(line("map.next")), _named(coming), *any_other)
    session.host.show(LessonMap(subject, stops, coming.id))
    while True:
        prompt = Prompt(choices, beats, reminder=(touch_next,), help=(touch_next, *tour))
        if (command := (await session.host.ask(prompt)).command) != LATER.command:
            return BY_ID.get(command)
        beats = (beat(line("map.later"), cue=PointAt(coming.id)),)


def _name_of(lesson: Lesson) -> Line:
    return line("map.stop", stop=lesson.id)


def _named(lesson: Lesson) -> Beat:
    return beat(_name_of(lesson), cue=PointAt(lesson.id))
