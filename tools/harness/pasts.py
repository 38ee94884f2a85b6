"""Made-up pasts for children, so that the progress pages and the report have something to show."""

import random

from kidsplay.core.family import Child
from kidsplay.core.store import Store
from kidsplay.formats.wording import ACTIVITIES
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.skills import FACTS, Skill, level_skill, task_skill


def give_a_past(store: Store, child: Child, today: int, days: int = 60) -> None:
    """Older children know more. With no days it is a child of release 0.1.0, which kept no history."""
    luck, history = random.Random(child.id), History()
    for day in range(today - days + 1, today + 1):
        if day == today or luck.random() < 0.45:
            for activity in luck.sample(list(ACTIVITIES), 3):
                history = history.after_playing(activity, 15 * luck.randint(8, 30), day)
    lessons = [lesson.id for lesson in COURSE if lesson.age + luck.random() * 1.5 < child.age + 1]
    met = [task_skill(lesson) for lesson in lessons]
    for kind in dict.fromkeys(skill.kind for skill in FACTS):
        skills = [skill for skill in FACTS if skill.kind == kind]
        met += skills[: round(len(skills) * (child.age - 2 + luck.random()) / 4.5)]
    records: dict[Skill, SkillRecord] = {}
    for skill in met:
        known = luck.random() < 0.75
        records[skill] = SkillRecord(4 if known else 1, today)
        if known and days:
            history = history.after_learning([skill], today - luck.randrange(days))
    if days:
        records |= _levels(child, today)
    store.save(MASTERY, Mastery(records, plays={each: luck.randint(1, 4) for each in lessons}), child.id)
    store.save(HISTORY, history, child.id)


def _levels(child: Child, today: int) -> dict[Skill, SkillRecord]:
    """Of every five children, one is a year ahead and one is stuck."""
    is_ahead, is_stuck = child.id % 5 == 2, child.id % 5 == 0
    passed, missed = SkillRecord(4, today, unbounded=4), SkillRecord(-1, today - 7, unbounded=-6)
    records = {}
    for lesson in COURSE:
        for level in lesson.levels:
            if level.age < child.age + 2 * is_ahead:
                records[lesson.skill_at(level)] = passed
            if is_ahead and lesson.age <= child.age + 1:
                records[task_skill(lesson.id)] = passed
    if is_stuck:
        step = ("find-colors", "among-two") if child.id % 3 else ("give", "to-three")
        records[level_skill(*step)] = missed
    return records
