"""Help and "again" move things on the desk. Whatever the child does meanwhile, the lesson goes on."""

import pytest

from kidsplay.teaching.desk import gap
from kidsplay.teaching.questions import Question
from tests.teaching.pupils import School, knowing


def at_a_question(lesson):
    school = School()
    school.sit(lesson, knowing, until=lambda step: isinstance(step, Question))
    school.listen()
    return school, school.steps[-1]


def test_the_toy_that_help_brought_back_is_gone_when_the_question_comes_again():
    school, _ = at_a_question("gone-color")
    school.tap("help", "help")
    school.listen()
    assert gap() not in school.desk.shown
    school.tap("stop", "go")
    school.listen()
    assert gap() in school.desk.shown


@pytest.mark.parametrize("lesson", ["one-more", "adding", "taking-away"])
@pytest.mark.parametrize("deed", ["again", "help", "a miss", "turning the screen"])
def test_a_story_can_be_cut_short_while_its_things_are_off_the_desk(lesson, deed):
    school, question = at_a_question(lesson)
    school.tap("again")
    assert school.clock.run_until(lambda: not school.desk.shown, 5)
    if deed == "turning the screen":
        school.host.buttons_moved()
    else:
        school.tap(question.others[0] if deed == "a miss" else deed)
    school.listen()
    assert tuple(item.id for item in school.desk.shown) == question.things
    assert set(question.things) <= set(school.commands)


def test_the_last_help_lays_the_things_out_if_a_quick_finger_has_skipped_the_one_before():
    school, question = at_a_question("adding")
    school.tap("again")
    assert school.clock.run_until(lambda: not school.desk.shown, 5)
    school.tap(question.others[0])
    school.wait(0)
    school.tap(question.others[0], "help")
    school.listen()
    assert [item.tag for item in school.desk.shown] == list(range(1, len(question.things) + 1))
