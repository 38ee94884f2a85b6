"""On the real library. The model at hand is Korean, so the phrases are English words in Korean spelling."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from kidsplay.core.ear import Heard
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.grammar.templates import parse_template
from kidsplay.hearing.vosk.recognizer import VoskRecognizer, open_vosk_model
from tests.hearing.helpers import BOOK, events_of, korean_model, listening, speech

KOREAN = {"yes": ("예스",), "no": ("노",), "go": ("고",), "stop": ("스톱",), "help": ("zzyzx",)}


@pytest.fixture(scope="module")
def troubles():
    return []


@pytest.fixture(scope="module")
def vosk(troubles):
    book = replace(BOOK, phrases=KOREAN)
    return VoskRecognizer(korean_model(), book, troubles.append)


def heard(vosk, words, name):
    return events_of(listening(words, recognizer=vosk), speech(name), kinds=Heard)


def test_each_prompt_has_its_own_grammar(vosk):
    assert heard(vosk, {"yes", "no"}, "yes") == [Heard(("yes",))]
    assert heard(vosk, {"go", "stop"}, "yes") == []
    assert heard(vosk, {"yes", "no"}, "no") == [Heard(("no",))]


def test_a_sentence_is_not_a_command(vosk):
    assert heard(vosk, {"go", "stop"}, "sentence_with_go") == []


def test_words_that_the_model_lacks_are_named_and_leave_no_empty_grammar(vosk, troubles):
    assert heard(vosk, {"help"}, "help") == []
    assert "no words for: help" in troubles[-1]


@pytest.mark.parametrize("part", ["am/final.mdl", "graph/HCLr.fst"])
def test_a_damaged_model_is_explained_even_if_it_would_crash_the_library(part, tmp_path):
    shutil.copytree(korean_model(), tmp_path, copy_function=os.symlink, dirs_exist_ok=True)
    (tmp_path / part).unlink()
    (tmp_path / part).write_text("cut short")
    with pytest.raises(Unavailable, match=r"damaged.*models install"):
        open_vosk_model(tmp_path, "en")


def test_a_sentence_of_a_template_is_heard():
    templates = {**BOOK.templates, "action": (parse_template("[예스] {action}", "action", {}),)}
    vosk = VoskRecognizer(korean_model(), replace(BOOK, phrases=KOREAN, templates=templates), print)
    said = speech("yes"), speech("stop")
    assert events_of(listening({"go", "stop"}, recognizer=vosk), *said, kinds=Heard) == [Heard(("stop",))]


def test_a_model_under_a_name_outside_ascii_is_opened_by_a_path_that_windows_can_take(tmp_path, monkeypatch):
    import vosk

    paths, real = [], vosk.Model
    monkeypatch.setattr(vosk, "Model", lambda path: paths.append(path) or real(path))
    (tmp_path / "Zoë").symlink_to(korean_model())
    before = Path.cwd()
    assert open_vosk_model(tmp_path / "Zoë", "en").vosk_model_find_word("예스") >= 0
    assert (paths, Path.cwd()) == (["."], before)
