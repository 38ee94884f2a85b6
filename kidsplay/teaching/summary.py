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
from kidsplay.teaching.mastery import MASTERY, Mastery
from kidsplay.teaching.path import TRAIL, LessonPath
from kidsplay.teaching.place import Place, Rung
from kidsplay.teaching.progress import Mark, Progress, progress_of
from kidsplay.teaching.script import Subject
from kidsplay.teaching.skills import WORD_KINDS, Skill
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
    level: str = ""  # the id of the one at which it starts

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
    words_in: str = ""  # the language's code, if the report leaves out or stands in for another's words
    stuck: tuple[Rung, ...] = ()  # one for each subject at most. A child who has any needs an adult's help.
    ready_for_more: tuple[Subject, ...] = ()


def summary_of(child: Child, label: str, load: Load, device: Settings, today: date) -> Summary:
    own_language = load(NEEDS, child.id).language
    language = own_language or device.language
    stored, history, trail = load(MASTERY, child.id), load(HISTORY, child.id), load(TRAIL, child.id)
    reported, words_in = _as_reported(stored, language, is_own=own_language is not None)
    progress, weeks = progress_of(reported), weeks_of(history, today)
    learned = {
        skill.plain: day
        for text, day in sorted(history.learned.items(), key=lambda each: -each[1])
        if (skill := Skill(*text.partition(":")[::2])).plain.kind not in WORD_KINDS
        or words_in in ("", skill.language)
    }
    lately = range(weeks[0].monday.toordinal(), today.toordinal() + 1)
    news = [
        News(mark, date.fromordinal(day))
        for mark in progress.marks
        if mark.standing == "known" and (day := learned.get(mark.skill, 0)) in lately
    ]
    news.sort(key=lambda each: each.day, reverse=True)
    mastery = stored.in_language(language)
    paths = [
        LessonPath(lessons, Place(subject, mastery, child.age, today.toordinal()), trail)
        for subject in SUBJECTS
        if (lessons := on_offer(subject, device.lessons))
    ]
    coming = tuple(
        NextLesson(lesson.id, lesson.subject, tr(lesson.title), tr(lesson.does), level.id)
        for lesson, level in (path.next_step for path in paths)
    )
    return Summary(
        child,
        label,
        progress,
        weeks,
        last_played(history, today),
        tuple(news),
        coming,
        words_in,
        stuck=tuple(path.place.stuck for path in paths if path.place.stuck),
        ready_for_more=tuple(path.place.subject for path in paths if path.place.is_ready_for_more),
    )


def _as_reported(stored: Mastery, language: str, is_own: bool) -> tuple[Mastery, str]:
    """A word counts in whichever language the child knows it. Also returns `Summary.words_in`.

    Earlier releases reported one language, and so do their records: the child's, unless that is only the
    tablet's and she has no words in it.
    """
    met_in = sorted({skill.language for skill in stored.records if skill.plain.kind in WORD_KINDS})
    if stored.has_levels or met_in in ([], [language]):
        return stored.in_any_language(), ""
    language = language if is_own or language in met_in else met_in[0]
    return stored.in_language(language), language
