"""Whatever the app shows an adult comes from the catalog, shown with a language that writes ⟦like this⟧."""

import ast
import re
from dataclasses import fields, is_dataclass, replace
from datetime import date
from functools import cache

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from kidsplay.core.language import FIRST_LANGUAGE, Languages
from kidsplay.core.parents import Sheet
from kidsplay.core.text import tr, use_catalog
from kidsplay.flow.parents import visit
from kidsplay.flow.parents.gate import DIGIT_WORDS
from kidsplay.flow.parents.reports import pupils, summaries
from kidsplay.formats.printed_report import as_html
from kidsplay.resources import languages
from tests.fakes import ENGLISH, Room, pack
from tools.harness.pasts import give_a_past
from tools.make import adult_text
from tools.make.adult_text import TEMPLATE, template, updated, written

SHOWN = ("title", "text", "note", "label", "problem", "challenge", "tip")
messages = cache(adult_text.messages)


@pytest.fixture(autouse=True)
def _sources_read_once(monkeypatch):
    monkeypatch.setattr(adult_text, "messages", messages)


@pytest.fixture
def bracketed(tmp_path):
    catalog = Catalog(locale="cs", fuzzy=False)  # whose short dates have no words
    for message in messages():
        catalog.add(message, f"⟦{message}⟧")
    file = tmp_path / "xx" / "LC_MESSAGES" / "adults.mo"
    file.parent.mkdir(parents=True)
    with file.open("wb") as out:
        write_mo(out, catalog)
    names = "".join(f'{key} = "⟦{name}⟧"\n' for key, name in pack().names.items())
    (tmp_path / "xx" / "names.toml").write_text(f"[names]\n{names}", "utf-8")
    language = replace(ENGLISH, folder=tmp_path / "xx")
    use_catalog(language.catalog())
    yield language
    use_catalog(ENGLISH.catalog())


def texts(value, shown=False):
    if is_dataclass(value):
        return [
            text for each in fields(value) for text in texts(getattr(value, each.name), each.name in SHOWN)
        ]
    if isinstance(value, tuple):
        return [text for each in value for text in texts(each, shown)]
    return [value] if shown and isinstance(value, str) else []


def untranslated(text):
    return re.findall(r"[^\W\d]+", re.sub(r"⟦.*⟧", "", text))


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes() == template(), "Run python -m tools.make.adult_text"


@pytest.mark.parametrize("code", languages().keys() - {FIRST_LANGUAGE})
def test_a_language_translates_every_message_with_the_same_values(code):
    def values(text):
        return sorted(re.findall(r"{.*?}", text))

    file = languages()[code].folder / "LC_MESSAGES" / "adults.po"
    catalog = updated(file)
    assert [each.id for each in catalog if each.id and not each.string] == []
    assert [each.id for each in catalog if each.id and values(each.id) != values(each.string)] == []
    assert file.read_bytes() == written(catalog)[0], "Run python -m tools.make.adult_text"
    loaded = languages()[code].catalog()
    assert [each.id for each in catalog if each.id and loaded.gettext(each.id) != each.string] == []


def test_no_message_hides_from_the_template_inside_an_f_string():
    files = (TEMPLATE.parents[1] / "kidsplay").rglob("*.py")
    calls = (
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
    )
    firsts = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("tr", "N_") and call.args)
    assert {first.value for first in firsts if isinstance(first, ast.Constant)} <= set(messages())


def test_every_page_of_the_corner_is_translated(bracketed):
    def open_page(path):
        room = Room(data_dir=bracketed.folder, installed=Languages(en=bracketed))
        room.store.add_child("Remove", 4)
        room.start(visit(room.session))
        room.wait(1)
        digits = [str(DIGIT_WORDS.index(word.strip("⟦⟧"))) for word in room.stage.scene.challenge]
        seen.extend(texts(room.stage.scene))
        room.stage.scene.entry.text = "".join(digits)
        room.tap("ok", *path)
        return room

    seen, titles, paths = [], set(), [()]
    for path in paths:
        room = open_page(path)
        scene = room.stage.scene
        page = tuple(texts(scene))
        if not room.task.finished and page not in titles:
            titles.add(page)
            seen.extend(page)
            if isinstance(scene, Sheet) and len(path) < 3:
                paths += [
                    (*path, command)
                    for command in room.commands
                    if (*path, command) != ("quit", "confirm") and (":" not in command or "child:" in command)
                ]
        room.close()
    assert len(titles) > 20
    own_names = [language.name for language in languages().values()]
    # A child called Remove stays so, and the names of files, folders and microphones are no messages.
    assert {
        text for text in seen if untranslated(text) and not ("kidsplay-backup-" in text or text in own_names)
    } == {
        "Remove",
        str(bracketed.folder),
        "Built-in",
        "USB",
    }


def test_the_printed_report_is_translated(bracketed):
    room = Room(installed=Languages(en=bracketed))
    room.store.add_child("李", 4)
    for days in (0, 60):
        give_a_past(room.store, room.store.add_child("李", 5), room.clock.day, days)
    entries = summaries(room.session, pupils(room.session))
    page = as_html(entries, date(2026, 1, 2), bracketed)
    assert '<html lang="xx">' in page
    pieces = re.split(r"<style>.*?</style>|<[^>]*>", page, flags=re.DOTALL)
    assert {word for piece in pieces for word in untranslated(piece)} == {"李"}


def test_a_value_is_never_read_as_a_template():
    assert tr("Remove {name}?", name="{name} {0}") == "Remove {name} {0}?"


def test_an_initial_at_the_end_of_a_sentence_brings_one_period():
    said = tr("Is the same child as {child}.", child="Sam L."), tr("Remove {name}?", name="Sam L.")
    assert said == ("Is the same child as Sam L.", "Remove Sam L.?")
