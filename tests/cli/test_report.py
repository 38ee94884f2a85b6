import argparse
import csv
import io
import json
import re
import shutil
from contextlib import closing
from datetime import date
from html.parser import HTMLParser
from pathlib import Path

import pytest

from kidsplay.cli import report
from kidsplay.cli.errors import UsageError
from kidsplay.core.family import GROWN_UP
from kidsplay.core.settings import Settings
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.skills import Skill
from tests.storage.conftest import put_raw
from tests.storage.write_release import RELEASES

KNOWS_RED = MASTERY.write(
    Mastery(
        {Skill("color", "red"): SkillRecord(4), Skill("amount", "2"): SkillRecord(1)},
        plays={"meet-colors": 2},
    )
)
RELEASED_HEADER = (  # by 0.1.0
    "name,age,lessons finished,color:red,color:blue,color:yellow,color:green,color:orange,color:purple,"
    "color:pink,color:brown,color:black,color:white,color:gray,amount:1,amount:2,amount:3,amount:4,amount:5,"
    "amount:6,amount:7,amount:8,amount:9,amount:10,numeral:1,numeral:2,numeral:3,numeral:4,numeral:5,"
    "numeral:6,numeral:7,numeral:8,numeral:9,numeral:10,recital:5,recital:10,recital:15,recital:20,"
    "task:meet-colors,task:find-colors,task:name-colors,task:mix-colors,task:match-colors,task:sort-colors,"
    "task:touch-and-count,task:count-along,task:how-many,task:give,task:glance,task:more,task:numerals,"
    "try at home"
)
ADDED_SINCE = (
    "task:odd-color,task:copy-pattern,task:gone-color,task:extend-pattern,task:count-by-color,"
    "task:mend-pattern,task:one-more,task:order-amounts,task:adding,task:missing-number,task:taking-away,"
    "shown as,minutes this week,minutes last week,minutes in 8 weeks,last played,newly learned,"
    "next color lesson,next counting lesson"
)
ADDED_IN_0_3 = "needs help with,ready for more in,finds hard,not asked yet"
RELEASED_REPORTS = Path(__file__).with_name("reports_by_0.2.0")  # of each release's database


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


def test_no_column_is_renamed_or_moved(tmp_path, capsys):
    run(tmp_path)
    assert capsys.readouterr().out.startswith(f"{RELEASED_HEADER},{ADDED_SINCE},{ADDED_IN_0_3}")


@pytest.mark.parametrize("file", sorted(RELEASED_REPORTS.iterdir()), ids=lambda file: file.stem)
def test_each_release_s_database_is_reported_in_the_same_words_in_each_language(file, tmp_path, capsys):
    release, language = file.stem.rsplit(".", 1)
    shutil.copy(RELEASES / f"{release}.db", tmp_path / FAMILY_FILE)
    run(tmp_path, "--language", language)
    released = list(csv.reader(io.StringIO(file.read_text("utf-8"))))
    assert [row[: len(released[0])] for row in csv.reader(io.StringIO(capsys.readouterr().out))] == released


def test_a_released_record_reports_the_same_cells(tmp_path, capsys):
    """Each line is a simulated child who sat that release's lessons, with the row that it printed for her."""
    lines = Path(__file__).with_name("reported_by_0.2.0.jsonl").read_text(encoding="utf-8").splitlines()
    children = [json.loads(line) for line in lines]
    with closing(open_store(tmp_path, pytest.fail)) as store:
        for name, released in zip("ABCDE", children, strict=True):
            child = store.add_child(name, released["age"])
            for document in ("mastery", "trail"):
                put_raw(store, document, released[document], child.id)
    run(tmp_path)
    for row, released in zip(rows(capsys.readouterr().out), children, strict=True):
        assert {column: row[column] for column in released["cells"]} == released["cells"]


@pytest.fixture
def namesakes(tmp_path):
    with closing(open_store(tmp_path, pytest.fail)) as store:
        for name in ("Zoë", "Sam", "Sam", "Zoe", "Fay", "Émile", "D\u2019Andre", "O'Neil"):
            store.add_child(name, 4)
        store.add_child("Mom", GROWN_UP)
    return tmp_path


def test_children_are_in_order_and_told_apart_and_grown_ups_left_out(namesakes, capsys):
    run(namesakes, "--csv", "-", "--html", namesakes / "a.html")
    table, texts = rows(capsys.readouterr().out), Page((namesakes / "a.html").read_text("utf-8")).texts
    names = [row["name"] for row in table]
    assert names == ["D\u2019Andre", "Émile", "Fay", "O'Neil", "Sam", "Sam", "Zoë", "Zoe"]
    assert [row["shown as"] for row in table[3:6]] == ["O'Neil", "Sam (dog)", "Sam (fox)"]
    assert (texts.count("Sam (dog)"), texts.count("Sam (fox)"), texts.count("Mom")) == (2, 2, 0)


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("d'andre", ["D\u2019Andre"]),
        ("O\u2019Neil", ["O'Neil"]),
        ("emile", ["Émile"]),
        ("Sam", ["Sam (dog)", "Sam (fox)"]),
        ("sam (FOX)", ["Sam (fox)"]),
        ("Zoe", ["Zoe (lion)"]),
    ],
)
def test_a_child_is_found_as_an_adult_would_type_the_name(namesakes, capsys, asked, found):
    assert run(namesakes, "--child", asked) == 0
    assert [row["shown as"] for row in rows(capsys.readouterr().out)] == found


def test_asking_for_a_grown_up_is_explained(namesakes):
    with pytest.raises(UsageError, match="is a grown-up"):
        run(namesakes, "--child", "mom")


def test_both_formats_give_the_weeks_the_news_and_the_next_lesson_on_offer(tmp_path, capsys):
    family(tmp_path, Zoë=KNOWS_RED)
    today = date.today().toordinal()
    played = (today - 14, "colors", 60, 0), (today - 7, "candy-land", 1380, 0), (today, "colors", 1020, 0)
    with closing(open_store(tmp_path, pytest.fail)) as store:
        store.save(HISTORY, History(played, {"color:red": today}), 1)
        store.save_settings(Settings(lessons=("give",)))
    run(tmp_path, "--csv", "-", "--html", tmp_path / "a.html")
    (row,) = rows(capsys.readouterr().out)
    added = [row[column] for column in ADDED_SINCE.split(",")[-7:]]
    assert added == ["17", "23", "41", str(date.today()), "color:red", "", "Give so many"]
    html = (tmp_path / "a.html").read_text("utf-8")
    texts = {text.strip() for text in Page(html).texts}
    assert {
        "Candy Land",
        "23",
        "17",
        "Knows the color red",
        "Hands over just as many as were asked for",
    } <= texts
    shown = set(re.findall(r'href="#(.*?)"', html))
    assert "map-give" in shown and shown == set(re.findall(r'id="([^"]*)"[^>]*href="data:', html))


@pytest.mark.parametrize("document", ["history", "trail"])
def test_another_unreadable_record_costs_only_itself(tmp_path, capsys, document):
    family(tmp_path, Ann=KNOWS_RED)
    with closing(open_store(tmp_path, pytest.fail)) as store:
        put_raw(store, document, {"format": 99}, 1)
    assert run(tmp_path) == 1
    out, err = capsys.readouterr()
    assert rows(out)[0]["color:red"] == "known"
    assert "'Ann' is reported without" in err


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
    (row,) = rows(capsys.readouterr().out)
    assert row["name"] == row["shown as"] == f"'{name}"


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
