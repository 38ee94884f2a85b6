import multiprocessing
import random
import shutil
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from kidsplay.core.settings import Settings
from kidsplay.storage import FAMILY_FILE, database, files, open_store, schema
from kidsplay.teaching.stickers import ALBUM, Album
from tests.storage.conftest import a_game, full_disk, run_sql


@pytest.fixture
def file(opened, tmp_path):
    """A closed file with a child, a document and a game."""
    store = opened()
    store.add_child("Ann", 4)
    store.save_settings(Settings(pace="brisk"))
    store.save(ALBUM, Album({"sun": 1}), 1)
    store.save_game(a_game(turns=1))
    store.close()
    return tmp_path / FAMILY_FILE


def use_everything(store):
    store.settings()
    store.load(ALBUM, 1)
    store.games_of("candy-land", "guest,guest")
    store.last_game()
    child = store.add_child("Ben", 5)
    store.save_game(a_game("new", turns=7))
    assert child in store.children()
    assert store.last_game().turns == 7


def test_every_commit_is_fully_synchronous(file):
    with closing(files.open_for_writing(file)) as db:
        assert db.execute("PRAGMA synchronous").fetchone()[0] == 2


def test_rubbish_is_set_aside_and_never_overwritten(opened, tmp_path, told):
    for number in (1, 2):
        (tmp_path / FAMILY_FILE).write_bytes(b"rubbish %d" % number * 99)
        store = opened()
        use_everything(store)
        store.close()
        assert f"damaged-{number}" in told[-1]
    assert (tmp_path / f"{FAMILY_FILE}.damaged-1").read_bytes() == b"rubbish 1" * 99
    assert opened().last_game().turns == 7
    assert len(told) == 2


def test_another_program_s_database_is_set_aside(opened, tmp_path, told):
    run_sql(tmp_path / FAMILY_FILE, "CREATE TABLE recipes (name)")
    use_everything(opened())
    assert "set aside" in told[0]


@pytest.mark.parametrize(
    "damage",
    ["UPDATE games SET body = '{'", "UPDATE games SET body = CAST(x'ff' AS TEXT)", "DROP TABLE games"],
)
def test_damage_to_the_games_keeps_the_rest(file, opened, told, damage):
    run_sql(file, damage)
    store = opened()
    assert store.last_game() is None
    assert (store.child(1).name, store.settings().pace) == ("Ann", "brisk")
    assert store.load(ALBUM, 1).earned == ("sun",)
    assert len(told) == 1


def test_a_file_cut_short_keeps_its_children(file, opened, told):
    file.write_bytes(file.read_bytes()[:-8192])
    assert opened().child(1).name == "Ann"
    assert "set aside" in told[0]


@pytest.mark.parametrize("seed", [*range(12), 39, 284, 555, 570])
def test_the_store_works_after_damage_anywhere(file, opened, seed):
    luck, data = random.Random(seed), bytearray(file.read_bytes())
    used = [place for place, byte in enumerate(data) if byte]
    for place in luck.sample(used, luck.choice([1, 3, 30])):
        data[place] = luck.randrange(256)
    file.write_bytes(data)
    use_everything(opened())


