import json
from collections import Counter
from dataclasses import replace

import pytest

from kidsplay.hearing.builtin.lexicon import LEXICON_FILE, load_lexicon
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.resources import VOICES
from tests.fakes import every_language
from tests.hearing.helpers import BOOK
from tools.make.recognizer.build import spellings_of
from tools.make.recognizer.course import load_course


@every_language
def test_a_language_has_every_word_and_no_phrase_says_two(language):
    book = load_phrasebook(VOICES / language)
    assert book.phrases.keys() == BOOK.phrases.keys()
    counts = Counter(phrase for phrases in book.phrases.values() for phrase in phrases)
    assert [phrase for phrase, count in counts.items() if count > 1] == []


@every_language
@pytest.mark.linux
def test_the_lexicon_is_up_to_date(language):
    """If not, run: python -m tools.make.recognizer.build. Proper spellings vary with espeak's version."""
    course = load_course(VOICES / language)
    stored = json.loads((VOICES / language / LEXICON_FILE).read_text(encoding="utf-8"))["phrases"]
    phrases = course.book.phrases
    assert tuple(stored) == course.book.every_phrase
    assert stored[phrases["draw"][0]] == spellings_of(phrases["draw"][0], course)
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


def test_a_word_that_begins_another_on_offer_is_a_prefix():
    assert BOOK.prefixes(frozenset({"go", "home", "draw", "six", "sixteen"})) == {"go", "six"}
    assert BOOK.prefixes(frozenset({"go", "draw", "six"})) == set()
