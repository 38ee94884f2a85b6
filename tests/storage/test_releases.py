import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from kidsplay.cli.main import main
from kidsplay.core.pin import pin_matches
from kidsplay.storage import FAMILY_FILE
from tests.fakes import Room
from tests.storage.declared import declared_documents
from tests.storage.write_release import PIN, RELEASES, contents, traveling


def test_this_release_has_left_a_database_with_every_kind_of_document(tmp_path):
    file = RELEASES / f"{version('kidsplay')}.db"
    assert file.exists(), "run: python -m tests.storage.write_release"
    with closing(sqlite3.connect(shutil.copy(file, tmp_path))) as db:
        stored = {name for (name,) in db.execute("SELECT kind FROM documents")}
    assert [each.name for each in declared_documents() if each.name not in stored] == []


@pytest.mark.parametrize("file", sorted(RELEASES.glob("*.db")), ids=lambda file: file.stem)
def test_every_release_s_database_opens_whole(file, opened, tmp_path, told):
    shutil.copy(file, tmp_path / FAMILY_FILE)
    expected = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    room = Room(opened())
    saved = room.store.games_of("candy-land", expected["groups"]["candy-land classic"])
    assert [game.hands_on for game in saved] == [file.stem != "0.1.0"]
    assert contents(room.session, expected["groups"]) == expected
    assert pin_matches(PIN, room.session.settings.pin_hash)
    assert told + room.stage.notices == []


@pytest.mark.parametrize("file", sorted(RELEASES.glob("*.kidsplay")), ids=lambda file: file.stem)
def test_every_release_s_backup_is_restored_whole(file, opened, tmp_path, told):
    assert main(["import", str(file), "--yes", "--data-dir", str(tmp_path)]) == 0
    expected = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    found = traveling(Room(opened()).session)
    assert found == {key: expected[key] for key in found}
    assert {"history", "made"} <= found.keys() and told == []
