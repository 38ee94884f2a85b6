"""Simulated learners over many lessons. They show that the logic works, not that children learn."""

from collections import Counter
from itertools import pairwise

import pytest

from kidsplay.teaching.catalog import BY_ID, COURSE, SUBJECTS
from kidsplay.teaching.progress import ALL_SKILLS
from tests.fakes import pack
from tests.teaching.children import (
    FIRST_FACTS,
    Copier,
    Deaf,
    Echoer,
    Matcher,
    Month,
    Quick,
    Random,
    Silent,
    Struggling,
)
from tests.teaching.pupils import School, confusing, first_button, knowing, silent

SEEDS = range(2)


def taught(pupil, subjects, seed=1):
    school = School(seed=seed, stored=False)
    for subject in subjects:
        school.sit(subject, pupil, eager=pupil is not knowing)
    return school


def test_a_quick_five_year_old_is_placed_in_four_lessons_and_has_something_new_on_most_days():
    month = Month(Quick(1)).lived()
    assert month.known(day=2) >= FIRST_FACTS
    assert month.days_with_news >= 25
    assert month.known() == {*ALL_SKILLS}
    assert (month.flagged_on, month.reports[-1].ready_for_more) == (None, SUBJECTS)


def test_a_struggling_three_year_old_is_flagged_and_mostly_succeeds_at_lessons_for_her_age():
    month = Month(Struggling(1)).lived(days=15)
    assert month.share_going_well >= 0.8
    assert month.flagged_on <= 5
    assert max(BY_ID[lesson].age for lesson in month.lessons) <= 4
    assert not any(report.ready_for_more for report in month.reports)


@pytest.mark.parametrize("kind", [Matcher, Copier, Silent, Echoer, Random])
def test_a_child_is_not_credited_with_what_she_lacks(kind):
    assert Month(kind(1)).lived(days=8).falsely_credited == set()


def test_a_deaf_child_reaches_every_lesson_and_is_credited_with_what_pictures_can_show():
    month = Month(Deaf(1)).lived()
    assert set(month.lessons) == set(BY_ID)
    assert {skill.kind for skill in month.known()} == {"amount", "numeral", "task"}
    assert month.known() == set(ALL_SKILLS) - set(month.child.lacking)
    assert month.flagged_on is None


def test_a_child_who_always_presses_the_first_button_is_credited_with_nothing():
    assert not any(map(taught(first_button, SUBJECTS * 6).mastery.knows, ALL_SKILLS))


def pair_share(pupil, seed):
    """Of the questions, those that ask for blue or purple with the other one beside it."""
    asked, pair = taught(pupil, ["find-colors"] * 6, seed).questions, {"blue", "purple"}
    return sum(each.right in pair and pair <= {each.right, *each.others} for each in asked) / len(asked)


def test_a_child_who_confuses_blue_and_purple_gets_that_pair_more_often():
    confused = sum(pair_share(confusing("blue", "purple", seed), seed) for seed in SEEDS)
    sure = sum(pair_share(knowing, seed) for seed in SEEDS)
    assert confused > 1.5 * sure


def test_a_child_who_never_answers_stays_at_the_start_and_has_no_lesson_twice_running():
    order = School(stored=False).attend(silent, 5)
    assert set(order) == {lesson.id for lesson in COURSE if not lesson.prerequisite}
    assert all(one != other for subject in (order[::2], order[1::2]) for one, other in pairwise(subject))


def test_no_word_of_praise_comes_more_than_three_times_in_two_lessons():
    school = Month(Quick(1)).lived(days=1).child.school
    praise = Counter(said for said in school.said if said in pack().lines["lesson.yes"].say)
    assert praise.total() > 20
    assert max(praise.values()) <= 3
