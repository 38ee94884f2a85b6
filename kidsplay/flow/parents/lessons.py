"""A child's lessons, for a parent to open or suggest one."""

from dataclasses import replace
from functools import partial

from kidsplay.core.family import Child
from kidsplay.core.parents import Button, Options, Sheet, Tiles, Words
from kidsplay.core.text import tr
from kidsplay.flow.learner import Learner
from kidsplay.flow.parents.asking import choose, run_page
from kidsplay.flow.parents.names import sheet_about
from kidsplay.flow.session import Session
from kidsplay.teaching.catalog import BY_ID, LESSONS, SUBJECTS, on_offer
from kidsplay.teaching.path import TRAIL, LessonPath
from kidsplay.teaching.script import Lesson


async def lessons_page(session: Session, child: Child) -> None:
    learner = Learner(session.players.of(child), session.clock)
    offered = {each: lessons for each in SUBJECTS if (lessons := on_offer(each, session.settings.lessons))}
    if not offered:
        hidden = Words(tr("The settings file hides every lesson."))
        await choose(session.host, sheet_about(child, hidden))
        return

    async def change(path: LessonPath, lesson: Lesson) -> None:
        learner.records.save(TRAIL, await run_page(session.host, _lesson_sheet(path, lesson)) or path.trail)

    def tile(path: LessonPath, lesson: Lesson) -> Button:
        badge, action = _badge(path, lesson), partial(change, path, lesson)
        return Button(lesson.id, tr(lesson.title), f"map/{lesson.id}", badge=badge, action=action)

    def sheet() -> Sheet:
        path = learner.path(offered[subject])
        tabs = (Button(each, tr(LESSONS[each].title), chosen=each == subject, value=each) for each in offered)
        note = tr("The star comes next, and checks are finished. Tap any to open or suggest it.")
        tiles = tuple(tile(path, lesson) for lesson in path.lessons)
        return sheet_about(child, Options(tuple(tabs), tr("Lessons"), note), Tiles(tiles))

    subject = next(iter(offered))
    while subject:
        subject = await run_page(session.host, sheet)


def _badge(path: LessonPath, lesson: Lesson) -> str:
    if lesson == path.next:
        return "ui/star"
    return "ui/check" if path.plays(lesson) else "" if path.is_open(lesson) else "ui/lock"


def _lesson_sheet(path: LessonPath, lesson: Lesson) -> Sheet:
    """Each button's value is the trail as that button would leave it."""
    trail = path.trail
    if trail.suggested == lesson.id:
        buttons = [Button("withdraw", tr("Stop suggesting it"), value=replace(trail, suggested=""))]
    else:
        suggested = replace(trail, suggested=lesson.id)
        buttons = [Button("suggest", tr("Suggest it next"), "ui/star", tone="go", value=suggested)]
    if not path.is_open(lesson):
        buttons.append(Button("open", tr("Open it"), value=replace(trail, opened=(*trail.opened, lesson.id))))
    elif lesson.id in trail.opened and not path.opens_by_itself(lesson):
        still_open = tuple(id for id in trail.opened if id != lesson.id)
        buttons.append(Button("close", tr("Close it again"), value=replace(trail, opened=still_open)))
    about = Words(
        _standing(path, lesson), tr("A suggested lesson shines on the map until it has been played.")
    )
    return Sheet(tr(lesson.title), f"map/{lesson.id}", (about, Options(tuple(buttons))))


def _standing(path: LessonPath, lesson: Lesson) -> str:
    if plays := path.plays(lesson):
        return tr("Times finished: {plays}", plays=plays)
    if path.is_open(lesson):
        return tr("Open, and not yet played.")
    return tr("Opens by itself after this lesson: {title}", title=tr(BY_ID[lesson.prerequisite].title))
