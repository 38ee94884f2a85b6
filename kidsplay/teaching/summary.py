"""All that an adult is told about one child: what was played, what is known and new, and what comes next."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol, TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.family import Child
from kidsplay.core.needs import NEEDS
from kidsplay.core.settings import Settings
from kidsplay.core.text import tr
from kidsplay.teaching.catalog import SUBJECTS, on_offer
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.path import TRAIL, LessonPath
from kidsplay.teaching.progress import Mark, Progress, progress_of
from kidsplay.teaching.script import OLDEST, YOUNGEST, Subject
from kidsplay.teaching.weeks import Week, last_played, weeks_of

T = TypeVar("T")


class Load(Protocol):
    def __call__(self, document: Document[T], child: int, /) -> T: ...


@dataclass(frozen=True)
class News:
    mark: Mark
    day: date


@dataclass(frozen=True)
class NextLesson:
    id: str  # the lesson's
    subject: Subject
    title: str
    text: str  # what the child will do

    @property
    def picture(self) -> str:
        return f"map/{self.id}"


@dataclass(frozen=True)
class Summary:
    child: Child
    label: str  # tells two children of one name apart
    progress: Progress
    weeks: tuple[Week, ...]
    last_played: date | None
    news: tuple[News, ...]  # first known within those weeks, and known still; the latest first
    next: tuple[NextLesson, ...]  # one for each subject on offer
    words_in: str = ""  # the language's code, if the child has met words in another too


def summary_of(child: Child, label: str, load: Load, device: Settings, today: date) -> Summary:
    """What the child knows of words is given for their own language."""
    language = load(NEEDS, child.id).over(device).language
    mastery, history, trail = (
        load(MASTERY, child.id).in_language(language),
        load(HISTORY, child.id),
        load(TRAIL, child.id),
    )
    progress, weeks = progress_of(mastery), weeks_of(history, today)
    lately = range(weeks[0].monday.toordinal(), today.toordinal() + 1)
    news = [
        News(mark, date.fromordinal(day))
        for mark in progress.marks
        if mark.standing == "known"
        and (day := history.learned.get(str(mark.skill.stored_for(language)), 0)) in lately
    ]
    news.sort(key=lambda each: each.day, reverse=True)
    age = min(max(child.age, YOUNGEST), OLDEST)
    paths = (LessonPath(on_offer(subject, device.lessons), mastery, trail, age) for subject in SUBJECTS)
    lessons = (path.next for path in paths if path.lessons)
    coming = tuple(NextLesson(each.id, each.subject, tr(each.title), tr(each.does)) for each in lessons)
    return Summary(
        child,
        label,
        progress,
        weeks,
        last_played(history, today),
        tuple(news),
        coming,
        language if mastery.has_other_words else "",
    )
