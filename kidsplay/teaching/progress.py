"""A child's mastery as adults read it: on the progress page, in a spreadsheet and on paper."""

from dataclasses import dataclass

from kidsplay.core.text import N_, tr
from kidsplay.teaching.catalog import COURSE, LESSONS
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
    "known": N_("known"),
    "learning": N_("being learned"),
    "unmet": N_("not yet met"),
}
CAVEAT = N_("Judged from unaided first answers in the app. It is a guide for play, not an assessment.")
TIP_HEADING = N_("Away from the screen:")
TELLING_CONFUSION = 2.0  # one mix-up is a slip

_SECTIONS = {
    N_("Colors"): tuple(map(color_skill, COLORS)),
    N_("Amounts"): tuple(map(amount_skill, AMOUNTS)),
    N_("Numerals"): tuple(map(numeral_skill, AMOUNTS)),
    N_("Counting aloud"): tuple(map(recital_skill, RECITALS)),
    N_("Kinds of task"): tuple(task_skill(lesson.id) for lesson in COURSE),
}
ALL_SKILLS = tuple(skill for section in _SECTIONS.values() for skill in section)

_TIPS = {
    "color": N_('Go on a hunt for {name} things. Put the color last: "This sock is {name}."'),
    "amount": N_("At a meal, ask for exactly {name} of something, such as spoons. Then count them together."),
    "numeral": N_("Look for the numeral {name} on doors, clocks and books, and hold up that many fingers."),
    "recital": N_("Count stairs or claps aloud together, up to {name}."),
}
_CONFUSION_TIPS = {
    "color": N_(
        "Sort socks or blocks into two piles, {0} and {1}, and name each one. These two get mixed up."
    ),
    "amount": N_("Put {0} crackers on one plate and {1} on another, and count each. These two get mixed up."),
    "numeral": N_("Draw a big {0} and a big {1}, and put that many buttons on each. These two get mixed up."),
}
_ALL_KNOWN_TIP = N_("Play a board game with a die, and let your child count the moves for everyone.")


@dataclass(frozen=True)
class Mark:
    skill: Skill
    label: str
    standing: Standing


@dataclass(frozen=True)
class Section:
    title: str
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Progress:
    sections: tuple[Section, ...]
    lessons_finished: int
    tip: str  # one thing to try away from the screen


def progress_of(mastery: Mastery) -> Progress:
    sections = tuple(
        Section(tr(title), tuple(Mark(skill, _label(skill), mastery.standing(skill)) for skill in skills))
        for title, skills in _SECTIONS.items()
    )
    return Progress(sections, sum(mastery.plays.values()), _tip(mastery))


def _label(skill: Skill) -> str:
    if skill.kind == "recital":
        return tr("to {number}", number=skill.name)
    return tr(LESSONS[skill.name].title if skill.kind == "task" else skill.name)


def _tip(mastery: Mastery) -> str:
    """The worst mix-up; else the shakiest skill being learned; else the next one to meet."""
    for pair, weight in sorted(mastery.confusions.items(), key=lambda each: -each[1]):
        if weight >= TELLING_CONFUSION and pair[0].kind in _CONFUSION_TIPS and set(pair) <= set(ALL_SKILLS):
            return tr(_CONFUSION_TIPS[pair[0].kind]).format(*(tr(each.name) for each in pair))
    to_learn = [skill for skill in ALL_SKILLS if skill.kind in _TIPS and not mastery.knows(skill)]
    if not to_learn:
        return tr(_ALL_KNOWN_TIP)
    skill = min(to_learn, key=lambda each: (mastery.standing(each) == "unmet", mastery.evidence(each)))
    return tr(_TIPS[skill.kind], name=tr(skill.name))
