"""The checks that the doctor and the parents' corner share."""

import platform
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import asyncgui
import pytest

from kidsplay.cli import checks
from kidsplay.cli.error_log import ErrorLog
from kidsplay.cli.inspector import ThreadedInspector
from kidsplay.cli.stored_records import document_named
from kidsplay.core.findings import Finding
from kidsplay.core.settings import Settings
from kidsplay.flow.artworks.shelf import PICTURES
from kidsplay.storage import FAMILY_FILE, open_store
from tests.fakes import FakeClock
from tests.storage.conftest import run_sql
from tests.storage.declared import declared_documents
from tests.storage.write_release import RELEASES

IS_LOCKED = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'r+'), fcntl.LOCK_EX | fcntl.LOCK_NB)"


def examine(name, folder, **changes):
    return checks.examine(
        checks.SHARED[name], checks.Checkup(str(folder), True, None, "builtin", None, **changes)
    )


@pytest.fixture
def file(tmp_path):
    file = shutil.copy(RELEASES / "0.2.0.db", tmp_path / FAMILY_FILE)
    open_store(tmp_path, pytest.fail).close()
    return file


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.db")), ids=lambda file: file.stem)
def test_every_record_of_a_release_is_sound(tmp_path, release):
    shutil.copy(release, tmp_path / FAMILY_FILE)
    verdict, message = examine("records", tmp_path)
    assert verdict == "ok" and int(re.search(r"\d+", message)[0]) > 10
    assert (tmp_path / FAMILY_FILE).read_bytes() == release.read_bytes()


@pytest.mark.parametrize(
    ("damage", "kind"),
    [
        ("REPLACE INTO settings VALUES ('voice_volume', '91')", "A setting"),
        ("UPDATE children SET age = 'three' WHERE id = 1", "A child's record"),
        (
            "UPDATE games SET body = '{' WHERE id = (SELECT min(id) FROM games WHERE aside = 0)",
            "A saved game",
        ),
        (
            "UPDATE games SET body = json_set(body, '$.state.turn', 'x') "
            "WHERE id = (SELECT min(id) FROM games WHERE aside = 0)",
            "A saved game",
        ),
        ("REPLACE INTO documents VALUES (1, 'stickers', '[]')", "A child's sticker page"),
        ("REPLACE INTO documents VALUES (1, 'picture-ab', CAST(x'ff' AS TEXT))", "A child's picture"),
        ("REPLACE INTO documents VALUES (0, 'playtime', '')", "Today's play time"),
    ],
)
def test_one_bad_record_in_a_sound_file_is_named(file, damage, kind):
    run_sql(file, damage)
    verdict, message = examine("records", file.parent)
    assert verdict == "PROBLEM" and message.startswith("1 of ") and f": {kind} (1)." in message
    assert examine("storage", file.parent).verdict == "ok"


def test_a_record_that_the_app_has_set_aside_is_no_longer_a_problem(file):
    run_sql(file, "REPLACE INTO documents VALUES (1, 'picture-ab', '{')")
    before = examine("records", file.parent)
    with closing(open_store(file.parent, lambda _: None)) as store:
        store.load(PICTURES.work("ab"), 1)
    after = examine("records", file.parent)
    assert (before.verdict, after.verdict) == ("PROBLEM", "ok") and "Set aside" in after.message


def test_every_kind_of_document_is_checked():
    assert [each.name for each in declared_documents() if document_named(each.name) is not each] == []


@pytest.mark.linux
def test_the_running_app_keeps_its_lock_on_the_database(file):
    """Without it, another program that closes the file would delete the log which the app still writes."""
    with closing(open_store(file.parent, pytest.fail)) as store:
        store.add_child("Mia", 4)
        assert {examine(name, file.parent, in_the_app=True).verdict for name in ("storage", "records")} == {
            "ok"
        }
        other = subprocess.run([sys.executable, "-Sc", IS_LOCKED, file], capture_output=True, check=False)
    assert b"BlockingIOError" in other.stderr


def test_a_missing_clip_is_counted(tmp_path, monkeypatch):
    monkeypatch.setattr("kidsplay.speaking.pack.LanguagePack.clip_keys", lambda _: ["Red!", "Mauve!"])
    assert examine("narrator", tmp_path) == (
        "PROBLEM",
        f"1 of 2 sentences have no clip. {checks.REINSTALL}",
    )


def test_in_the_app_a_check_that_hangs_is_given_up_and_one_that_fails_quotes_nothing(tmp_path, monkeypatch):
    def fail(_):
        raise sqlite3.DataError("Mia")

    clock, released = FakeClock(), threading.Event()
    monkeypatch.setitem(checks.SHARED, "narrator", lambda _: released.wait())
    task = asyncgui.start(ThreadedInspector(tmp_path, clock, Settings()).check("narrator"))
    assert clock.run_until(lambda: task.finished, 31)
    released.set()
    assert "No answer in 30 seconds" in task.result.message
    monkeypatch.setitem(checks.SHARED, "records", fail)
    assert examine("records", tmp_path, in_the_app=True).message.startswith("The check failed (DataError).")


@pytest.fixture
def describe(tmp_path, monkeypatch):
    monkeypatch.setattr("kidsplay.cli.inspector.describe_window", lambda: "A window")
    return ThreadedInspector(tmp_path, FakeClock(), Settings()).describe


def test_a_tablet_is_told_by_its_maker_and_model(describe, monkeypatch):
    tablet = SimpleNamespace(release="14", api_level=34, manufacturer="LENOVO", model="TB330FU")
    monkeypatch.setattr(platform, "android_ver", lambda: tablet, raising=False)
    assert describe()[1].startswith("Android 14 (API 34), LENOVO TB330FU, ")
    tablet.release = ""  # as on any other system
    assert "Android" not in describe()[1]


def test_the_latest_errors_are_told_with_no_folder_and_no_message(describe, tmp_path):
    assert describe()[3:] == []
    code = compile("def greet(error):\n    raise error\ngreet(error)", "/home/Ana Ruiz/hello.py", "exec")
    for error in (OSError(), KeyError("Mia"), ValueError("Mia"), ExceptionGroup("Mia", [TypeError("Mia")])):
        with pytest.raises(type(error)):
            exec(code, {"error": error})
        ErrorLog(tmp_path, lambda _: None).write(error)
    errors = [
        re.fullmatch(r"Error of [-\d]+ [:\d]+ (.*?): test_checks.py:\d+ \w+ > (.*)", line)
        for line in describe()[3:]
    ]
    assert [error[1] for error in errors] == ["KeyError", "ValueError", "ExceptionGroup, TypeError"]
    assert {error[2] for error in errors} == {"hello.py:3 <module> > hello.py:2 greet"}


def test_a_finding_is_parted_into_its_sentences():
    sentences = ["/home/J. Ruiz/v1.2 is full (9.5 GB, i.e. all).", "Seen: 1.", "“Files” helps.", "Úselo."]
    assert Finding("PROBLEM", " ".join(sentences)).sentences == sentences
