"""Every lesson, and which of them a child needs next."""

from collections.abc import Collection

from kidsplay.core.lines import line
from kidsplay.core.text import N_
from kidsplay.teaching.lessons import amounts, color_play, color_words, counting, giving
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.script import Lesson, Subject, Topic
from kidsplay.teaching.skills import AMOUNTS, amount_skill, color_skill, task_skill

FREE_PLAY = "free-play"
SUBJECTS: tuple[Subject, ...] = ("colors", "counting")
PLAYS_TO_MOVE_ON = 2  # nobody is kept from the next lesson by not mastering this one

# Of those equally needed, the first is chosen.
COURSE = (
    Lesson("meet-colors", N_("Meet a color"), "colors", line("colors.meet"), color_words.meet),
    Lesson("find-colors", N_("Find a color"), "colors", line("colors.find"), color_words.find, "meet-colors"),
    Lesson(
        "name-colors",
        N_("Name a color"),
        "colors",
        line("colors.name"),
        color_words.name,
        "find-colors",
        how=line("colors.say_or_touch"),
    ),
    Lesson("mix-colors", N_("Mix paints"), "colors", line("colors.mix"), color_play.mix, "name-colors"),
    Lesson("match-colors", N_("Match colors"), "colors", line("colors.match"), color_play.match),
    Lesson(
        "sort-colors", N_("Sort by color"), "colors", line("colors.sort"), color_play.sort, "match-colors"
    ),
    Lesson(
        "touch-and-count", N_("Touch and count"), "counting", line("counting.touch"), counting.touch_and_count
    ),
    Lesson("count-along", N_("Count along"), "counting", line("counting.along"), counting.count_along),
    Lesson(
        "how-many",
        N_("How many?"),
        "counting",
        line("counting.hide"),
        counting.how_many_were_there,
        "touch-and-count",
    ),
    Lesson(
        "give",
        N_("Give so many"),
        "counting",
        line("counting.give"),
        giving.give,
        "how-many",
        how=line("counting.give_how"),
    ),
    Lesson(
        "glance",
        N_("See at a glance"),
        "counting",
        line("counting.glance"),
        amounts.glance,
        "touch-and-count",
        how=line("counting.say_or_touch"),
    ),
    Lesson("more", N_("Which has more?"), "counting", line("counting.more"), amounts.more, "how-many"),
    Lesson("numerals", N_("Read numerals"), "counting", line("counting.numerals"), amounts.numerals, "give"),
)

LESSONS: dict[str, Topic] = {
    topic.id: topic
    for topic in (
        Topic("colors", N_("Colors")),
        Topic("counting", N_("Counting")),
        Topic(FREE_PLAY, N_("Free play")),
        *COURSE,
    )
}

# Where an old skill is asked again most directly.
_REVIEWED_IN = {
    "color": "find-colors",
    "amount": "how-many",
    "numeral": "numerals",
    "recital": "count-along",
}


def on_offer(subject: str, allowed: Collection[str] | None) -> tuple[Lesson, ...]:
    """`allowed` is the `lessons` setting: a subject's id allows all of its lessons."""
    return tuple(
        lesson
        for lesson in COURSE
        if lesson.subject == subject and (allowed is None or subject in allowed or lesson.id in allowed)
    )


def next_lesson(lessons: Collection[Lesson], mastery: Mastery, today: int) -> Lesson:
    """Of those that the child is ready for: a review that is due, else what is not yet known, else any.

    The same lesson never comes twice running, and the least played comes first, so all come round.
    """
    ids = {lesson.id for lesson in lessons}
    history = [id for id in mastery.plays if id in ids]
    due = {
        skill.name if skill.kind == "task" else _REVIEWED_IN.get(skill.kind)
        for skill in mastery.records
        if mastery.due(skill, today)
    }

    def ready(lesson: Lesson) -> bool:
        return (
            lesson.after not in ids
            or mastery.knows(task_skill(lesson.after))
            or mastery.plays.get(lesson.after, 0) >= PLAYS_TO_MOVE_ON
        )

    def rank(lesson: Lesson) -> tuple[bool, bool, int]:
        # A review goes first only if it was not just tried, or it could shut out everything new.
        review = lesson.id in due and lesson.id not in history[-3:]
        rest = 0 if _has_more_to_teach(lesson, mastery) else PLAYS_TO_MOVE_ON
        return [lesson.id] == history[-1:], not review, mastery.plays.get(lesson.id, 0) + rest

    return min(filter(ready, lessons), key=rank)


def _has_more_to_teach(lesson: Lesson, mastery: Mastery) -> bool:
    if lesson.id == "meet-colors" and "unmet" in map(mastery.standing, map(color_skill, mastery.colors)):
        return True
    if lesson.id == "how-many" and not all(mastery.knows(amount_skill(amount)) for amount in AMOUNTS):
        return True
    return not mastery.knows(task_skill(lesson.id))
