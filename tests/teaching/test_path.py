"""Which lesson and level come when, and the reviews and riddles that are woven in."""

from dataclasses import replace

import pytest

from kidsplay.core.choices import Answer
from kidsplay.teaching import ladder
from kidsplay.teaching.catalog import BY_ID, COURSE, on_offer
from kidsplay.teaching.climb import Climb
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery, SkillRecord
from kidsplay.teaching.path import LessonPath, LessonResult, Trail
from kidsplay.teaching.place import LONGEST_REST, REST_DAYS, Place
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from kidsplay.teaching.reviews import due_reviews, quiz
from kidsplay.teaching.script import Observation, Round, Rung, advance
from kidsplay.teaching.skills import BOARD_COLORS, color_skill, level_skill, task_skill
from tests.fakes import pack
from tests.teaching.pupils import School, knowing, missing, silent

DAY = 700_000
REMEMBER = pack().lines["lesson.remember"].say


def path(age=3, subject="counting", allowed=None, **trail):
    return LessonPath(on_offer(subject, allowed), Place(subject, Mastery(), age, DAY), Trail(**trail))


def changed(path, **changes):
    return replace(path, place=replace(path.place, **changes))


def after(path, lesson, score):
    """As release 0.2.0 left it, with no levels."""
    played = changed(path, mastery=path.place.mastery.played(lesson))
    return replace(played, trail=path.trail.after(lesson, LessonResult(score, "sun")))


def answering(path, lesson, level, *answers):
    mastery = path.place.mastery
    for right in answers:
        mastery = ladder.after(mastery, Attempt(level_skill(lesson, level), right, 1 / 3), DAY)
    return changed(path, mastery=mastery)


def passing(path, lesson, level):
    return answering(path, lesson, level, *[True] * 4)


def failing(path, lesson, level):
    return answering(path, lesson, level, False, False)


def opened(path):
    return [lesson.id for lesson in path.lessons if path.is_open(lesson)]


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


def test_an_older_child_starts_higher_until_there_is_trouble():
    def start(way):
        return way.place.to_play(BY_ID["give"]).level.id

    assert [start(path(age)) for age in (3, 4, 5)] == ["to-three", "to-five", "to-ten"]
    assert start(failing(path(5), "how-many", "alone-to-five")) == "to-three"
    assert start(failing(path(5), "touch-and-count", "touch-each")) == "one-or-two"


def test_a_level_that_was_too_hard_rests_before_it_is_tried_again():
    way = failing(passing(path(4), "give", "to-three"), "give", "to-five")
    days = (DAY, DAY + REST_DAYS - 1, DAY + REST_DAYS, DAY - 1000)  # the last by a wrong clock
    levels = [changed(way, today=day).place.to_play(BY_ID["give"]).level.id for day in days]
    assert levels == ["to-three", "to-three", "to-five", "to-five"]


def test_a_lesson_opens_by_success_and_never_by_playing_often():
    way = failing(path(), "touch-and-count", "touch-each")
    for _ in range(9):
        way = after(way, "touch-and-count", 0.3)
    assert opened(way) == ["touch-and-count", "count-along"]
    way = passing(way, "touch-and-count", "together")
    assert (opened(way)[2:], way.place.to_play(BY_ID["how-many"]).level.id) == (["how-many"], "one-or-two")
    way = passing(path(), "how-many", "alone-to-three")
    assert ("more" in opened(way), "one-more" in opened(way)) == (True, False)
    assert "one-more" in opened(passing(way, "how-many", "alone-to-five"))


def test_a_child_is_stuck_at_the_easiest_level_that_she_keeps_missing_and_not_at_one_for_her_own_age():
    def stuck(age, played=("give", "glance", "how-many")):
        way = failing(failing(path(age), "give", "to-five"), "glance", "to-three")
        for lesson in played:
            way = after(way, lesson, 0.5)
        way = failing(way, "how-many", "alone-to-ten")
        return way.place.stuck and (way.place.stuck.lesson.id, way.place.stuck.level.id)

    assert (stuck(4), stuck(5)) == (None, ("give", "to-five"))
    assert stuck(5, played=("give", "glance")) is None


