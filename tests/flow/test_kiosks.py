"""A classroom's kiosk keeps its children, and a public one counts its visits."""

from contextlib import closing
from datetime import date

import platformdirs
import pytest

from kidsplay.cli.main import main
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.settings import Settings
from kidsplay.core.visits import KEPT_DAYS, LESSON, VISITS, Visits
from kidsplay.flow.activities import new_game, new_lesson
from kidsplay.flow.allowance import TIME_PLAYED, TimePlayed
from kidsplay.storage import is_public, open_store
from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room
from tests.flow.backups.tablets import everything, tablet
from tests.flow.parents.conftest import in_corner, page
from tests.playing import play_to_the_party, play_turns


def test_the_settings_file_wins_over_the_corner_in_what_kind_a_kiosk_is(tmp_path):
    assert is_public(tmp_path, {}) and not is_public(tmp_path, {"kiosk_shows_children": True})
    with closing(open_store(tmp_path, pytest.fail)) as store:
        store.save_settings(Settings(kiosk_shows_children=True))
    assert not is_public(tmp_path, {}) and is_public(tmp_path, {"kiosk_shows_children": False})


def test_a_classroom_s_reset_erases_nothing_of_the_children_s():
    store = tablet("Mia 4", "Leo 4")
    room = Room(store, kiosk=True, kiosk_shows_children=True)
    store.save(ALBUM, Album({"sun": 1}), 1)
    store.save(NEEDS, Needs(play_minutes=10), 1)
    store.save(TIME_PLAYED, TimePlayed(room.clock.day, 600, 600), 1)
    play_turns(room.open(new_game("candy-land", 2)), 2)
    before = everything(store), store.last_game()
    room.session.players.of(None).records.save(ALBUM, Album({"bee": 1}))
    room.wait(200)
    assert (room.screen, room.session.players.of(None).records.names()) == ("attract", [])
    room.tap("play", "candy-land")
    assert room.screen == "who"
    assert (everything(store), store.last_game(), store.load(VISITS)) == (*before, Visits())


def test_a_classroom_s_corner_has_the_children_and_the_files():
    room = in_corner(Room(kiosk=True, kiosk_shows_children=True))
    assert {"children", "files", "pin", "leave_kiosk"} <= set(room.commands) and "quit" not in room.commands


def test_a_public_kiosk_counts_by_day_and_the_report_gives_it(tmp_path, capsys):
    def report(*arguments):
        assert main(["report", "--data-dir", str(tmp_path), *arguments]) == 0
        return capsys.readouterr().out.splitlines()

    with closing(open_store(tmp_path, pytest.fail, visitors=True)) as store:
        first = Room(store, kiosk=True).open(new_game("care-bears", 1))
        play_turns(first, 3)
        first.close()
        room = Room(store, kiosk=True).open()  # after a crash it is the same visit, and the same game
        play_to_the_party(room)
        room.wait(300)
        room.clock.day += 1
        room.tap("play", "candy-land", "go")
        play_turns(room, 3)
        room.session.visit_counter.count(LESSON)
        room.wait(300)
        room.tap("play")
        room.close()
        corner = in_corner(Room(store, kiosk=True))
        corner.tap("privacy", "save_counts")
        assert "Visits so far: 3" in page(corner)
        table = [
            "day,visits,games,games finished,lessons finished,candy-land,care-bears,number-track",
            f"{date.fromordinal(first.clock.day)},1,1,1,0,0,1,0",
            f"{date.fromordinal(room.clock.day)},2,1,0,1,1,0,0",
        ]
        (saved,) = platformdirs.user_documents_path().iterdir()
        assert report() == saved.read_text("utf-8-sig").splitlines() == table
        assert "<td>2<td>1<td>0<td>1" in report("--html", "-")[-2]
        with closing(open_store(tmp_path, pytest.fail)) as family:
            family.add_child("Mia", 4)
        assert report()[1].startswith("Mia,") and report("--visits") == table
        corner.tap("erase_counts", "confirm")
        assert report("--visits") == table[:1]


def test_the_oldest_counts_make_room():
    visits = Visits({day: {"visit": 1} for day in range(10, 10 + KEPT_DAYS)}).counting("visit", 5)
    assert len(visits.days) == KEPT_DAYS and 5 in visits.days and 10 not in visits.days


def test_in_a_class_nobody_gets_a_classmates_game_or_uses_up_their_time():
    room = Room(tablet("Mia 4", "Leo 4"), kiosk=True, kiosk_shows_children=True, play_minutes=1).open()
    room.tap("candy-land", "child_1", "go", "go", "draw", "home")
    assert "resume" not in room.commands
    room.tap("lessons", "child_1", "go")
    for _ in range(8):
        room.tap("again")
        room.wait(14)
    mia, leo = room.store.children()
    players = map(room.session.players.of, (mia, leo))
    assert [room.session.playtime.must_rest(each) for each in players] == [True, False]


def test_a_finished_lesson_is_counted():
    room = Room(kiosk=True, idle_seconds=3600).open(new_lesson("meet-colors"))
    assert room.clock.run_until(lambda: room.host.screen == "stickers", 600)
    assert room.store.load(VISITS).days[room.clock.day][LESSON] == 1
