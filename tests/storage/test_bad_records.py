"""A bad value or record costs only itself, and the adult is told once."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields, replace
from typing import get_args

import pytest

from kidsplay.cli.main import main
from kidsplay.core.settings import Page, Settings, shown_on
from kidsplay.flow.learner import Learner
from kidsplay.storage import FAMILY_FILE
from tests.fakes import Room
from tests.flow.test_play import enter_the_corner
from tests.playing import play_turns
from tests.storage.conftest import a_game, raw, run_sql
from tests.storage.write_release import RELEASES


@pytest.fixture
def file(tmp_path):
    """A family's file from the first release, without its PIN."""
    file = shutil.copy(RELEASES / "0.1.0.db", tmp_path / FAMILY_FILE)
    run_sql(file, "DELETE FROM settings WHERE name = 'pin_hash'")
    return file


def folder_contents(folder):
    # The log's index is shared memory, in which every reader leaves its mark.
    return {each.name: each.read_bytes() for each in folder.iterdir() if not each.name.endswith("-shm")}


@pytest.mark.parametrize("name", [field.name for field in fields(Settings)])
@pytest.mark.parametrize("value", ['{"a": 1}', "{", "-91", "[[]]"])
def test_a_bad_setting_has_its_default_and_the_others_stay(file, opened, told, name, value):
    good = opened().settings()
    run_sql(file, f"REPLACE INTO settings VALUES ('{name}', '{value}')")
    for _ in range(2):
        assert opened().settings() == replace(good, **{name: getattr(Settings(), name)})
    called = {"pin_hash": "The PIN"} | {
        each: shown.label for page in get_args(Page) for each, shown in shown_on(page).items()
    }
    assert [called.get(name, name) in message for message in told] == [True]


@pytest.mark.parametrize(
    "damage",
    [
        """REPLACE INTO settings VALUES ('pace', '"normam"')""",
        "REPLACE INTO settings VALUES ('voice_volume', '91')",
        "REPLACE INTO settings VALUES ('touch_matrix', '[0,0,0,0,0,0]')",
        "UPDATE documents SET body = json_set(body, '$.seconds', NULL) WHERE kind = 'playtime'",
        "UPDATE documents SET body = substr(body, 1, 20) WHERE kind = 'mastery'",
        "UPDATE documents SET body = '[]' WHERE kind = 'stickers'",
        "UPDATE documents SET body = CAST(x'ff' AS TEXT) WHERE kind = 'voice'",
        "UPDATE children SET age = 'three', rule = 99, portrait = -4 WHERE id = 1",
        "UPDATE children SET name = '' WHERE id = 1",
    ],
)
def test_the_game_and_the_gate_work_and_no_later_start_repeats_the_news(file, opened, told, damage):
    games = run_sql(file, "SELECT id FROM games WHERE aside = 0")
    run_sql(file, damage)
    for signing_in in (("child_1", "go"), ()):
        room = Room(opened()).open()
        room.tap("candy-land", *signing_in, "go")
        play_turns(room, 4)
        room.say("help")
        Learner(room.session.players.with_id(1), room.session.clock).earn_sticker(seed=1)
        room.tap("home")
        enter_the_corner(room)
        assert room.screen == "parents"
        room.close()
    assert len(told + room.stage.notices) == 1
    assert len(room.store.children()) == 5
    assert set(games) <= set(run_sql(file, "SELECT id FROM games WHERE aside = 0"))
    assert not list(file.parent.glob("*damaged*"))


def test_a_bad_document_is_kept(file, opened):
    run_sql(file, """UPDATE documents SET body = '{"format": 99}' WHERE kind = 'playtime'""")
    assert raw(Room(opened()).store, "playtime-unread") == {"format": 99}


@pytest.mark.parametrize("command", ["report", "doctor"])
@pytest.mark.parametrize("running", [False, True])
def test_reading_commands_change_nothing(file, opened, monkeypatch, command, running):
    monkeypatch.setattr("kidsplay.cli.doctor.CHECKS", ["storage", "records"])
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("UPDATE documents SET body = substr(body, 1, 20) WHERE kind = 'mastery'")
        db.execute("UPDATE settings SET value = '{' WHERE name = 'pace'")
    if running:
        playing = opened()
        playing.save_game(a_game(turns=1))
    before = folder_contents(file.parent)
    assert main([command, "--data-dir", str(file.parent)]) == 1
    assert folder_contents(file.parent) == before
    if running:
        playing.save_game(a_game(turns=2))
        assert opened().last_game().turns == 2
