import pytest

from kidsplay.flow.host import WentHome
from kidsplay.flow.learner import Learner
from kidsplay.flow.lessons.menu import learn, lessons
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill
from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room
from tests.storage.conftest import put_raw, raw
from tests.teaching.pupils import NOT_ANSWERS, School, knowing, started


def tiles(room):
    return [command for command in room.commands if command not in NOT_ANSWERS]


def at_the_menu(child=None, **settings):
    room = Room(**settings)
    return room.start(lessons(room.session, room.session.players.of(child)))


def wait_for_screen(room, screen):
    assert room.clock.run_until(lambda: room.stage.scene.screen == screen and room.host.prompting, 400)


def test_the_menu_names_each_picture():
    room = at_the_menu()
    room.listen()
    assert tiles(room) == ["colors", "counting", "free-play", "coloring", "stickers"]
    assert room.said[1:3] == ["Colors!", "Counting!"]
    assert room.said[3:] == ["Free play!", "The coloring book!", "Your stickers!"]


def test_the_menu_offers_only_what_the_settings_allow():
    room = at_the_menu(lessons=("glance",), games=("candy-land",))
    assert tiles(room) == ["counting", "stickers"]
    room.tap("counting")
    assert tiles(room) == ["glance", "back"]


def test_a_guest_keeps_a_sticker_between_visits_but_nothing_is_stored():
    room = at_the_menu()
    room.store.save = pytest.fail
    room.tap("colors", "meet-colors")
    wait_for_screen(room, "map")
    room.close()
    room.start(lessons(room.session, room.session.players.of(None))).tap("stickers")
    sticker = tiles(room)[2]
    assert tiles(room) == ["next", "make", sticker]
    room.tap(sticker)
    room.listen()
    assert room.said[-1].startswith("It's a")
    room.tap("next")
    assert room.screen == "lessons"


def test_a_lesson_is_finished_before_the_play_time_ends():
    room = at_the_menu(play_minutes=1)
    room.tap("counting", "count-along")
    put_raw(room.store, "playtime", {"format": 1, "day": room.clock.day, "seconds": 60})
    assert room.clock.run_until(lambda: room.task.finished, 400)
    assert room.task.result is None
    assert len(Learner(room.session.players.with_id(None), room.session.clock).album.earned) == 1


def test_going_home_keeps_the_answers_so_far_but_earns_no_sticker():
    school = started("match-colors")
    school.tap(school.desk.shown[0].color)
    with pytest.raises(WentHome):
        school.tap("home")
    assert school.mastery.evidence(Skill.parse("task:match-colors")) > 0
    assert school.learner.album.earned == ()


def test_the_sticker_is_saved_before_it_is_shown():
    school = started("more")
    assert school.clock.run_until(lambda: school.said[-1].startswith("All done!"), 400)
    assert len(school.learner.album.earned) == 1


def test_a_pause_brings_back_the_same_question_and_takes_nothing_from_the_lesson():
    school = started("find-colors")
    desk, commands = school.desk, school.commands
    school.tap("stop")
    assert school.screen == "pause"
    school.wait(1000)
    school.tap("go")
    assert (school.commands, school.stage.scene.desk) == (commands, desk)
    school.wait(90)
    assert school.learner.album.earned == ()


@pytest.mark.parametrize("lesson", [lesson.id for lesson in COURSE])
def test_pausing_at_any_moment_still_ends_in_a_sticker(lesson):
    school = School()
    school.start(learn(school.session, lesson, school.session.players.of(school.child)))
    for seconds in range(1, 60):
        school.wait(seconds)
        school.host.press("stop", "touch")
        if school.stage.scene.screen == "pause":
            school.tap("go")
    assert school.task.finished
    assert len(school.learner.album.earned) == 1


def test_free_play_explains_any_color_or_number_and_scores_nothing():
    school = started("free-play")
    school.say("brown")
    school.listen()
    assert school.said[-3:-1] == ["Brown!", "Chocolate is brown."]
    school.tap("counting", "ten", "two")
    school.listen()
    assert school.said[-4:-1] == ["This is the number two.", "One!", "Two!"]
    assert len(school.desk.shown) == 2
    school.tap("next")
    assert school.task.finished
    assert school.mastery.records == {}


def test_free_play_left_alone_ends_by_itself():
    school = started("free-play")
    assert school.clock.run_until(lambda: school.task.finished, 120)


def test_unreadable_mastery_is_kept_and_the_adult_is_told():
    school, later = School(), {"format": 99, "skills": "from the future"}
    put_raw(school.store, "mastery", later, school.child.id)
    school.sit("more", knowing)
    assert any(isinstance(step, Question) for step in school.steps)
    assert raw(school.store, "mastery-unread", school.child.id) == later
    assert len(school.stage.notices) == 1


@pytest.mark.parametrize(("one_switch", "counted"), [(False, False), (True, True)])
def test_waiting_for_the_ring_of_one_switch_is_not_silence(one_switch, counted):
    school = started("match-colors", one_switch=one_switch)
    school.listen()
    school.wait(10)
    school.tap(school.desk.shown[0].color)
    assert (school.mastery.evidence(Skill.parse("task:match-colors")) > 0) == counted


@pytest.mark.parametrize(("pastime", "touch"), [("stickers", "sticker-sun"), ("free-play", "red")])
def test_a_pastime_does_not_outlast_the_play_time(pastime, touch):
    room = Room(play_minutes=1)
    room.session.players.of(None).records.save(ALBUM, Album({"sun": 1}))
    room.start(lessons(room.session, room.session.players.of(None))).tap(pastime, touch)
    put_raw(room.store, "playtime", {"format": 1, "day": room.clock.day, "seconds": 60})
    room.tap(touch)
    assert room.task.finished
