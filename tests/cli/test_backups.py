"""`kidsplay export` and `kidsplay import`."""

import gzip
import io
import json
import sqlite3
from contextlib import closing

import pytest

from kidsplay.cli.main import main
from kidsplay.formats import backup
from kidsplay.storage import FAMILY_FILE, files, open_store
from kidsplay.storage import store as queries
from kidsplay.teaching.stickers import ALBUM, Album
from tests.flow.backups.tablets import roll
from tests.storage.conftest import bytes_in, run_sql

DAB, SUN = {"paint": "red", "points": [[1, 1]]}, {"sticker": "sun", "at": [9, 9]}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Tablet "one" has Mia and Sam, and their backup is in "file". Tablet "other" has an older Sam."""
    monkeypatch.chdir(tmp_path)

    def run(command, tablet, *arguments):
        status = main([command, *(arguments or ["file"]), "--data-dir", tablet])
        return status, "".join(capsys.readouterr())

    for tablet, text in (("other", "Sam,5"), ("one", "Mia,4\nSam,4")):
        (tmp_path / "file").write_text(text)
        assert run("import", tablet)[0] == 0
    (tmp_path / "file").unlink()
    assert run("export", "one") == (0, "Saved file. Children in it: 2.\n")
    return run


def children(folder):
    with closing(open_store(folder, pytest.fail)) as store:
        return roll(store)


def test_without_a_terminal_it_shows_and_imports_and_twice_changes_nothing(run, tmp_path):
    assert "? Sam, age 4: New" in run("import", "other")[1]
    assert children(tmp_path / "other") == ["Mia 4", "Sam 4", "Sam 5"]
    before = bytes_in(tmp_path / "other")
    assert run("import", "other")[1].endswith("Unchanged: 2.\nNothing was changed.\n")
    assert bytes_in(tmp_path / "other") == before


def test_a_dry_run_makes_no_folder(run, tmp_path):
    assert "New: 2." in run("import", "new", "file", "--dry-run")[1]
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("typed", "status", "found"),
    [("", 1, ["Sam 5"]), ("1\nn\n", 1, ["Sam 5"]), ("2\n1\nY\n", 0, ["Mia 4", "Sam 5"])],
)
def test_a_terminal_is_asked(run, tmp_path, monkeypatch, typed, status, found):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    assert run("import", "other")[0] == status
    assert children(tmp_path / "other") == found


def rewritten(old, new):
    def rewrite(content):
        assert old in gzip.decompress(content)
        return gzip.compress(new.join(gzip.decompress(content).rsplit(old, 1)))

    return rewrite


def holding(name, fields):
    return rewritten(
        b'"documents":{',
        b'"documents":{"%b":%b,' % (name.encode(), json.dumps({"format": 1, **fields}).encode()),
    )


def lengthened(lines):
    return lambda content: content + gzip.compress(lines, 1)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: content[:-3], "damaged"),
        (lambda content: content[:99] + bytes([content[99] ^ 1]) + content[100:], "damaged"),
        (lambda content: content[2:], "damaged"),
        (lambda content: gzip.compress(b"[" * 100_000), "damaged"),
        (rewritten(b'"children":2', b'"children":3'), "damaged"),
        (rewritten(b'"backup","format":2', b'"backup","format":3'), "newer"),
        (holding("picture-a", {"artwork": {"strokes": [DAB] * 2001}}), "at most 12,000 points"),
        (
            holding("scene-a", {"artwork": {"land": "clouds", "stickers": [SUN] * 21}}),
            "at most 20 stickers",
        ),
        (holding("voice", {"words": {"red": ["AAAA" * 600_000] * 4}}), "at most 8 MiB"),
        (rewritten(b'{"format":1', b'{"format":2'), "newer"),
        (rewritten(b'"documents":{', b'"documents":{"pets":{"format":1},'), "newer"),
        (lengthened(bytes(11 << 20)), "unpacks to more"),
        (lengthened(b"\n" * 400), "unpacks to more"),
        (lengthened((bytes(2**20) + b"\n") * 12), "unpacks to more"),
        (lambda content: b"Mia\n" * 2**19, "too large for a class list"),
    ],
)
def test_a_bad_file_gets_one_line_and_changes_nothing(run, tmp_path, monkeypatch, spoil, message):
    monkeypatch.setitem(backup.LIMITS, backup.FORMAT, backup.Limits(10 << 20, 12 << 20))
    file, before = tmp_path / "file", bytes_in(tmp_path / "other")
    file.write_bytes(spoil(file.read_bytes()))
    status, said = run("import", "other")
    assert (status, said.count("\n"), bytes_in(tmp_path / "other")) == (2, 1, before)
    assert message in said


@pytest.mark.parametrize(
    ("spoil", "note", "sam"),
    [
        (
            rewritten(b'0,"name":"Sam","age":4', b'0,"name":"Sam","age":40'),
            "record of Sam could not be read: age",
            "Sam 4",
        ),
        (
            rewritten(b'"id":0,"name":"Sam"', b'"id":0,"name":"' + b"m" * 31 + b'"'),
            "be read: name",
            "Child 2 4",
        ),
        (rewritten(b'"ids":[', b'"ids":7,"was":['), "only in part, for Sam", "Sam 4"),
        (rewritten(b'"pace":"normal"', b'"pace":7'), "left out: pace", "Sam 4"),
        (holding("stickers", {"stickers": 7}), "only in part, for Sam", "Sam 4"),
        (holding("stickers", {"stickers": {}, "edits": 7}), "only in part, for Sam", "Sam 4"),
        (
            rewritten(b'"edits":{}', b'"edits":{"age":{"x":[[1,"a"]]},"ids":{"":[["?"]]}}'),
            "only in part",
            "Sam 4",
        ),
        (rewritten(b'"documents":{', b'"documents":null,"were":{'), "be read: documents", "Sam 4"),
        (rewritten(b'"removals":{}', b'"removals":{"a":7}'), "New: 2.", "Sam 4"),
        (holding("picture-a", {"artwork": {"page": "../x"}}), "left out for Sam", "Sam 4"),
    ],
)
def test_one_bad_value_costs_only_itself(run, tmp_path, spoil, note, sam):
    file = tmp_path / "file"
    file.write_bytes(spoil(file.read_bytes()))
    status, said = run("import", "new")
    assert (status, note in said, children(tmp_path / "new")) == (0, True, sorted(["Mia 4", sam]))
    assert "Nothing was changed" in run("import", "new")[1]


def test_a_stand_in_for_a_bad_value_replaces_no_good_one(run, tmp_path):
    file = tmp_path / "file"
    (tmp_path / "list").write_text("Ava,2")
    run("import", "young", "list")
    run("export", "young", "young.kidsplay")
    good = (tmp_path / "young.kidsplay").read_bytes()
    stickers = holding("stickers", {"stickers": {"sun": -1, "bee": 2}})
    file.write_bytes(stickers(rewritten(b'"id":0,"name":"Ava","age":2', b'"id":0,"name":"","age":"x"')(good)))
    for tablet, names in (("young", ["file"]), ("new", ["file", "young.kidsplay"])):
        assert [run("import", tablet, each)[0] for each in names] == [0] * len(names)
        with closing(open_store(tmp_path / tablet, pytest.fail)) as store:
            assert (roll(store), store.load(ALBUM, 1).stickers) == (["Ava 2"], {"bee": 2})


def remove_mia(folder):
    with closing(open_store(folder, pytest.fail)) as store:
        store.remove_child(1)


def test_a_removed_child_comes_back_only_with_restore(run, tmp_path):
    remove_mia(tmp_path / "one")
    assert "--restore" in run("import", "one")[1]
    assert children(tmp_path / "one") == ["Sam 4"]
    assert run("import", "one", "file", "--restore")[0] == 0
    assert children(tmp_path / "one") == ["Mia 4", "Sam 4"]


def test_a_child_whom_an_import_removes_leaves_no_trace(run, tmp_path):
    run("import", "new")
    clip = tmp_path / "new" / "voice" / f"{'0' * 32}.wav"
    clip.parent.mkdir()
    clip.write_text("Mia")
    remove_mia(tmp_path / "one")
    assert run("export", "one")[0] == 0
    assert "Removed: 1." in run("import", "new")[1]
    assert b"Mia" not in bytes_in(tmp_path / "new") + gzip.decompress((tmp_path / "file").read_bytes())


@pytest.mark.parametrize("tablet", ["other", "opened once", "mistyped"])
def test_an_export_replaces_no_backup_of_a_child_whom_the_device_never_had(run, tmp_path, tablet):
    open_store(tmp_path / "opened once", pytest.fail).close()
    before = (tmp_path / "file").read_bytes()
    status, said = run("export", tablet)
    assert (status, said.count("\n"), "never had (Mia, Sam)" in said) == (2, 1, True)
    assert (tmp_path / "file").read_bytes() == before


def test_a_new_tablet_that_has_only_the_class_list_replaces_no_backup_of_the_class(run, tmp_path):
    (tmp_path / "list").write_text("Ann,3\nBo,4\nCy,5")
    for tablet in ("old", "new"):
        run("import", tablet, "list")
    with closing(open_store(tmp_path / "old", pytest.fail)) as store:
        store.save(ALBUM, Album({"sun": 1}), 1)
    assert [run("export", tablet, "class")[0] for tablet in ("new", "new", "old", "new")] == [0, 0, 0, 2]
    assert [run(command, "new", "class")[0] for command in ("import", "export")] == [0, 0]


def test_a_family_s_own_report_adds_nobody(run, tmp_path):
    with closing(open_store(tmp_path / "family", pytest.fail)) as store:
        store.add_child("=Mia", 4)
    run("report", "family", "--csv", "report.csv")
    assert run("import", "family", "report.csv")[1].endswith("Unchanged: 1.\nNothing was changed.\n")


def test_a_nightly_export_goes_on_and_so_does_one_that_follows_an_import(run, tmp_path):
    assert [run("export", "one")[0], run("import", "other")[0], run("export", "other")[0]] == [0, 0, 0]
    remove_mia(tmp_path / "other")
    assert [run("export", "other")[0] for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    "spoil", [lambda content: content[:-3], rewritten(b'"backup","format":2', b'"backup","format":3')]
)
def test_an_export_replaces_no_backup_that_it_cannot_read(run, tmp_path, spoil):
    file = tmp_path / "file"
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    assert (run("export", "one")[0], file.read_bytes()) == (2, spoiled)


@pytest.mark.linux  # Windows would write out every zero
def test_a_huge_file_is_not_read_to_its_end(run, tmp_path):
    with (tmp_path / "file").open("r+b") as file:
        file.truncate(50 << 30)
    assert "over 512 MiB" in run("import", "other")[1]


def test_an_import_that_is_cut_short_leaves_nothing(run, tmp_path, monkeypatch):
    write = queries._write_child

    def cut_short(db, verb, child):
        write(db, verb, child)
        if child.name == "Sam":
            raise KeyboardInterrupt

    monkeypatch.setattr(queries, "_write_child", cut_short)
    assert run("import", "other")[0] == 130
    assert children(tmp_path / "other") == ["Sam 5"]


def test_a_folder_that_cannot_be_written_is_no_success(run, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    with closing(sqlite3.connect(tmp_path / "other" / FAMILY_FILE)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        status, said = run("import", "other")
    assert status == 2 and "Nothing was imported" in said
    assert children(tmp_path / "other") == ["Sam 5"]


def test_neither_touches_a_newer_release_s_folder(run, tmp_path):
    run_sql(tmp_path / "other" / FAMILY_FILE, "PRAGMA user_version = 99")
    before = bytes_in(tmp_path)
    assert [run(command, "other")[0] for command in ("import", "export")] == [2, 2]
    assert bytes_in(tmp_path) == before


@pytest.mark.parametrize(
    ("tablet", "file"),
    [("one", f"one/{FAMILY_FILE}"), ("one", "no/such"), ("one", "one")],
)
def test_an_export_that_would_do_harm_or_cannot_be_saved_is_refused(run, tmp_path, tablet, file):
    before = bytes_in(tmp_path)
    assert run("export", tablet, file)[0] == 2
    assert bytes_in(tmp_path) == before


def test_an_export_replaces_no_other_kind_of_file_and_a_first_name_finds_a_lists_children(tmp_path, capsys):
    listed = tmp_path / "class.csv"
    listed.write_text("First name,Last name,Age\nSam,Berg,4\nSam,Ito,4\n")
    folder = ["--data-dir", str(tmp_path / "school")]
    assert [main([command, str(listed), *folder]) for command in ("import", "export")] == [0, 2]
    assert listed.read_text(encoding="utf-8").startswith("First name")
    capsys.readouterr()
    for name, found in (("Sam", 2), ("sam b", 1)):
        assert main(["report", "--child", name, *folder]) == 0
        assert len(capsys.readouterr().out.splitlines()) == 1 + found
