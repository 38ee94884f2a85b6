"""Simulated learners over many lessons. They show that the logic works, not that children learn."""

from itertools import pairwise

import pytest

from kidsplay.teaching.catalog import COURSE, SUBJECTS
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.skills import COLORS, Skill
from tests.teaching.pupils import School, confusing, first_button, knowing, random_tapper, silent

SEEDS = range(4)


def taught(pupil, subjects, seed=1):
    school = School(seed=seed, stored=False)
    for subject in subjects:
        school.sit(subject, pupil, eager=pupil is not knowing)
    return school


def share_known(school):
    return sum(map(school.mastery.knows, ALL_SKILLS)) / len(ALL_SKILLS)


def test_a_random_tapper_is_credited_with_under_one_percent_of_skills_in_a_month():
    schools = [School(seed=seed, stored=False) for seed in SEEDS[:2]]
    for seed, school in enumerate(schools):
        school.attend(random_tapper(seed), 30, eager=True)
    assert sum(map(share_known, schools)) / len(schools) < 0.01


def test_a_child_who_always_presses_the_first_button_is_credited_with_next_to_nothing():
    school = taught(first_button, SUBJECTS * 12)
    # Touching things in their order, and so each of them once, really is that task done right.
    assert (
        share_known(school) - school.mastery.knows(Skill.parse("task:touch-and-count")) / len(ALL_SKILLS)
        < 0.05
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_child_who_knows_everything_is_moved_on_within_two_lessons(seed):
    assert taught(knowing, ["colors"] * 2, seed).mastery.colors == COLORS
    counter = taught(knowing, ["counting"] * 2, seed).mastery
    assert counter.counts_to >= 5
    assert counter.recites_to >= 15


def test_a_child_who_knows_everything_is_credited_with_it_in_the_end():
    school = taught(knowing, ["colors"] * 14 + ["counting"] * 40)
    assert [skill for skill in ALL_SKILLS if not school.mastery.knows(skill)] == []


def pair_share(pupil, seed):
    """Of the questions, those that ask for blue or purple with the other one beside it."""
    asked, pair = taught(pupil, ["find-colors"] * 6, seed).questions, {"blue", "purple"}
    return sum(each.right in pair and pair <= {each.right, *each.others} for each in asked) / len(asked)


def test_a_child_who_confuses_blue_and_purple_gets_that_pair_more_often():
    confused = sum(pair_share(confusing("blue", "purple", seed), seed) for seed in SEEDS)
    sure = sum(pair_share(knowing, seed) for seed in SEEDS)
    assert confused > 2 * sure


def test_a_silent_child_moves_on_slowly_and_has_no_lesson_twice_running():
    order = School(stored=False).attend(silent, 20)
    assert 12 <= len(set(order)) < len(COURSE)
    assert all(one != other for subject in (order[::2], order[1::2]) for one, other in pairwise(subject))
