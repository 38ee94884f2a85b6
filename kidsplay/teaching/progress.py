"""A child's mastery as adults read it: on the progress page, in a spreadsheet and on paper."""

from dataclasses import dataclass

from kidsplay.teaching.catalog import COURSE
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

STANDINGS: dict[Standing, str] = {"known": "known", "learning": "being learned", "unmet": "not yet met"}
CAVEAT = "Judged from unaided first answers in the app. It is a guide for play, not an assessment."
TELLING_CONFUSION = 2.0  # one mix-up is a slip

_SECTIONS = {
    "Colors": {color_skill(color): color for color in COLORS},
    "Amounts": {amount_skill(amount): str(amount) for amount in AMOUNTS},
    "Numerals": {numeral_skill(amount): str(amount) for amount in AMOUNTS},
    "Counting aloud": {recital_skill(end): f"to {end}" for end in RECITALS},
    "Kinds of task": {task_skill(lesson.id): lesson.title for lesson in COURSE},
}
ALL_SKILLS = tuple(skill for section in _SECTIONS.values() for skill in section)

_TIPS = {
    "color": 'Go on a hunt for {name} things. Put the color last: "This sock is {name}."',
    "amount": "At a meal, ask for exactly {name} of something, such as spoons. Then count them together.",
    "numeral": "Look for the numeral {name} on doors, clocks and books, and hold up that many fingers.",
    "recital": "Count stairs or claps aloud together, up to {name}.",
}
_CONFUSION_TIPS = {
    "color": "Sort socks or blocks into two piles, {0} and {1}, and name each one. These two get mixed up.",
    "amount": "Put {0} crackers on one plate and {1} on another, and count each. These two get mixed up.",
    "numeral": "Draw a big {0} and a big {1}, and put that many buttons on each. These two get mixed up.",
}
_ALL_KNOWN_TIP = "Play a board game with a die, and let your child count the moves for everyone."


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
        Section(title, tuple(Mark(skill, label, mastery.standing(skill)) for skill, label in labels.items()))
        for title, labels in _SECTIONS.items()
    )
    return Progress(sections, sum(mastery.plays.values()), _tip(mastery))


def _tip(mastery: Mastery) -> str:
    """The worst mix-up; else the shakiest skill being learned; else the next one to meet."""
    for pair, weight in sorted(mastery.confusions.items(), key=lambda each: -each[1]):
        if weight >= TELLING_CONFUSION and pair[0].kind in _CONFUSION_TIPS and set(pair) <= set(ALL_SKILLS):
            return _CONFUSION_TIPS[pair[0].kind].format(*(each.name for each in pair))
    to_learn = [skill for skill in ALL_SKILLS if skill.kind in _TIPS and not mastery.knows(skill)]
    if not to_learn:
        return _ALL_KNOWN_TIP
    skill = min(to_learn, key=lambda each: (mastery.standing(each) == "unmet", mastery.evidence(each)))
    return _TIPS[skill.kind].format(name=skill.name)
