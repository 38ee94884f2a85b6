"""However and whenever a demonstration is cut short, the lesson goes on from the desk that it leaves."""

import pytest

from kidsplay.core.choices import HELP, SKIP
from kidsplay.flow.lessons.menu import learn
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.desk import Desk
from tests.teaching.pupils import School


def watch(lesson, cues=0, button=None):
    """Press the button once so many cues have begun. Returns how many there were, and the desk at the end."""
    school = School(stored=False)
    school.start(learn(school.session, lesson.id, school.session.players.of(school.child)))
    if button:
        school.clock.run_until(lambda: len(school.stage.cues) >= cues, 60)
        school.tap(button.command)
    assert school.clock.run_until(lambda: "Now you try!" in school.said, 90)
    return len(school.stage.cues), school.desks[-1]


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.id)
def test_the_desk_is_as_a_whole_demonstration_leaves_it(lesson):
    cues, desk = watch(lesson)
    assert desk != Desk()
    # At every cue where instructions speak of the desk, and otherwise in the middle.
    for at in range(cues - 1) if lesson.instructions else [cues // 2]:
        assert watch(lesson, at, SKIP)[1] == desk
    assert watch(lesson, 1, HELP)[1] == desk
