"""The Files page, on a desktop's real folders."""

import os
from contextlib import closing
from datetime import date

import platformdirs
import pytest

from kidsplay.cli.main import main
from kidsplay.core.pin import hash_pin, pin_matches
from kidsplay.core.settings import Settings
from kidsplay.flow.parents.files import files_page
from kidsplay.platforms import folders
from kidsplay.storage import open_store
from tests.fakes import Room
from tests.flow.parents.conftest import in_corner, page
from tests.storage.conftest import full_disk


@pytest.fixture
def documents():
    folder = platformdirs.user_documents_path()
    folder.mkdir()
    return folder


def listed(room):
    room.prompt()
    buttons = (button for row in room.stage.scene.rows[1:] for button in row.buttons)
    return [button.text for button in buttons if button.command not in ("previous", "next")]


def take(room, documents, text):
    (documents / "settings.toml").write_text(text)
    room.tap("files", "take_settings", "file:0")


@pytest.mark.parametrize("ending", ["csv", "html"])
def test_a_report_is_the_command_line_s_and_replaces_nothing(ending, tmp_path):
    with closing(open_store(tmp_path, pytest.fail)) as store:
        for name in ("Zoë", "Ann"):
            store.add_child(name, 4)
        room = in_corner(Room(store))
        room.clock.day = date.today().toordinal()
        room.tap("files", f"save:{ending}")
        (first,) = platformdirs.user_documents_path().iterdir()
        first.write_text("the teacher's own notes")
        room.tap("done", f"save:{ending}")
        second = first.with_stem(f"{first.stem} (2)")
        assert repr(str(second)) in page(room)
    assert first.read_text(encoding="utf-8") == "the teacher's own notes"
    assert main(["report", "--data-dir", str(tmp_path), f"--{ending}", str(tmp_path / "report")]) == 0
    assert second.read_bytes() == (tmp_path / "report").read_bytes()


@pytest.mark.linux
def test_a_failed_save_is_explained_and_leaves_no_half(room, documents):
    room.tap("files")
    import kidsplay.formats.report  # noqa: F401 - its bytecode must not be cut short

    with full_disk(100):
        room.tap("save:html")
    assert "cannot be saved: File too large" in page(room)
    assert list(documents.iterdir()) == []


def test_a_settings_file_is_stored_and_applied(room, documents):
    room.tap("younger")
    take(room, documents, 'games = ["candy-land"]\npace = "brisk"\npin = "4711"')
    assert "games, pace, pin" in page(room) and "4711" not in page(room)
    stored = room.store.settings()
    assert (stored.games, stored.pace, stored.rule.name) == (("candy-land",), "brisk", "YOUNGER")
    assert pin_matches("4711", stored.pin_hash)
    assert room.stage.settings == stored


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("teach = true\nvolume = 1", "settings.toml, line 2: volume is not a setting. Did you mean"),
        ("teach = true\n" + "#" * 70_000, "too large for a settings file (over 64 KiB)"),
        ("# teach = true", "sets nothing"),
    ],
    ids=["mistake", "large", "empty"],
)
def test_a_mistake_is_shown_and_changes_nothing(room, documents, text, message):
    take(room, documents, text)
    assert message in page(room)
    assert room.store.settings() == Settings()


def test_two_files_together_cannot_leave_nothing_to_play(room, documents):
    room.session.preferences.change(games=())
    take(room, documents, "lessons = []")
    assert "nothing to play" in page(room)


def test_the_pin_of_the_file_at_launch_stands(documents):
    room = Room(pin_hash=hash_pin("1234"))
    room.start(files_page(room.session))
    (documents / "settings.toml").write_text('pin = "4711"')
    room.tap("take_settings", "file:0")
    assert "Keep one" in page(room)
    assert pin_matches("1234", room.session.settings.pin_hash)


@pytest.mark.linux  # for the pipe, and the name that is not UTF-8
def test_fitting_files_are_listed_newest_first_from_every_place(room, documents, tmp_path, monkeypatch):
    downloads, stick = platformdirs.user_downloads_path(), tmp_path / "STICK"
    monkeypatch.setattr(folders, "removable_drives", lambda: [stick, tmp_path / "pulled out"])
    names = ["a.toml", "B.TOML", "c.toml.txt", os.fsdecode(b"\xff.toml"), "e.toml", "._a.toml", "notes.txt"]
    for age, (name, folder) in enumerate(zip(names, [stick, downloads, *[documents] * 5], strict=True)):
        folder.mkdir(exist_ok=True)
        (folder / name).write_text("teach = true")
        os.utime(folder / name, (0, 1000 - age))
    (documents / "folder.toml").mkdir()
    os.mkfifo(documents / "pipe.toml")
    room.tap("files", "take_settings")
    assert listed(room) == [
        "a.toml  (STICK)",
        "B.TOML  (Downloads)",
        "c.toml.txt  (Documents)",
        "?.toml  (Documents)",
    ]
    room.tap("next")
    assert listed(room) == ["e.toml  (Documents)"]
    (documents / "e.toml").unlink()
    room.tap("file:4")
    assert "e.toml cannot be read" in page(room)


@pytest.mark.linux
def test_only_what_is_mounted_counts_as_a_drive(tmp_path, monkeypatch):
    monkeypatch.undo()
    places = ["media/usb0", "media/ann/STICK", "run/media/ann/STICK", "Volumes/STICK"]
    for place in places:
        (tmp_path / place / "folder").mkdir(parents=True)
    monkeypatch.setattr(os.path, "ismount", lambda folder: folder.name in ("usb0", "STICK"))
    assert folders.removable_drives(tmp_path) == [tmp_path / place for place in places]
