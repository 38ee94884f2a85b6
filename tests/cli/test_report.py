import argparse
import csv
import io
from contextlib import closing
from html.parser import HTMLParser

import pytest

from kidsplay.cli import report
from kidsplay.cli.errors import UsageError
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.teaching.mastery import MASTERY, Mastery, Record
from kidsplay.teaching.skills import Skill
from tests.storage.conftest import put_raw

KNOWS_RED = MASTERY.write(
    Mastery({Skill("color", "red"): Record(4), Skill("amount", "2"): Record(1)}, plays={"meet-colors": 2})
)


def family(folder, **documents):
    with closing(open_store(folder, pytest.fail)) as store:
        for name, document in documents.items():
            child = store.add_child(name, 4)
            if document:
                put_raw(store, "mastery", document, child.id)


def run(folder, *arguments):
    parser = argparse.ArgumentParser()
    report.add_arguments(parser)
    return report.run(parser.parse_args(["--data-dir", str(folder), *map(str, arguments)]))


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_a_class_is_one_row_a_child(tmp_path, capsys):
    family(tmp_path, Zoë=KNOWS_RED, Ann=None)
    assert run(tmp_path) == 0
    ann, zoe = rows(capsys.readouterr().out)
    assert (ann["name"], ann["lessons finished"], ann["color:red"]) == ("Ann", "0", "not yet met")
    assert (zoe["name"], zoe["color:red"], zoe["amount:2"]) == ("Zoë", "known", "being learned")
    assert "exactly 2" in zoe["try at home"]


def test_one_child_in_both_formats(tmp_path):
    family(tmp_path, Zoë=KNOWS_RED, Ann=None)
    assert (
        run(tmp_path, "--child", "ZOE\u0308", "--csv", tmp_path / "a.csv", "--html", tmp_path / "a.html") == 0
    )
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["name"] for row in rows((tmp_path / "a.csv").read_text("utf-8-sig"))] == ["Zoë"]
    texts = Page((tmp_path / "a.html").read_text("utf-8")).texts
    assert {"Zoë", "● red", "◐ 2", "○ blue"} <= set(texts)
    assert "Ann" not in texts


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", "007", "May 5", "True"])
def test_a_name_stays_text_in_a_spreadsheet(tmp_path, capsys, name):
    family(tmp_path, **{name: None})
    run(tmp_path)
    assert rows(capsys.readouterr().out)[0]["name"] == f"'{name}"


def test_a_name_cannot_start_another_cell(tmp_path, capsys):
    family(tmp_path, **{'Al",=A1': None, "Bo;=A1": None})
    run(tmp_path)
    assert [row["name"] for row in rows(capsys.readouterr().out)] == ["'Al\",=A1", "'Bo;'=A1"]


def test_a_name_stays_text_on_the_page(tmp_path, capsys):
    name = "<script>x</script>&amp;"
    family(tmp_path, **{name: None, "Ann": None})
    run(tmp_path, "--html", "-")
    page = Page(capsys.readouterr().out)
    assert "script" not in page.tags
    assert page.texts.count(name) == 2  # in the overview, and on the child's sheet


def test_a_mistyped_folder_is_named_and_not_created(tmp_path, capsys):
    assert run(tmp_path / "typo") == 0
    assert "typo" in capsys.readouterr().err
    assert not (tmp_path / "typo").exists()


def test_unreadable_progress_is_left_out_and_said_so(tmp_path, capsys):
    family(tmp_path, Ann=KNOWS_RED, Bo={"format": 99})
    assert run(tmp_path) == 1
    out, err = capsys.readouterr()
    assert [row["name"] for row in rows(out)] == ["Ann"]
    assert "'Bo' is left out" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--child", "Nobody"], "nobody is named"),
        (["--csv", "missing/a.csv"], "cannot write"),
        (["--html", "."], "cannot write"),
        (["--csv", "a", "--html", "./a"], "different files"),
        (["--csv", FAMILY_FILE], "holds the saved data"),
    ],
)
def test_a_wrong_argument_gets_one_clear_line(tmp_path, monkeypatch, arguments, message):
    family(tmp_path, Ann=None)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match=message):
        run(tmp_path, *arguments)
