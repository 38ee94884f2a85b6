"""A child's mastery as adults read it: on the progress page, in a spreadsheet and on paper."""

from dataclasses import dataclass

from kidsplay.core.text import N_, tr
from kidsplay.teaching.catalog import BY_ID, COURSE
from kidsplay.teaching.mastery import Mastery, Standing
from kidsplay.teaching.skills import (
    AMOUNTS,
    COLORS,
    RECITALS,
    Skill,
    amount_skill,
    color_skill,
    numeral_skill,
    recital_skill,
    task_skill,
)

STANDINGS: dict[Standing, str] = {
    "known": N_("Knows it"),
    "learning": N_("Still learning"),
    "unmet": N_("Not asked yet"),
}
CAVEAT = N_("Only answers given on the first try, with no help, count here. This is a guide, not a test.")
TIP_HEADING = N_("Try this together")

_SECTIONS = {
    N_("Colors"): tuple(map(color_skill, COLORS)),
    N_("Counting things"): tuple(map(amount_skill, AMOUNTS)),
    N_("Written numbers"): tuple(map(numeral_skill, AMOUNTS)),
    N_("Counting aloud"): tuple(map(recital_skill, RECITALS)),
    N_("Lessons"): tuple(task_skill(lesson.id) for lesson in COURSE),
}
ALL_SKILLS = tuple(skill for section in _SECTIONS.values() for skill in section)

_ABILITIES = {
    "color": N_("Knows the color {name}"),
    "amount": N_("Can count out {name}"),
    "numeral": N_("Reads the number {name}"),
    "recital": N_("Counts aloud to {name}"),
}


@dataclass(frozen=True)
class Mark:
    """One line of a report card."""

    skill: Skill
    label: str  # under its section's title
    text: str  # on its own: what a child who has this skill can do
    standing: Standing
    asked: bool  # False if no answer has told of it, though it may have been shown
    hard: bool  # missed more than not


@dataclass(frozen=True)
class Section:
    title: str
    marks: tuple[Mark, ...]

    @property
    def known(self) -> int:
        return sum(mark.standing == "known" for mark in self.marks)

    @property
    def score(self) -> str:
        """Never "0 of 11", which would count what was not asked as not known."""
        if self.known:
            return tr("Knows {count}", count=self.known)
        return tr(STANDINGS["learning" if any(mark.asked for mark in self.marks) else "unmet"])


@dataclass(frozen=True)
class Progress:
    sections: tuple[Section, ...]
    lessons_finished: int

    @property
    def headlines(self) -> tuple[Section, ...]:
        """For a child's row in an overview: colors, counting things and written numbers."""
        return self.sections[:3]

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for section in self.sections for mark in section.marks)


def progress_of(mastery: Mastery, as_released: bool = False) -> Progress:
    sections = tuple(
        Section(tr(title), tuple(_mark(skill, mastery, as_released) for skill in skills))
        for title, skills in _SECTIONS.items()
    )
    return Progress(sections, sum(mastery.plays.values()))


def _mark(skill: Skill, mastery: Mastery, as_released: bool) -> Mark:
    asked, hard = mastery.was_asked(skill), mastery.finds_hard(skill)
    if skill.kind == "task" and not asked:  # trouble at the levels that lead up to it is no blank
        levels = map(BY_ID[skill.name].skill_at, BY_ID[skill.name].levels)
        asked = hard = any(map(mastery.finds_hard, levels))
    # Earlier releases took what had only been shown for being learned, and their records still say so.
    is_begun = asked or (as_released and skill in mastery.records)
    standing: Standing = "known" if mastery.knows(skill) else "learning" if is_begun else "unmet"
    if skill.kind == "task":
        lesson = BY_ID[skill.name]
        return Mark(skill, tr(lesson.title), tr(lesson.does), standing, asked, hard)
    name = tr(skill.name)
    label = tr("to {number}", number=name) if skill.kind == "recital" else name
    return Mark(skill, label, tr(_ABILITIES[skill.kind], name=name), standing, asked, hard)
