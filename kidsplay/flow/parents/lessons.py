"""A child's lessons, for a parent to open or suggest one."""

from dataclasses import replace

from kidsplay.core.family import Child
from kidsplay.core.parents import Button, Options, Sheet, Tiles, Words
from kidsplay.core.text import tr
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.parents.asking import choose, pick
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.session import Session
from kidsplay.teaching.catalog import BY_ID, LESSONS, SUBJECTS, on_offer
from kidsplay.teaching.path import TRAIL, Path, Trail
from kidsplay.teaching.script import Lesson


async def lessons_page(session: Session, child: Child) -> None:
    learner = Learner(session, child.id)
    offered = {each: lessons for each in SUBJECTS if (lessons := on_offer(each, session.settings.lessons))}
    if not offered:
        hidden = Words(tr("The settings file hides every lesson."))
        await choose(session.host, Sheet(child.name, portrait_of(child), (hidden,)))
        return
    subject = next(iter(offered))
    while True:
        path = learner.path(offered[subject])
        subjects = tuple(Button(each, tr(LESSONS[each].title), chosen=each == subject) for each in offered)
        note = tr("The star comes next, and checks are finished. Tap any to open or suggest it.")
        tiles = tuple(
            Button(each.id, tr(each.title), f"map/{each.id}", badge=_badge(path, each))
            for each in path.lessons
        )
        rows = Options(subjects, tr("Lessons"), note), Tiles(tiles)
        command = await choose(session.host, Sheet(child.name, portrait_of(child), rows))
        if command is None:
            return
        if command in BY_ID:
            learner.save(TRAIL, await _change(session, path, BY_ID[command]))
        else:
            subject = next(each for each in offered if each == command)


def _badge(path: Path, lesson: Lesson) -> str:
    if lesson == path.next:
        return "ui/star"
    return "ui/check" if path.plays(lesson) else "" if path.is_open(lesson) else "ui/lock"


async def _change(session: Session, path: Path, lesson: Lesson) -> Trail:
    trail = path.trail
    changes: dict[Button, Trail] = {}
    if trail.suggested == lesson.id:
        changes[Button("withdraw", tr("Stop suggesting it"))] = replace(trail, suggested="")
    else:
        suggest = Button("suggest", tr("Suggest it next"), "ui/star", tone="go")
        changes[suggest] = replace(trail, suggested=lesson.id)
    if not path.is_open(lesson):
        changes[Button("open", tr("Open it"))] = replace(trail, opened=(*trail.opened, lesson.id))
    elif lesson.id in trail.opened and not path.is_ready_for(lesson):
        still_open = tuple(id for id in trail.opened if id != lesson.id)
        changes[Button("close", tr("Close it again"))] = replace(trail, opened=still_open)
    about = Words(
        _standing(path, lesson), tr("A suggested lesson shines on the map until it has been played.")
    )
    sheet = Sheet(tr(lesson.title), f"map/{lesson.id}", (about, Options(tuple(changes))))
    return await pick(session.host, sheet, changes) or trail


def _standing(path: Path, lesson: Lesson) -> str:
    if plays := path.plays(lesson):
        return tr("Times finished: {plays}", plays=plays)
    if path.is_open(lesson):
        return tr("Open, and not yet played.")
    return tr("Opens by itself after this lesson: {title}", title=tr(BY_ID[lesson.after].title))
