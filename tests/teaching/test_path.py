"""Which lesson comes when, and the reviews that are woven in."""

from dataclasses import replace

import pytest

from kidsplay.core.choices import Answer
from kidsplay.teaching.catalog import BY_ID, COURSE, on_offer
from kidsplay.teaching.mastery import Mastery, SkillRecord
from kidsplay.teaching.path import LessonPath, LessonResult, Trail
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from kidsplay.teaching.reviews import due_reviews, review
from kidsplay.teaching.script import Observation, Round, advance
from kidsplay.teaching.skills import Skill, task_skill
from tests.fakes import pack
from tests.teaching.pupils import School, knowing, silent

DAY = 700_000
REMEMBER = pack().lines["lesson.remember"].say


def path(age=3, subject="counting", allowed=None, **trail):
    return LessonPath(on_offer(subject, allowed), Mastery(), Trail(**trail), age)


def after(path, lesson, score):
    return replace(
        path, mastery=path.mastery.played(lesson), trail=path.trail.after(lesson, LessonResult(score, "sun"))
    )


def opened(path):
    return [lesson.id for lesson in path.lessons if path.is_open(lesson)]


@pytest.mark.parametrize(("age", "by"), [(3, "touch"), (3, "voice"), (5, "touch"), (6, "voice")])
def test_a_child_who_is_always_right_meets_every_lesson_and_repeats_none_before(age, by):
    school = School(age=age, stored=age == 5)  # once, the whole course goes through the database
    assert sorted(school.attend(knowing, len(COURSE) // 2, by)) == sorted(BY_ID)
    assert sum(text in REMEMBER for text in school.said) >= 12


@pytest.mark.parametrize(
    ("age", "color", "counting"),
    [
        (3, "meet-colors", "touch-and-count"),
        (4, "name-colors", "glance"),
        (5, "gone-color", "one-more"),
        (9, "count-by-color", "missing-number"),
    ],
)
def test_the_first_lessons_follow_the_age(age, color, counting):
    assert School(age=age).attend(silent, 1) == [color, counting]


def test_an_older_child_starts_with_more_choices_and_larger_amounts_until_they_miss():
    young = Round(Mastery(), DAY, 1, task_skill("glance"))
    older = replace(young, age=6)
    missed = {Skill.parse(each): SkillRecord(-1) for each in ("task:glance", "amount:4", "recital:10")}

    def levels(now):
        return now.level("abcd"), now.counts_to, now.recites_to

    assert levels(older) == ("c", 8, 15)
    assert levels(replace(older, mastery=Mastery(missed))) == levels(young) == ("a", 3, 5)


def test_one_good_lesson_opens_the_next_and_so_do_three_poor_ones():
    assert opened(path()) == ["touch-and-count", "count-along"]
    assert "how-many" in opened(after(path(), "touch-and-count", 0.8))
    poor = after(after(path(), "touch-and-count", 0.3), "touch-and-count", 0.6)
    assert opened(poor) == opened(path())
    assert "how-many" in opened(after(poor, "touch-and-count", 0.3))


def test_trouble_leads_back_a_step_at_a_time_and_success_leads_on():
    way, met = path(age=6), []
    for score in (0.2, 0.2, 0.2, 1, 1):
        met.append(way.next.id)
        way = after(way, way.next.id, score)
    assert met == ["missing-number", "numerals", "give", "how-many", "taking-away"]


def test_a_five_year_old_who_does_well_comes_to_the_youngest_lessons_last():
    way, ages = path(age=5), []
    for _ in way.lessons:
        ages.append(way.next.age)
        way = after(way, way.next.id, 1)
    assert ages == [5, 5, 5, 6, 6, 4, 4, 4, 3, 3, 3, 3]


def test_a_released_child_goes_on_from_what_they_know():
    mastery = Mastery({task_skill("touch-and-count"): SkillRecord(4, DAY)}, plays={"touch-and-count": 1})
    assert replace(path(), mastery=mastery.played("count-along")).next.id == "how-many"


def test_a_suggestion_comes_next_until_it_is_played_and_an_opened_lesson_only_waits():
    way = path(suggested="adding", opened=("more",))
    assert (way.next.id, opened(way)[2:]) == ("adding", ["more", "adding"])
    assert after(way, "count-along", 1).next.id == "adding"
    assert after(way, "adding", 1).next.id == "touch-and-count"


def test_a_lesson_allowed_alone_does_not_wait_for_one_that_is_hidden():
    assert after(path(allowed=("numerals",), suggested="more"), "numerals", 0).next.id == "numerals"


@pytest.mark.parametrize("skill", ALL_SKILLS, ids=str)
def test_a_review_is_one_question_about_the_skill_that_is_due(skill):
    mastery = Mastery({**dict.fromkeys(ALL_SKILLS, SkillRecord(5, DAY + 1)), skill: SkillRecord(5, DAY)})
    assert list(due_reviews(COURSE, mastery, DAY + 2)) == []
    ((due, lesson),) = due_reviews(COURSE, mastery, DAY + 3)
    script = review(due, lesson, Round(mastery, DAY + 3, 1, task_skill("more")))
    step, asked, proven = advance(script, None), 0, set()
    while step is not None:
        if isinstance(step, Question):
            asked, proven = asked + 1, proven | set(step.skills)
        elif isinstance(step, Observation):
            proven |= {attempt.skill for attempt in step.attempts}
        step = advance(script, Answer(getattr(step, "expected", ""), "touch"))
    assert asked <= 1
    assert skill in proven


def test_a_lesson_holds_three_reviews_at_most_and_they_put_the_next_one_off():
    school = School(advanced=True)
    school.clock.day += 3
    school.sit("match-colors", knowing)
    assert sum(text in REMEMBER for text in school.said) == 3
    assert sum(record.reviews for record in school.mastery.records.values()) >= 3


def test_no_review_comes_from_a_lesson_that_the_settings_hide():
    school = School(advanced=True, lessons=("match-colors",))
    school.clock.day += 3
    school.sit("match-colors", knowing)
    assert {question.task for question in school.questions} == {task_skill("match-colors")}
