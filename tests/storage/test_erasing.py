import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from kidsplay.core.acquaintances import ACQUAINTANCES, Acquaintances
from kidsplay.core.artwork import Artwork, Stroke, Stuck
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.favorites import FAVORITES, Favorites
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.settings import Settings
from kidsplay.core.visits import VISITS, Visits
from kidsplay.flow.allowance import TIME_PLAYED, TimePlayed
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.flow.artworks.shelf import PICTURES, SCENES, Kept
from kidsplay.flow.backups.documents import RECORDS
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.welcome import WELCOMED, Welcomed
from kidsplay.storage import FAMILY_FILE, files
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.mastery import MASTERY, Mastery
from kidsplay.teaching.path import TRAIL, Trail
from kidsplay.teaching.stickers import ALBUM, Album
from tests.storage.conftest import a_game, bytes_in

TRACES = ("Quéntin", "Qwentyn", "kwen tin", "her-voice", "her-own-game", "turquoise", "flamingo")
TRACES += (
    "her-piece",
    "her-history",
    "her-map",
    "her-visit",
    "her-lesson",
    "her-word",
    "her-piece",
    "17.125",
    "738123",
)


def traces_in(folder):
    return [trace for trace in TRACES if trace.encode() in bytes_in(folder)]


@pytest.fixture
def store(opened, tmp_path):
    """Child 1 has left every kind of trace, also in split pages and in a file that was set aside."""
    store = opened()
    child = store.add_child("Qwentyn", 4)
    for number in range(120):
        store.add_child(f"Classmate number {number}", 5)
    store.save_child(replace(child, name="Quéntin", say_as="kwen tin"))
    store.save(ALBUM, Album({"her-voice" * 3000: 1}), 1)
    store.save(PICTURES.work("a"), Kept(Artwork(strokes=(Stroke("turquoise", ((1, 2),) * 99),) * 99)), 1)
    store.save(SCENES.work("a"), Kept(Artwork(land="clouds", stickers=(Stuck("flamingo", (90, 90)),))), 1)
    store.save(ROOM, Room().after_game("her-piece"), 1)
    store.save(HISTORY, History(((739_000, "her-history", 15, 0),)), 1)
    store.save(TRAIL, Trail(opened=("her-map",)), 1)
    store.save(ACQUAINTANCES, Acquaintances({"her-visit": 1}), 1)
    store.save(MASTERY, Mastery(plays={"her-lesson": 1}), 1)
    store.save(VOICE, LearnedVoice({"her-word": [b"1"]}), 1)
    store.save(FAVORITES, Favorites({"candy-land": "her-piece"}), 1)
    store.save(NEEDS, Needs(scan_seconds=17.125), 1)
    store.save(TIME_PLAYED, TimePlayed(738_123, 60), 1)
    store.save(WELCOMED, Welcomed(True))
    assert {each.name for each in RECORDS.values()} <= set(store.names_of_documents(1))
    backup_of(store)
    store.save_game(a_game("own", (1,), mark="her-own-game"))
    store.save_game(a_game("shared", (1, 11)))
    store.save_settings(Settings(pin_hash="secret-hash"))
    (tmp_path / f"{FAMILY_FILE}.damaged-1").write_text("Qwentyn")
    assert traces_in(tmp_path) == list(TRACES)
    return store


def test_removing_a_child_leaves_no_trace_while_a_second_copy_is_open(store, opened, tmp_path, told):
    second = opened()
    store.remove_child(1)
    assert traces_in(tmp_path) == []
    assert len(second.children()) == 120
    assert [seat.child for seat in second.last_game().seats] == [None, 11]
    assert second.games_of("candy-land", "11,guest") == (second.last_game(),)
    assert told == []


def test_erasing_everything_leaves_no_trace(store, tmp_path):
    store.erase_everything()
    assert traces_in(tmp_path) == []
    assert b"Classmate" not in bytes_in(tmp_path)
    assert not any(trace in bytes_in(tmp_path) for trace in (b"secret-hash", b'"shown"', b'"ids"'))
    assert (store.children(), store.last_game(), store.settings()) == ((), None, Settings())


def test_erasing_a_kiosk_s_counts_leaves_no_trace(opened, tmp_path):
    kiosk = opened(visitors=True)
    kiosk.save(VISITS, Visits().counting("counted-game", 739_000))
    assert b"counted-game" in bytes_in(tmp_path)
    kiosk.erase(VISITS)
    assert b"counted-game" not in bytes_in(tmp_path)


def test_late_saves_do_not_bring_a_removed_child_back(store, tmp_path):
    child = store.child(1)
    store.remove_child(1)
    store.save_child(child)
    store.save(ALBUM, Album({"her-voice": 1}), 1)
    store.save_game(a_game("shared", (1, 11)))
    assert traces_in(tmp_path) == []
    assert store.last_game().group == "11,guest"


def test_erasing_that_was_cut_short_is_finished_at_the_next_start(store, opened, tmp_path, monkeypatch):
    def power_cut(file):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "delete_set_aside", power_cut)
        store.remove_child(1)
    assert traces_in(tmp_path)
    opened()
    assert traces_in(tmp_path) == []


def test_the_adult_is_told_when_erasing_cannot_reach_the_disk(opened, tmp_path, told, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    store = opened()
    store.add_child("Quéntin", 4)
    with closing(sqlite3.connect(tmp_path / FAMILY_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.remove_child(1)
    assert "not yet erased" in told[-1]
    store.close()
    assert traces_in(tmp_path) == []
