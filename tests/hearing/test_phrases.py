import json
from collections import Counter
from dataclasses import replace

import pytest

from kidsplay.hearing.builtin.lexicon import LEXICON_FILE, load_lexicon
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.phrases import as_answer, load_phrasebook
from kidsplay.resources import VOICES
from tests.fakes import every_language
from tests.hearing.helpers import BOOK
from tools.make.recognizer.build import spell_phrases
from tools.make.recognizer.course import load_course


@every_language
def test_a_language_has_every_word_and_no_phrase_says_two(language):
    book = load_phrasebook(VOICES / language)
    assert book.phrases.keys() == BOOK.phrases.keys()
    counts = Counter(phrase for phrases in book.phrases.values() for phrase in phrases)
    assert [phrase for phrase, count in counts.items() if count > 1] == []


@every_language
def test_the_lexicon_is_up_to_date(language):
    """If not, run: python -m tools.make.recognizer.build. Proper spellings vary with espeak's version."""
    course = load_course(VOICES / language)
    stored = json.loads((VOICES / language / LEXICON_FILE).read_text(encoding="utf-8"))["phrases"]
    fresh, phrases = spell_phrases(course), course.book.phrases
    assert list(stored) == list(fresh)
    assert stored[phrases["draw"][0]] == fresh[phrases["draw"][0]]
    for word, ways in course.book.toddler_sounds.items():
        assert set(ways) <= set(stored[phrases[word][0]].split())


def test_a_phrase_that_was_added_without_a_build_is_named_with_the_command():
    with pytest.raises(Unavailable, match=r"big dog.*tools\.make\.recognizer\.build --language en"):
        load_lexicon(replace(BOOK, phrases={**BOOK.phrases, "dog": ("dog", "big dog")}))


@every_language
def test_the_recognizers_data_is_small(language):
    assert sum(path.stat().st_size for path in (VOICES / language / "recognizer").iterdir()) < 4_000_000


@pytest.mark.parametrize(
    ("text", "word"),
    [("Two reds!", "double_red"), ("candy-land", "candy_land"), ("12", "twelve"), ("Big  Dog", None)],
)
def test_a_word_is_found_by_its_id_phrase_or_numeral(text, word):
    assert BOOK.word_for(text) == word


def test_only_numbers_may_follow_one_another():
    assert as_answer(["two", "three"]) == ("two", "three")
    assert as_answer(["three", "three"]) == ("three", "three")
    assert as_answer(["go", "go"]) == ("go",)
    assert as_answer(["yes", "no"]) == ()


def test_a_word_that_begins_another_on_offer_is_a_prefix():
    assert BOOK.prefixes(frozenset({"go", "home", "draw", "six", "sixteen"})) == {"go", "six"}
    assert BOOK.prefixes(frozenset({"go", "draw", "six"})) == set()
