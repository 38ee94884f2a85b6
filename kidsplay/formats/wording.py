"""The words and pictures for a child's summary, so that the screen and the paper say the same."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import zip_longest

from babel import Locale
from babel.dates import format_date, format_skeleton

from kidsplay.core.text import N_, catalog_locale, tr
from kidsplay.games import CANDY_LAND, CARE_BEARS, NUMBER_TRACK
from kidsplay.resources import languages
from kidsplay.teaching.catalog import LESSONS
from kidsplay.teaching.groups import Need, Plan
from kidsplay.teaching.history import MAKING
from kidsplay.teaching.progress import Mark
from kidsplay.teaching.summary import Summary

TIME_HEADING = N_("Minutes played, week by week")
NEXT_HEADING = N_("Coming next")
NO_LESSONS = N_("The settings file hides every lesson.")
NO_NEWS = N_("Colors and numbers will show here as your child learns them.")
NOBODY = N_("No children have been added yet.")
PLAN_HEADING = N_("Whom to help, and with what")
MOST_NAMED = 6


@dataclass(frozen=True)
class NeedWords:
    title: str
    meaning: str
    if_nobody: str


NEEDS: dict[Need, NeedWords] = {
    "help": NeedWords(
        N_("Need help"),
        N_("They keep missing a step that most children of their age manage. Sit with them first."),
        N_("Nobody is stuck."),
    ),
    "ready": NeedWords(
        N_("Ready for more"),
        N_("They have passed steps that are meant for older children."),
        N_("Nobody has run ahead of their age yet."),
    ),
    "together": NeedWords(
        N_("Small groups"),
        N_("The other children, by the next step that they share."),
        N_("Groups show here once the children have played a lesson."),
    ),
}

ACTIVITIES = {  # the trademarks by their keys, which every catalog knows
    CANDY_LAND.command: ("candy_land", str(CANDY_LAND.picture)),
    CARE_BEARS.command: ("care_bears", str(CARE_BEARS.picture)),
    NUMBER_TRACK.command: (N_("Number track"), str(NUMBER_TRACK.picture)),
    "colors": (N_("Color lessons"), "lessons/tile-colors"),
    "counting": (N_("Counting lessons"), "lessons/tile-counting"),
    MAKING: (N_("Art and free play"), "making/tile-coloring"),
}
_OTHER = N_("Other play"), "ui/star"  # from a later release, by way of a backup


@dataclass(frozen=True)
class TimeSpent:
    title: str
    picture: str
    minutes: tuple[int, ...]  # in each of the summary's weeks


@dataclass(frozen=True)
class Highlights:
    title: str
    marks: tuple[tuple[Mark, str], ...]  # each with its day, if that is known


def day_of(day: date) -> str:
    return format_skeleton("MMMd", datetime.combine(day, time()), locale=catalog_locale())


def date_of(day: date) -> str:
    return format_date(day, locale=catalog_locale())


def duration(minutes: int) -> str:
    if minutes < 60:
        return tr("{minutes} min", minutes=minutes)
    return tr("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def about(summary: Summary) -> str:
    lessons = summary.progress.lessons_finished
    text = tr("Age {age}. Lessons finished: {lessons}.", age=summary.child.age, lessons=lessons)
    return f"{text} {words_in(summary)}".strip()


def words_in(summary: Summary) -> str:
    """So that an adult who has changed a child's language does not think their colors lost."""
    if not summary.words_in:
        return ""
    own_name = languages()[summary.words_in].name
    return tr(
        "In {language}.", language=Locale.parse(catalog_locale()).languages.get(summary.words_in, own_name)
    )


def subjects_ahead(summary: Summary) -> list[str]:
    return [tr(LESSONS[subject].title) for subject in summary.ready_for_more]


def needs_of(summary: Summary) -> dict[Need, str]:
    """Whichever of these two is true of the child, as a line."""
    lines: dict[Need, str] = {}
    if summary.stuck:
        lines["help"] = tr("Needs help with: {steps}", steps=", ".join(step.name for step in summary.stuck))
    if summary.ready_for_more:
        lines["ready"] = tr("Ready for more in: {subjects}", subjects=", ".join(subjects_ahead(summary)))
    return lines


def unplaced(plan: Plan) -> str:
    names = ", ".join(each.label for each in plan.unplaced[:MOST_NAMED])
    if more := plan.unplaced[MOST_NAMED:]:
        names = tr("{names} and {number} more", names=names, number=len(more))
    return tr("In no group until their next lesson: {names}.", names=names) if names else ""


def week_names(summary: Summary) -> list[str]:
    return [*(day_of(week.monday) for week in summary.weeks[:-1]), tr("This week")]


def time_spent(summary: Summary) -> list[TimeSpent]:
    """What was played in the summary's weeks, the longest first."""
    weeks = [Counter[tuple[str, str]]() for _ in summary.weeks]
    for counted, week in zip(weeks, summary.weeks, strict=True):
        for activity, minutes in week.minutes.items():
            counted[ACTIVITIES.get(activity, _OTHER)] += minutes
    return [
        TimeSpent(tr(title), picture, tuple(week[title, picture] for week in weeks))
        for (title, picture), _ in sum(weeks, Counter()).most_common()
    ]


def why_no_time(summary: Summary) -> str:
    if summary.last_played:
        return tr("Nothing was played in these weeks. Last played: {day}.", day=date_of(summary.last_played))
    if any(mark.standing != "unmet" for mark in summary.progress.marks):
        return tr("Earlier play was not timed. The minutes will show here from the next game or lesson on.")
    return tr("Nothing played yet. Games and lessons count once your child has picked their own animal.")


def highlights(summary: Summary) -> Highlights:
    """What is new. With nothing new, as after an upgrade, what is known: the hardest of each kind first."""
    known = [
        [mark for mark in reversed(section.marks) if mark.standing == "known"]
        for section in summary.progress.sections
    ]
    if summary.news or not any(known):
        return Highlights(tr("Newly learned"), tuple((each.mark, day_of(each.day)) for each in summary.news))
    in_turn = (mark for row in zip_longest(*known) for mark in row if mark)
    return Highlights(tr("Already learned"), tuple((mark, "") for mark in in_turn))
