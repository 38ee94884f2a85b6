"""The vocabulary of `words.toml`."""

import tomllib
from pathlib import Path

from kidsplay.core.text import plain

_WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))

SUFFIXES = frozenset(_WORDS["suffixes"].split())
HONORIFICS = frozenset(_WORDS["honorifics"].split())
SECOND_NAMES = frozenset(_WORDS["second_names"].split())
SECOND_OR_LAST_NAMES = frozenset(_WORDS["second_or_last_names"].split())
LEADING_LAST_NAMES = frozenset(_WORDS["leading_last_names"].split())
SPANISH_LAST_NAMES = frozenset(_WORDS["spanish_last_names"].split())
FIRST_SYLLABLES = frozenset(_WORDS["first_syllables"].split())
GROWN_UPS = frozenset(_WORDS["grown_ups"])
AGES_IN_WORDS = {word: age for row in _WORDS["ages"] for age, word in enumerate(row.split(), 1)}
LANGUAGE_NAMES: dict[str, list[str]] = {code: names.split() for code, names in _WORDS["languages"].items()}


def key_of(word: str) -> str:
    """As the vocabulary spells it."""
    return plain(word).replace(".", "")
