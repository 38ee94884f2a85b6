from kidsplay.teaching.catalog import COURSE, LESSONS, next_lesson, on_offer
from kidsplay.teaching.mastery import Mastery, Record
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.skills import Skill

DAY = 700_000


def ids(lessons):
    return [lesson.id for lesson in lessons]


def test_a_lesson_builds_on_an_earlier_one_of_its_subject():
    assert {"colors", "counting", "free-play", *ids(COURSE)} == set(LESSONS)
    for index, lesson in enumerate(COURSE):
        assert lesson.after in ("", *ids(each for each in COURSE[:index] if each.subject == lesson.subject))


def test_the_setting_allows_whole_subjects_or_single_lessons():
    assert on_offer("colors", ("colors",)) == on_offer("colors", None)
    assert ids(on_offer("counting", ("colors", "numerals"))) == ["numerals"]
    assert on_offer("counting", ()) == ()


def test_a_lesson_allowed_alone_does_not_wait_for_one_that_is_hidden():
    only = on_offer("counting", ("numerals",))
    assert next_lesson(only, Mastery().played("numerals"), DAY).id == "numerals"


def test_an_old_skill_brings_its_lesson_back_after_some_days():
    lessons = on_offer("counting", None)
    mastery = Mastery(
        {**dict.fromkeys(ALL_SKILLS, Record(5, DAY, 3)), Skill.parse("numeral:4"): Record(5, DAY)}
    )
    for id in ("numerals", "numerals", *ids(lessons[:-1])):
        mastery = mastery.played(id)
    assert next_lesson(lessons, mastery, DAY + 2).id != "numerals"
    assert next_lesson(lessons, mastery, DAY + 3).id == "numerals"
