"""The overview of all children, and each one's progress."""

import platformdirs
import pytest

from kidsplay.core.family import GROWN_UP, MOST_CHILDREN
from kidsplay.flow.learner import Learner
from kidsplay.flow.parents.progress import show_progress
from kidsplay.formats import wording
from kidsplay.games import GAMES
from kidsplay.teaching.catalog import SUBJECTS, on_offer
from kidsplay.teaching.history import HISTORY, MAKING, History
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.path import TRAIL, Trail
from kidsplay.teaching.skills import Skill
from tests.fakes import Room
from tests.flow.parents.conftest import in_corner, page
from tests.teaching.pupils import School, knowing
from tools.harness.pasts import give_a_past


def scene(room):
    room.prompt()
    return room.stage.scene


def listed(room):
    return [row.label for row in scene(room).rows]


def opened(room, history=None, evidence=None):
    child = room.store.add_child("Mia", 3)
    records = {Skill.parse(skill): SkillRecord(amount) for skill, amount in (evidence or {}).items()}
    room.store.save(MASTERY, Mastery(records), child.id)
    room.store.save(HISTORY, history or History(), child.id)
    room.tap("overview", f"child:{child.id}")
    return scene(room).summary


def test_what_a_lesson_taught_is_news():
    school = School()
    school.sit("match-colors", knowing)
    school.start(show_progress(school.session, school.child))
    shown = wording.highlights(scene(school).summary)
    assert shown.title == "Newly learned"
    assert [(mark.text, day) for mark, day in shown.marks] == [
        ("Finds two things of the same color", "Apr 24")
    ]
    school.tap("back")
    assert school.task.finished


def test_news_is_recent_still_known_and_latest_first(room):
    ago = {
        "color:red": 9,
        "amount:2": 1,
        "color:blue": 0,
        "color:green": 70,
        "color:pink": -3,
        "shape:oval": 0,
    }
    history = History(learned={skill: room.clock.day - days for skill, days in ago.items()})
    summary = opened(room, history, dict.fromkeys(ago, 4) | {"color:blue": 1})
    assert [news.mark.text for news in summary.news] == ["Can count out 2", "Knows the color red"]
    assert "more_news" not in room.commands


def test_a_child_of_the_first_release_is_not_said_to_have_played_or_learned_nothing(room):
    summary = opened(room, evidence={"color:red": 4, "amount:1": 4, "amount:2": 4, "amount:3": 1})
    shown = wording.highlights(summary)
    assert (shown.title, [mark.label for mark, _ in shown.marks]) == ("Already learned", ["red", "2", "1"])
    assert "not timed" in wording.why_no_time(summary)


def test_a_new_child_has_lessons_ahead_and_no_weeks_to_tap(room):
    summary = opened(room)
    assert [lesson.id for lesson in summary.next] == ["meet-colors", "touch-and-count"]
    assert "Nothing played yet" in wording.why_no_time(summary)
    assert "week:7" not in room.commands


def test_after_a_long_break_the_last_day_is_given(room):
    summary = opened(room, History(((room.clock.day - 120, "colors", 60, 0),)))
    assert "Dec 26, 2023" in wording.why_no_time(summary)


def test_the_latest_week_with_play_is_open_and_any_other_can_be(room):
    day = room.clock.day - 7
    summary = opened(
        room,
        History(
            ((day, "chess", 60, 0), (day, "colors", 100, 1), (day, "colors", 200, 2), (day, "go", 120, 0))
        ),
    )
    assert scene(room).week == 6
    times = [(each.title, each.minutes[6]) for each in wording.time_spent(summary)]
    assert times == [("Color lessons", 5), ("Other play", 3)]
    room.tap("week:2", "tab:skills", "tab:lately")
    assert scene(room).week == 2


def test_every_activity_has_a_name_for_adults():
    assert set(wording.ACTIVITIES) == {*GAMES, *SUBJECTS, MAKING}


def test_more_news_goes_round(room):
    opened(room, evidence={f"amount:{number}": 4 for number in range(1, 6)})
    room.tap("more_news")
    assert scene(room).news_page == 1
    room.tap("more_news")
    assert scene(room).news_page == 0


@pytest.mark.parametrize("age", [2, 5, 9])
def test_what_comes_next_is_what_shines_on_the_map(room, age):
    child = room.store.add_child("Mia", age)
    room.store.save(TRAIL, Trail(suggested="adding"), child.id)
    room.tap("overview")
    colors = (
        Learner(room.session.players.with_id(child.id), room.session.clock)
        .path(on_offer("colors", None))
        .next
    )
    assert [lesson.id for lesson in scene(room).rows[0].next] == [colors.id, "adding"]


def test_the_overview_is_in_order_tells_namesakes_apart_and_has_no_grown_ups(room):
    room.store.add_child("Mom", GROWN_UP)
    room.tap("overview")
    assert "No children" in page(room)
    for name in ("Sam", "Fay", "Émile", "Sam"):
        room.store.add_child(name, 4)
    room.tap("back", "overview")
    assert listed(room) == ["Émile", "Fay", "Sam (dog)", "Sam (tiger)"]
    assert "next" not in room.commands


def test_the_largest_school_is_a_few_taps_deep_and_keeps_its_page(room):
    for number in range(MOST_CHILDREN):
        room.store.add_child(f"Kid{number:03}", 4)
    room.tap("overview", "previous")
    assert listed(room)[-1] == "Kid299"
    room.tap("find")
    bookmark = next(each for each in scene(room).rows[0].buttons if each.text == "Kid144 to Kid161")
    room.tap(bookmark.command, "next", "child:151")
    assert scene(room).summary.label == "Kid150"
    room.tap("back", "find", "back")
    assert listed(room)[0] == "Kid150"


def test_the_class_or_one_child_is_saved(room):
    for name in ("Sam", "Sam", "Ann"):
        give_a_past(room.store, room.store.add_child(name, 4), room.clock.day)
    room.store.add_child("Grandpa Joe", GROWN_UP)
    room.tap("overview", "save:csv", "done", "save:html", "done", "child:2", "save:html")
    assert "was saved" in page(room)
    saved = {file.name: file.read_text("utf-8") for file in platformdirs.user_documents_path().iterdir()}
    names = "Sam (cat)", "Sam (dog)", "Grandpa Joe"
    assert {file: [name for name in names if name in text] for file, text in saved.items()} == {
        "kidsplay-progress-2024-04-24.csv": ["Sam (cat)", "Sam (dog)"],
        "kidsplay-progress-2024-04-24.html": ["Sam (cat)", "Sam (dog)"],
        "kidsplay-progress-Sam-dog-2024-04-24.html": ["Sam (dog)"],
    }


def test_a_kiosk_shows_nobody_s_progress():
    assert "overview" not in in_corner(Room(kiosk=True)).commands