def settled_in(age, subject="counting"):
    way = path(age, subject)
    for lesson in way.lessons[:3]:
        way = after(way, lesson.id, 1)
    return way


def test_one_slip_at_each_of_several_levels_is_not_being_stuck():
    way = settled_in(5)
    for lesson, level in (("give", "to-five"), ("glance", "to-three"), ("numerals", "to-five")):
        way = answering(way, lesson, level, False)
    assert way.place.stuck is None


def test_a_three_year_old_who_knows_one_and_two_is_not_stuck_but_one_who_cannot_count_along_is():
    assert failing(settled_in(3), "how-many", "alone-to-three").place.stuck is None
    assert failing(settled_in(3), "count-along", "to-five").place.stuck


def test_a_slip_below_the_usual_start_counts_only_with_trouble_in_another_lesson():
    way = answering(settled_in(3), "give", "one-or-two", False)
    assert failing(way, "give", "to-three").place.stuck is None
    assert failing(way, "how-many", "last-number").place.stuck.level.id == "one-or-two"


def test_a_child_who_has_the_words_in_another_language_is_not_stuck():
    way = failing(settled_in(5, "colors"), "find-colors", "among-two")
    words = {color_skill(each).stored_for("es"): SkillRecord(4) for each in BOARD_COLORS}
    mastery = replace(way.place.mastery, records={**way.place.mastery.records, **words})
    assert way.place.stuck and not changed(way, mastery=mastery).place.stuck


def test_missing_a_color_for_older_children_says_nothing_against_meeting_colors():
    school = School(age=5)
    known = dict.fromkeys(map(color_skill, BOARD_COLORS), SkillRecord(5, school.clock.day))
    school.learner.records.save(MASTERY, Mastery(known))
    school.sit("meet-colors", missing(lambda question: question.right not in BOARD_COLORS))
    assert not {*BOARD_COLORS} >= {each.right for each in school.questions}
    assert school.learner.place("colors").too_hard == ()


def test_the_lesson_in_which_a_child_is_stuck_comes_back_and_nothing_far_above_it_comes():
    way = passing(settled_in(5), "touch-and-count", "alone-to-five")
    way, met = failing(passing(way, "how-many", "alone-to-three"), "give", "to-three"), []
    for _ in range(8):
        met.append(way.next)
        way = after(way, way.next.id, 1)
    assert all(BY_ID["give"] in met[at : at + 4] for at in range(5))
    assert max(lesson.levels[0].age for lesson in met) <= 4


def test_for_a_child_who_is_stuck_one_miss_is_enough_to_step_back():
    def level_after_a_miss(way):
        climb = Climb(BY_ID["how-many"], way.place)
        climb.after_round([False], way.place)
        return climb.rung.level.id

    way = passing(settled_in(3), "touch-and-count", "touch-each")
    way = passing(way, "how-many", "one-or-two")
    assert level_after_a_miss(way) == "last-number"
    assert level_after_a_miss(failing(way, "count-along", "to-five")) == "one-or-two"


def test_a_level_rests_longer_the_more_it_is_missed():
    rung = Rung(BY_ID["give"], BY_ID["give"].usual_start)
    way = answering(path(), "give", "to-three", *[False] * 20)
    days = (DAY + LONGEST_REST - 1, DAY + LONGEST_REST)
    assert [changed(way, today=day).place.is_resting(rung) for day in days] == [True, False]


def test_ready_for_more_takes_next_years_amounts_and_no_trouble():
    def is_ready(way):
        tasks = {task_skill(lesson.id): SkillRecord(4) for lesson in COURSE}
        mastery = replace(way.place.mastery, records={**way.place.mastery.records, **tasks})
        return changed(way, mastery=mastery).place.is_ready_for_more

    way = passing(passing(path(4), "one-more", "to-five"), "glance", "to-five")
    assert not is_ready(way)
    assert is_ready(way := passing(way, "how-many", "alone-to-ten"))
    assert not is_ready(failing(way, "give", "to-ten"))
    assert not is_ready(changed(passing(way, "adding", "five-by-heart"), years=6))