def test_a_newer_file_is_left_untouched(file, opened, told):
    run_sql(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    store = opened()
    use_everything(store)
    store.erase_everything()
    store.close()
    assert file.read_bytes() == before
    assert "newer kidsplay" in told[0]
    assert "not yet erased" in told[1]


def test_an_older_file_is_migrated(file, opened, told):
    schema.MIGRATIONS.append(("UPDATE children SET age = age + 1",))
    try:
        assert [opened().child(1).age, opened().child(1).age] == [5, 5]
    finally:
        schema.MIGRATIONS.pop()
    assert told == []


@pytest.mark.linux
def test_on_a_full_disk_the_game_goes_on_and_is_saved_once_there_is_room(file, opened, told, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    store = opened()
    with full_disk():
        use_everything(store)
        assert store.child(1).name == "Ann"
    assert len(told) == 1
    assert "not being saved" in told[0]
    assert opened().last_game().turns == 1
    store.save_game(a_game("new", turns=8))
    assert "works again" in told[1]
    assert opened().last_game().turns == 8
    assert [child.name for child in opened().children()] == ["Ann", "Ben"]


@pytest.mark.parametrize("after_a_crash", [False, True])
@pytest.mark.linux
def test_starting_on_a_full_disk_shows_what_was_saved(file, opened, tmp_path, told, after_a_crash):
    store = opened()
    store.save_game(a_game(turns=2))
    if not after_a_crash:
        store.close()
    folder = shutil.copytree(tmp_path, tmp_path / "copy #1?")
    with full_disk(), closing(open_store(folder, told.append)) as store:
        assert store.last_game().turns == 2
        use_everything(store)
    assert "not being saved" in told[0]


@pytest.mark.linux
def test_a_damaged_file_on_a_full_disk_stays_where_it_is(file, opened, told):
    run_sql(file, "DROP TABLE games")
    before = file.read_bytes()
    with full_disk():
        use_everything(opened())
    assert file.read_bytes() == before
    assert "not being saved" in told[0]


def test_a_read_only_file_is_read_and_the_adult_is_told(file, opened, told, monkeypatch):
    # Permissions do not bind root, so the file is opened the way SQLite opens one that it may not write.
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda name, **how: connect(name.replace("=rwc", "=ro"), **how))
    store = opened()
    assert store.last_game().turns == 1
    use_everything(store)
    assert store.child(1).name == "Ann"
    assert len(told) == 1
    assert "read-only" in told[0]


def test_a_folder_that_cannot_be_made(tmp_path, told):
    (tmp_path / "taken").write_text("a file")
    with closing(open_store(tmp_path / "taken" / "data", told.append)) as store:
        use_everything(store)
    assert "not being saved" in told[0]


def play_in_a_copy(folder, copy):
    told = []
    with closing(open_store(folder, told.append)) as store:
        for turn in range(15):
            store.add_child(f"Child of {copy}", 4)
            store.save_game(a_game(str(copy), turns=turn))
    return told


def test_copies_started_together_lose_nothing(tmp_path, opened):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(play_in_a_copy, [tmp_path] * 2, [0, 1])) == [[], []]
    store = opened()
    assert len({child.portrait for child in store.children()}) == 30
    assert [game.turns for game in store.games_of("candy-land", "guest,guest")] == [14, 14]
    assert run_sql(tmp_path / FAMILY_FILE, "PRAGMA integrity_check") == [("ok",)]


def test_a_wrong_query_is_our_bug_and_the_file_stays(file, opened, told):
    store = opened()
    for statement in ("SELECT nmae FROM children", "INSERT INTO settings VALUES ('pace', NULL)", "SELECT ?"):
        with pytest.raises(sqlite3.Error):
            store._run(statement)
    use_everything(store)
    assert (told, list(file.parent.glob("*damaged*"))) == ([], [])
    assert opened().last_game().turns == 7


def test_what_waited_for_a_locked_file_joins_what_another_copy_added(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    first, second = opened(), opened()
    with closing(sqlite3.connect(tmp_path / FAMILY_FILE)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        ann = first.add_child("Ann", 4)
        first.save_child(replace(ann, coached=True))
        first.save(ALBUM, Album({"sun": 1}), ann.id)
        first.save_settings(Settings(pace="brisk"))
    bo = second.add_child("Bo", 4)
    second.save_settings(Settings(captions=False))
    first.add_child("Cy", 4)
    first.close()

    store = opened()
    children = {child.name: child for child in store.children()}
    assert (set(children), len({child.portrait for child in children.values()})) == ({"Ann", "Bo", "Cy"}, 3)
    assert (children["Ann"].coached, children["Bo"]) == (True, bo)
    assert [store.load(ALBUM, children[name].id).earned for name in ("Ann", "Bo")] == [("sun",), ()]
    assert store.settings() == Settings(pace="brisk", captions=False)


@pytest.mark.parametrize("fate", ["replaced", pytest.param("deleted", marks=pytest.mark.linux)])
def test_turns_are_still_saved_after_the_file_was_taken_from_under_the_app(file, opened, fate):
    playing = opened()
    playing.save_game(a_game(turns=2))
    if fate == "replaced":
        run_sql(file, "DROP TABLE scrub_due")
        opened()
    else:
        shutil.rmtree(file.parent)
    playing.save_game(a_game(turns=3))
    playing.close()
    store = opened()
    assert (store.last_game().turns, store.child(1).name) == (3, "Ann")
