"""Simulated children who act only on what is shown and said, and a month of their lessons.

They show that the logic works, not that children learn.
"""

import random
from dataclasses import dataclass, field

from kidsplay.core.numbers import NUMBER_WORDS, number_word
from kidsplay.flow.parents.reports import summaries
from kidsplay.teaching.catalog import SUBJECTS
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.skills import BOARD_COLORS, COLORS, amount_skill, color_skill
from tests.teaching.pupils import Said, School
from tests.teaching.senses import Senses

FIRST_FACTS = {*map(color_skill, BOARD_COLORS), *map(amount_skill, range(1, 6))}


class Child:
    """Solves what she can, and otherwise guesses. She lacks the skills whose names start with `lacks`."""

    age, hears, speaks, lapses = 4, True, False, 0.0
    settings, lacks, has = (), (), ()

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.school = School(seed=seed, age=self.age, stored=False, **dict.fromkeys(self.settings, True))
        self.senses = Senses(self.school, self.hears)

    def __call__(self, _script, commands):
        self.senses.look()
        if self.senses.pointed in commands:
            return self.senses.pointed
        puzzle = self.senses.puzzle()
        attends = puzzle.needs == "touch" or self.luck.random() >= self.lapses
        if not (attends and puzzle.answer in commands and self.can(puzzle)):
            return self.otherwise(puzzle, commands)
        return Said(puzzle.answer) if self.speaks and puzzle.needs in ("name", "recite") else puzzle.answer

    def can(self, puzzle):
        return True

    def otherwise(self, puzzle, commands):
        answers = {item.id for item in self.senses.desk.offered}
        return self.luck.choice([each for each in commands if each in answers] or commands)

    @property
    def lacking(self):
        named = (skill for skill in ALL_SKILLS if str(skill).startswith(self.lacks))
        return [skill for skill in named if str(skill) not in self.has]


class Quick(Child):
    """Five, and slips once in forty."""

    age, speaks, lapses = 5, True, 0.025


class Average(Child):
    """Four. Knows the board's colors and numbers to five, half of the rest, and slips once in ten."""

    speaks, lapses = True, 0.1

    def can(self, puzzle):
        hard = puzzle.needs == "reason" or puzzle.about in (*COLORS[6:], *range(6, 21))
        return puzzle.needs == "match" or not hard or self.luck.random() < 0.5


class Three(Child):
    """An ordinary three-year-old. Knows four colors, one and two, recites to five, and slips once in ten."""

    age, speaks, lapses = 3, True, 0.1
    lacks = ("color", "amount", "numeral")
    has = (*(f"color:{each}" for each in COLORS[:4]), "amount:1", "amount:2")

    def can(self, puzzle):
        match puzzle.needs:
            case "word" | "name":
                return puzzle.about in COLORS[:4]
            case "count":
                return puzzle.about <= 2
            case "recite":
                return puzzle.about <= 5
            case "compare":
                return puzzle.about <= 1 / 2
        return puzzle.needs in ("touch", "match")


class Struggling(Child):
    """Three, and learns nothing all month. Knows red, one and two, and looks away one time in five."""

    age, lapses = 3, 0.2
    lacks = ("",)
    has = ("color:red", "amount:1", "amount:2", "task:match-colors", "task:sort-colors")

    def can(self, puzzle):
        match puzzle.needs:
            case "match" | "name":
                return self.luck.random() < 2 / len(self.senses.desk.offered)
            case "count" | "recite":
                return puzzle.about <= 2
            case "compare":
                return puzzle.about <= 1 / 3
        return puzzle.needs == "touch" or (puzzle.needs, puzzle.about) == ("word", "red")


class Matcher(Child):
    """Knows no color word. Asked for one, she picks the color that she was last shown."""

    lacks = ("color", "task:find-colors", "task:name-colors")

    def can(self, puzzle):
        return puzzle.needs != "word"

    def otherwise(self, puzzle, commands):
        return self.senses.color if self.senses.color in commands else super().otherwise(puzzle, commands)


class Copier(Child):
    """Knows no numbers. Touches things to have them counted, and picks the card that is like the last tag."""

    lacks = (
        *("amount", "numeral", "recital", "task:touch-and-count", "task:count-along", "task:how-many"),
        *("task:give", "task:glance", "task:numerals", "task:one-more", "task:adding", "task:taking-away"),
        *("task:order-amounts", "task:missing-number", "task:count-by-color"),
    )

    def can(self, puzzle):
        return puzzle.needs == "compare" or not any(each.numeral for each in self.senses.desk.items)

    def otherwise(self, puzzle, commands):
        senses = self.senses
        if senses.desk.offered and (
            left := [each.id for each in senses.desk.shown if each.id in commands and each.form == "plain"]
        ):
            return left[0]
        copy = senses.tag and number_word(senses.tag)
        return copy if copy in commands else super().otherwise(puzzle, commands)


class Silent(Child):
    """Touches every right answer, and never speaks."""

    lacks = ("recital", "task:count-along", "task:name-colors")


class Echoer(Child):
    """Has one switch, and presses it when the ring says the last color or number that the narrator said."""

    settings, lacks = ("one_switch", "scan_aloud"), ("",)

    def __call__(self, _script, commands):
        self.senses.look()
        named = {word: each.command for each in self.school.stage.choices for word in each.words[:1]}
        word = self.senses.last_heard({*COLORS, *NUMBER_WORDS} & named.keys())
        return named[word] if word else self.luck.choice(commands)


class Random(Child):
    age, lacks = 3, ("",)

    def __call__(self, _script, commands):
        return self.luck.choice(commands)


class Deaf(Child):
    """Flawless at whatever the pictures show."""

    hears, settings = False, ("picture_prompts",)
    lacks = (
        "color",
        "recital",
        "task:meet-colors",
        "task:find-colors",
        "task:name-colors",
        "task:count-along",
    )


@dataclass
class Month:
    """A color lesson and a counting lesson a day: the ones that shine."""

    child: Child
    lessons: list = field(default_factory=list)
    scores: list = field(default_factory=list)  # each lesson's share of right first answers
    reports: list = field(default_factory=list)  # at the end of each day
    days_with_news: int = 0  # a lesson or a level that the child had never played

    def lived(self, days=30):
        school = self.child.school
        for _ in range(days):
            levels = len(school.levels)
            for subject in SUBJECTS:
                school.sit(subject, self.child)
                self.lessons.append(lesson := list(school.mastery.plays)[-1])
                self.scores.append(school.learner.trail.visits[lesson].score)
            self.days_with_news += len(school.levels) > levels
            self.reports += summaries(school.session, [school.child])
            school.clock.day += 1
        return self

    def known(self, day=0):
        """What the report shows on that day, or on the last."""
        return {mark.skill for mark in self.reports[day - 1].progress.marks if mark.standing == "known"}

    @property
    def falsely_credited(self):
        return self.known() & {*self.child.lacking}

    @property
    def flagged_on(self):
        return next((day for day, report in enumerate(self.reports, 1) if report.stuck), None)

    @property
    def share_going_well(self):
        return sum(score >= 0.65 for score in self.scores) / len(self.scores)