def colors_asked_after_matching(pupil):
    school = School()
    for _ in range(4):
        school.sit("match-colors", pupil)
    return school.mastery, [each for each in school.questions if each.task == task_skill("find-colors")]


def test_colors_that_were_only_shown_are_asked_in_a_later_lesson_until_two_are_missed():
    mastery, _ = colors_asked_after_matching(knowing)
    assert sum(mastery.knows(color_skill(each)) for each in BOARD_COLORS) >= 2
    _, asked = colors_asked_after_matching(missing(lambda question: question.skill))
    assert len({each.right for each in asked}) == 2


def test_a_sitting_steps_back_on_trouble_and_does_not_go_up_there_again():
    school = School(age=4)
    school.sit("match-colors", missing(lambda question: len(question.choices) > 3))
    assert [level.id for _, level in school.levels] == ["among-six", "another-toy", "among-three"]
    assert len(school.questions[-1].choices) == 3


def test_a_child_who_never_answers_is_given_the_easiest_level_and_is_not_called_stuck():
    school = School()
    school.sit("match-colors", silent)
    assert (school.levels[-1].level.id, school.learner.place("colors").stuck) == ("far-apart", None)


def riddles_for(pupil, age=5, **settings):
    school = School(age=age, stored=False, **settings)
    sat = [school.sit("gone-color", pupil) and len(school.questions) for _ in range(2)]
    asked = [at for at, each in enumerate(school.questions) if each.task == task_skill("find-colors")]
    return sum(at < sat[0] for at in asked), sum(at >= sat[0] for at in asked)


def test_riddles_end_after_two_misses_and_are_not_asked_where_they_could_show_nothing():
    assert riddles_for(knowing)[0] >= 6
    assert riddles_for(missing(lambda question: question.skill)) == (2, 0)
    assert riddles_for(knowing, age=3)[0] == 0
    assert riddles_for(knowing, picture_prompts=True) == (0, 0)
    assert riddles_for(knowing, one_switch=True, scan_aloud=True) == (0, 0)


def test_a_released_record_keeps_the_lessons_that_were_open():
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


def test_a_released_child_goes_on_from_what_they_know():
    mastery = Mastery({task_skill("touch-and-count"): SkillRecord(4, DAY)}, plays={"touch-and-count": 1})
    way = changed(path(), mastery=mastery.played("count-along"))
    assert way.next.id == answering(way, "count-along", "to-five", True).next.id == "how-many"


def test_a_suggestion_comes_next_until_it_is_played_and_an_opened_lesson_only_waits():
    way = path(suggested="adding", opened=("more",))
    assert (way.next.id, opened(way)[2:]) == ("adding", ["more", "adding"])
    assert after(way, "count-along", 1).next.id == "adding"
    assert after(way, "adding", 1).next.id == "touch-and-count"


def test_a_lesson_allowed_alone_does_not_wait_for_one_that_is_hidden():
    assert after(path(allowed=("numerals",), suggested="more"), "numerals", 0).next.id == "numerals"


@pytest.mark.parametrize("skill", ALL_SKILLS, ids=str)
def test_a_review_is_one_question_about_the_skill_that_is_due(skill):
    others = dict.fromkeys(
        (each for each in ALL_SKILLS if skill not in ladder.below(each)), SkillRecord(5, DAY + 1)
    )
    mastery = Mastery(others | dict.fromkeys((*ladder.below(skill), skill), SkillRecord(5, DAY)))
    assert list(due_reviews(COURSE, mastery, DAY + 2)) == []
    ((due, lesson),) = due_reviews(COURSE, mastery, DAY + 3)
    script = quiz(due, lesson, Round(mastery, DAY + 3, 1, task_skill("more")))
    step, asked, proven = advance(script, None), 0, set()
    while step is not None:
        if isinstance(step, Question):
            asked, proven = asked + 1, proven | set(step.skills)
        elif isinstance(step, Observation):
            proven |= {*step.shows}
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
