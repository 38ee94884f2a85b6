"""The map of the lessons, and what a parent can do to it."""

from kidsplay.flow.lessons.menu import lessons
from kidsplay.flow.parents.lessons import lessons_page
from kidsplay.teaching.catalog import on_offer
from tests.fakes import Room
from tests.teaching.pupils import NOT_ANSWERS, School, knowing


def at_the_map(school, subject="colors"):
    school.start(lessons(school.session, school.session.players.of(school.child))).tap(subject)
    assert school.screen == "map"
    return school


def stops(room):
    return [command for command in room.commands if command not in {*NOT_ANSWERS, "back", "later"}]


def test_a_finished_lesson_wears_its_sticker_and_the_next_comes_first():
    school = School()
    school.sit("colors", knowing)
    scene = at_the_map(school).stage.scene
    assert [(stop.lesson, stop.sticker) for stop in scene.stops if stop.finished] == [
        ("meet-colors", *school.learner.album.earned)
    ]
    assert (scene.next, stops(school)) == ("find-colors", ["find-colors", "meet-colors", "match-colors"])


def test_a_five_year_old_asks_for_paint_mixing_aloud_and_can_have_it_again():
    school = at_the_map(School(age=5))
    for _ in range(2):
        school.say("paint_bowl")
        assert school.screen == "mix-colors"
        assert school.clock.run_until(lambda: school.stage.scene.screen == "map", 400)
    assert school.mastery.plays == {"mix-colors": 2}
    school.say("go_back")
    assert school.screen == "lessons"


def test_a_closed_stop_is_answered_kindly_and_cannot_be_said():
    school = at_the_map(School())
    school.tap("later")
    school.listen()
    assert school.screen == "map"
    assert school.said[-1].endswith("Try the shining picture.")
    school.wait(1)
    assert {"rainbow", "cars"} <= school.ear.words
    assert "paint_bowl" not in school.ear.words


def test_help_names_every_open_picture():
    school = at_the_map(School())
    school.tap("help")
    school.wait(12)
    assert {"The rainbow, for meeting colors!", "The cars, for matching colors!"} <= set(school.said)


def test_every_lesson_is_open_to_a_guest():
    room = Room()
    room.start(lessons(room.session, room.session.players.of(None))).tap("counting")
    assert stops(room) == [lesson.id for lesson in on_offer("counting", None)]


def test_a_parent_opens_one_lesson_and_suggests_another_and_can_take_both_back():
    school = School()

    def as_a_parent(*commands):
        school.start(lessons_page(school.session, school.child)).tap("counting", *commands, "back")
        assert school.task.finished
        offered = stops(at_the_map(school, "counting"))
        school.close()
        return offered

    usual = ["touch-and-count", "count-along"]
    assert as_a_parent("more", "open", "adding", "suggest") == ["adding", *usual, "more"]
    assert as_a_parent("more", "close", "adding", "withdraw") == usual
