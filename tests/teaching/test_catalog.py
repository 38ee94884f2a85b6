from typing import get_args

from kidsplay.teaching.catalog import COURSE, LESSONS, SUBJECTS, on_offer
from kidsplay.teaching.desk import Land


def ids(lessons):
    return [lesson.id for lesson in lessons]


def test_a_lesson_builds_on_an_earlier_one_of_its_subject():
    assert {"colors", "counting", "free-play", *ids(COURSE)} == set(LESSONS)
    for index, lesson in enumerate(COURSE):
        assert lesson.prerequisite in (
            "",
            *ids(each for each in COURSE[:index] if each.subject == lesson.subject),
        )


def test_the_setting_allows_whole_subjects_or_single_lessons():
    assert on_offer("colors", ("colors",)) == on_offer("colors", None)
    assert ids(on_offer("counting", ("colors", "numerals"))) == ["numerals"]
    assert on_offer("counting", ()) == ()


def test_the_map_goes_from_the_youngest_to_the_oldest_and_no_two_pictures_have_one_name():
    for subject in SUBJECTS:
        lessons = on_offer(subject, None)
        assert [lesson.age for lesson in lessons] == sorted(lesson.age for lesson in lessons)
        assert len({lesson.word for lesson in lessons}) == len(lessons)


def test_lessons_take_place_in_every_land():
    assert {lesson.land for lesson in COURSE} == set(get_args(Land))


def test_a_lessons_levels_go_up_in_age_and_have_ids_of_their_own():
    for lesson in COURSE:
        ages = [level.age for level in lesson.levels]
        assert (ages, len({level.id for level in lesson.levels})) == (sorted(ages), len(ages))
        assert lesson.usual_start.age == lesson.age
