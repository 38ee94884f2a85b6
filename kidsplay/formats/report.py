"""Children's progress as a spreadsheet, in which a name is only ever text."""

import csv
import io
from collections.abc import Callable, Sequence
from functools import partial

from kidsplay.core.text import N_, tr
from kidsplay.formats.wording import subjects_ahead
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import ALL_SKILLS, Mark
from kidsplay.teaching.skills import FACTS, Skill, task_skill
from kidsplay.teaching.summary import Summary

CSV_ENCODING = "utf-8-sig"  # the byte order mark makes Excel read the names as UTF-8

# Formulas and programs count on these words, and on each column staying where it was released.
_STANDINGS: dict[Standing, str] = {
    "known": N_("known"),
    "learning": N_("being learned"),
    "unmet": N_("not yet met"),
}
_FIRST_TASKS = (
    *("meet-colors", "find-colors", "name-colors", "mix-colors", "match-colors", "sort-colors"),
    *("touch-and-count", "count-along", "how-many", "give", "glance", "more", "numerals"),
)
_LATER_TASKS = (
    *("odd-color", "copy-pattern", "gone-color", "extend-pattern", "count-by-color", "mend-pattern"),
    *("one-more", "order-amounts", "adding", "missing-number", "taking-away"),
)

_Column = Skill | tuple[str, Callable[[Summary], object]]


def as_csv(summaries: Sequence[Summary]) -> str:
    """A row for each child."""
    out, columns = io.StringIO(), _columns()
    writer = csv.writer(out)
    writer.writerow(each if isinstance(each, Skill) else each[0] for each in columns)
    for summary in summaries:
        standings = {mark.skill: tr(_STANDINGS[mark.standing]) for mark in summary.progress.marks}
        writer.writerow(standings[each] if isinstance(each, Skill) else each[1](summary) for each in columns)
    return out.getvalue()


def is_report_header(cells: Sequence[str]) -> bool:
    """The skills' headings are the same in every language."""
    return any(str(skill) in cells for skill in FACTS)


def unescaped(cell: str) -> str:
    """The name that a report's cell stands for. A cell that no report would have is left as it is."""
    name = cell.replace(";'", ";").removeprefix("'")
    return name if _escaped(name) == cell else cell


def _columns() -> list[_Column]:
    placed: list[_Column] = [
        (tr("name"), lambda each: _escaped(each.child.name)),
        (tr("age"), lambda each: each.child.age),
        (tr("lessons finished"), lambda each: each.progress.lessons_finished),
        *FACTS,
        *map(task_skill, _FIRST_TASKS),
        (tr("try at home"), lambda each: each.tip),
        *map(task_skill, _LATER_TASKS),
        (tr("shown as"), lambda each: _escaped(each.label)),
        (tr("minutes this week"), lambda each: each.weeks[-1].total),
        (tr("minutes last week"), lambda each: each.weeks[-2].total),
        (tr("minutes in 8 weeks"), lambda each: sum(week.total for week in each.weeks)),
        (tr("last played"), lambda each: each.last_played),
        (tr("newly learned"), lambda each: " ".join(str(news.mark.skill) for news in each.news)),
        (tr("next color lesson"), partial(_next_lesson, "colors")),
        (tr("next counting lesson"), partial(_next_lesson, "counting")),
        (tr("needs help with"), lambda each: " / ".join(step.name for step in each.stuck)),
        (tr("ready for more in"), lambda each: " / ".join(subjects_ahead(each))),
        (tr("finds hard"), partial(_skills, lambda mark: mark.hard)),
        (tr("not asked yet"), partial(_skills, lambda mark: not mark.asked)),
    ]
    return [*placed, *(skill for skill in ALL_SKILLS if skill not in placed)]


def _skills(listed: Callable[[Mark], bool], summary: Summary) -> str:
    return " ".join(str(mark.skill) for mark in summary.progress.marks if listed(mark))


def _next_lesson(subject: str, summary: Summary) -> str:
    return next((lesson.title for lesson in summary.next if lesson.subject == subject), "")


def _escaped(name: str) -> str:
    """A spreadsheet runs what starts like a formula, and turns other names into numbers or dates."""
    plain = (
        name[:1].isalpha() and name.casefold() not in ("true", "false") and not any(map(str.isdigit, name))
    )
    # Where the list separator is a semicolon, a formula could start in the middle of the cell.
    return (name if plain else f"'{name}").replace(";", ";'")
