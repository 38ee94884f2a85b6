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
    "unmet": N_("Not tried yet"),
}
CAVEAT = N_("Only answers given on the first try, with no help, count here. This is a guide, not a test.")
TIP_HEADING = N_("Try this together")
TIP_CONFUSION = 2.0  # the least that is worth a tip: one mix-up is a slip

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
_TIPS = {
    "color": N_("Hunt for {name} things around you. Name each one that you find: “This sock is {name}.”"),
    "amount": N_("At a meal, ask for exactly {name} of something, such as spoons. Then count them together."),
    "numeral": N_("Look for the number {name} on doors, clocks and books, and hold up that many fingers."),
    "recital": N_("Count stairs or claps aloud together, up to {name}."),
}
_CONFUSION_TIPS = {
    "color": N_("Your child mixes up {0} and {1}. Sort socks or blocks into those two piles, and name each."),
    "amount": N_(
        "Your child mixes up {0} and {1}. Put that many crackers on two plates, and count each plate."
    ),
    "numeral": N_("Your child mixes up {0} and {1}. Write both large, and put that many crackers on each."),
}
_ALL_KNOWN_TIP = N_("Play a board game with a die, and let your child count the moves for everyone.")


@dataclass(frozen=True)
class Mark:
    """One line of a report card."""

    skill: Skill
    label: str  # under its section's title
    text: str  # on its own: what a child who has this skill can do
    standing: Standing
    asked: bool  # False if no answer has told of it, though it may have been shown


@dataclass(frozen=True)
class Section:
    title: str
    marks: tuple[Mark, ...]

    @property
    def known(self) -> int:
        return sum(mark.standing == "known" for mark in self.marks)

    @property
    def score(self) -> str:
        return tr("{count} of {all}", count=self.known, all=len(self.marks))


@dataclass(frozen=True)
class Progress:
    sections: tuple[Section, ...]
    lessons_finished: int
    tip: str  # one thing to try away from the screen

    @property
    def headlines(self) -> tuple[Section, ...]:
        """For a child's row in an overview: colors, counting things and written numbers."""
        return self.sections[:3]

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(mark for section in self.sections for mark in section.marks)


def progress_of(mastery: Mastery) -> Progress:
    sections = tuple(
        Section(tr(title), tuple(_mark(skill, mastery) for skill in skills))
        for title, skills in _SECTIONS.items()
    )
    return Progress(sections, sum(mastery.plays.values()), _tip(mastery))


def _mark(skill: Skill, mastery: Mastery) -> Mark:
    standing, asked = mastery.standing(skill), mastery.was_asked(skill)
    if skill.kind == "task":
        lesson = BY_ID[skill.name]
        return Mark(skill, tr(lesson.title), tr(lesson.does), standing, asked)
    name = tr(skill.name)
    label = tr("to {number}", number=name) if skill.kind == "recital" else name
    return Mark(skill, label, tr(_ABILITIES[skill.kind], name=name), standing, asked)


def _tip(mastery: Mastery) -> str:
    """The worst mix-up; else the shakiest skill being learned; else the next one to meet."""
    for pair, weight in sorted(mastery.confusions.items(), key=lambda each: -each[1]):
        if weight >= TIP_CONFUSION and pair[0].kind in _CONFUSION_TIPS and set(pair) <= set(ALL_SKILLS):
            return tr(_CONFUSION_TIPS[pair[0].kind]).format(*(tr(each.name) for each in pair))
    to_learn = [skill for skill in ALL_SKILLS if skill.kind in _TIPS and not mastery.knows(skill)]
    if not to_learn:
        return tr(_ALL_KNOWN_TIP)
    skill = min(to_learn, key=lambda each: (mastery.standing(each) == "unmet", mastery.evidence(each)))
    return tr(_TIPS[skill.kind], name=tr(skill.name))
