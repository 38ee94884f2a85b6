"""The Files page through Android's picker, on a fake pyjnius."""

import queue

import pytest

from kidsplay import platforms
from kidsplay.flow.parents.corner import UNTOUCHED_SECONDS
from kidsplay.flow.ports import Device
from tests.fakes import Room
from tests.flow.parents.conftest import in_corner, page


@pytest.fixture
def room(device):
    """On the Files page. `pick` answers the picker, and then does what was handed to the UI thread."""
    handed_over = queue.Queue()
    files = platforms.current().files(lambda receive: lambda value: handed_over.put((receive, value)))
    room = in_corner(Room(device=Device(lambda: files)))

    def pick(file):
        room.host.set_hidden(True)  # behind the picker
        device.pick(file)
        room.host.set_hidden(False)
        assert not room.host.prompting
        receive, value = handed_over.get(timeout=30)
        receive(value)
        assert device.streams == []

    room.pick = pick
    room.store.add_child("Zoë", 4)
    room.tap("files")
    return room


@pytest.mark.parametrize("ending", ["csv", "html"])
def test_a_report_goes_where_the_adult_says_even_over_a_longer_file(room, device, tmp_path, ending):
    (file := tmp_path / "mine").write_text("old " * 9000)
    room.tap(f"save:{ending}")
    (intent,) = device.intents
    assert (intent.action, intent.type) == ("android.intent.action.CREATE_DOCUMENT", f"text/{ending}")
    assert intent.extras == {"android.intent.extra.TITLE": f"kidsplay-progress-2024-04-24.{ending}"}
    room.pick(file)
    assert "Zoë" in file.read_text(encoding="utf-8") and "old old" not in file.read_text(encoding="utf-8")
    assert "was saved" in page(room) and "mine" in page(room)


def test_a_drive_that_takes_only_the_plain_mode_gets_the_report(room, device, tmp_path):
    device.drive_modes = {"r", "w"}
    room.tap("save:csv")
    room.pick(tmp_path / "new.csv")
    assert "Zoë" in (tmp_path / "new.csv").read_text(encoding="utf-8") and "was saved" in page(room)


@pytest.mark.parametrize("drive", [{"drive_loses_writes": True}, {"drive_modes": {"r", "w"}}])
def test_a_file_that_reads_back_wrong_is_not_called_saved(room, device, tmp_path, monkeypatch, drive):
    monkeypatch.setattr("kidsplay.platforms.android.documents.READ_BACK_PAUSES", (0, 0))
    vars(device).update(drive)
    (file := tmp_path / "mine.csv").write_text("old " * 9000)
    room.tap("save:csv")
    room.pick(file)
    assert "mine.csv cannot be saved: it did not arrive whole" in page(room)


def test_a_drive_that_fails_without_a_word_is_not_called_saved(room, device, tmp_path):
    device.drive_fails = True
    room.tap("save:csv")
    room.pick(tmp_path / "mine.csv")
    assert "mine.csv cannot be saved: IOException." in page(room)


def test_a_report_is_written_though_the_corner_closed_meanwhile(room, tmp_path):
    room.tap("save:csv")
    room.wait(UNTOUCHED_SECONDS + 1)
    assert room.task.finished
    room.pick(tmp_path / "late.csv")
    assert "Zoë" in (tmp_path / "late.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("teach = true", "were stored"),
        ("teach = 7", "'class.toml, line 1: teach must be"),
        ("teach = true" + " " * 70_000, "class.toml is too large"),
        (None, "class.toml cannot be read: open failed: No such file or directory.'"),
    ],
    ids=["good", "mistake", "large", "gone"],
)
def test_a_settings_file_comes_in(room, device, tmp_path, text, message):
    if text:
        (tmp_path / "class.toml").write_text(text)
    room.tap("take_settings")
    assert (device.intents[0].action, device.intents[0].type) == (
        "android.intent.action.OPEN_DOCUMENT",
        "*/*",
    )
    device.pick(None, request=99)  # the answer to somebody else's question
    room.pick(tmp_path / "class.toml")
    assert message in page(room)
    assert room.store.settings().teach == (message == "were stored")


def test_backing_out_says_nothing_and_a_missing_picker_is_explained(room, device):
    room.tap("save:csv")
    room.pick(None)
    device.has_picker = False
    room.tap("take_settings")
    assert "no app for choosing files" in page(room)
