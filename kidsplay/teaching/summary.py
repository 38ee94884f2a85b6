"""All that an adult is told about one child: what was played, what is known and new, and what comes next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Protocol, TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.family import Child
from kidsplay.core.needs import NEEDS
from kidsplay.core.settings import Settings
from kidsplay.core.text import tr
from kidsplay.teaching.adult_steps import AdultStep, worded
from kidsplay.teaching.catalog import SUBJECTS, on_offer
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY, Mastery
from kidsplay.teaching.path import TRAIL, LessonPath
from kidsplay.teaching.place import Place
from kidsplay.teaching.progress import Mark, Progress, progress_of
from kidsplay.teaching.script import Rung, Subject
from kidsplay.teaching.skills import WORD_KINDS, Skill, task_skill
from kidsplay.teaching.tips import released_tip, tip_for
from kidsplay.teaching.weeks import Week, last_played, weeks_of

T = TypeVar("T")


class Load(Protocol):
    def __call__(self, document: Document[T], child: int, /) -> T: ...


@dataclass(frozen=True)
class NewlyKnown:
    mark: Mark
    day: date


@dataclass(frozen=True)
class Summary:
    child: Child
    label: str  # tells two children of one name apart
    progress: Progress
    weeks: tuple[Week, ...]
    last_played: date | None
    news: tuple[NewlyKnown, ...]  # first known within those weeks, and known still; the latest first
    next: tuple[AdultStep, ...]  # one for each subject on offer
    tip: str  # one thing to try away from the screen
    words_in: str  # the language's code, if the report leaves out or stands in for another's words
    stuck: tuple[AdultStep, ...]  # one for each subject at most. A child who has any needs an adult's help.
    ready_for_more: tuple[Subject, ...]
    nearest_steps: tuple[AdultStep, ...]  # any of which she could take now; none before her first lesson


def summary_of(child: Child, label: str, load: Load, device: Settings, today: date) -> Summary:
    own_language = load(NEEDS, child.id).language
    language = own_language or device.language
    stored, history, trail = load(MASTERY, child.id), load(HISTORY, child.id), load(TRAIL, child.id)
    reported, words_in = _as_reported(stored, language, is_own=own_language is not None)
    progress, weeks = progress_of(reported, stored.is_as_released), weeks_of(history, today)
    learned = {
        skill.plain: day
        for text, day in sorted(history.learned.items(), key=lambda each: -each[1])
        if (skill := Skill(*text.partition(":")[::2])).plain.kind not in WORD_KINDS
        or words_in in ("", skill.language)
    }
    lately = range(weeks[0].monday.toordinal(), today.toordinal() + 1)
    news = [
        NewlyKnown(mark, date.fromordinal(day))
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
    coming = tuple(map(_coming, paths))
    stuck = _easiest_first(path.place.stuck for path in paths if path.place.stuck)
    too_hard = _easiest_first(rung for path in paths for rung in _troubles(path.place))
    tip = released_tip(reported) if stored.is_as_released else tip_for(reported, stuck, too_hard, coming)
    return Summary(
        child,
        label,
        progress,
        weeks,
        last_played(history, today),
        tuple(news),
        coming,
        tip,
        words_in,
        stuck,
        ready_for_more=tuple(path.place.subject for path in paths if path.place.is_ready_for_more),
        nearest_steps=_easiest_first(rung for path in paths for rung in _nearest_steps(path)),
    )


def _coming(path: LessonPath) -> AdultStep:
    """Says why it is not the lesson that she needs help with."""
    step, stuck = worded(path.next_step), path.place.stuck
    if not stuck or step.id in (stuck.lesson.id, path.trail.suggested):
        return step
    return replace(step, text=tr("A break from “{lesson}”", lesson=tr(stuck.lesson.title)))


def _easiest_first(rungs: Iterable[Rung]) -> tuple[AdultStep, ...]:
    return tuple(sorted(map(worded, rungs), key=lambda step: step.age))


def _troubles(place: Place) -> list[Rung]:
    """Leaves out levels for much older children, and lessons whose task she knows."""
    mastery = place.mastery
    return [
        rung
        for rung in place.too_hard
        if rung.level.age <= place.age + 1
        and mastery.finds_hard(rung.skill)
        and not mastery.knows(task_skill(rung.lesson.id))
    ]


def _nearest_steps(path: LessonPath) -> list[Rung]:
    """The easiest levels that she has yet to pass, each the one at which its lesson would start today.

    A child who is ready for more skips her age's lessons. One who has passed all is left with the hardest.
    """
    place = path.place
    if not place.has_begun:
        return []
    rungs = [place.to_play(lesson) for lesson in path.lessons if path.opens_by_itself(lesson)]
    to_pass = [rung for rung in rungs if not place.is_past(rung)]
    # One slip sends her over earlier steps again, which is no reason to seat her with younger children.
    to_pass = [
        rung for rung in to_pass if rung.level.age >= place.age or place.mastery.finds_hard(rung.skill)
    ] or to_pass
    if place.is_ready_for_more:
        to_pass = [rung for rung in to_pass if rung.lesson.age > place.age] or to_pass
    age = min((rung.level.age for rung in to_pass), default=max(rung.level.age for rung in rungs))
    return [rung for rung in to_pass or rungs if rung.level.age == age]


def _as_reported(stored: Mastery, language: str, is_own: bool) -> tuple[Mastery, str]:
    """A word counts in whichever language the child knows it. Also returns `Summary.words_in`.

    Earlier releases reported one language, and so do their records: the child's, unless that is only the
    tablet's and she has no words in it.
    """
    met_in = sorted({skill.language for skill in stored.records if skill.plain.kind in WORD_KINDS})
    if not stored.is_as_released or met_in in ([], [language]):
        return stored.in_any_language(), ""
    language = language if is_own or language in met_in else met_in[0]
    return stored.in_language(language), language
