"""The words that the ear knows and the phrases that say them, read from `phrases.toml`."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kidsplay.resources import VOICES

LANGUAGE_FOLDER = VOICES / "en"


@dataclass(frozen=True)
class Phrasebook:
    phrases: Mapping[str, tuple[str, ...]]
    toddler_sounds: Mapping[str, tuple[str, ...]]
    toddler_swaps: Mapping[str, str]
    before: tuple[str, ...]
    after: tuple[str, ...]
    counted: tuple[str, ...]

    def saying(self, word: str) -> tuple[str, ...]:
        """The phrases for `word`. A word that is not in the book is said as it is spelled."""
        return self.phrases.get(word) or (plain(word),)

    def word_for(self, text: str) -> str:
        """The word that `text` names or says; failing that, `text` as a word of its own."""
        wanted = plain(text)
        for word, phrases in self.phrases.items():
            if wanted in (plain(word), self.numeral(word), *phrases):
                return word
        return wanted

    def numeral(self, word: str) -> str | None:
        return str(self.counted.index(word) + 1) if word in self.counted else None

    def as_answer(self, words: Sequence[str]) -> tuple[str, ...]:
        """What a run of words in one breath means: one word repeated, a count, or nothing."""
        if len(set(words)) == 1:
            return (words[0],)
        return tuple(words) if all(word in self.counted for word in words) else ()


def plain(text: str) -> str:
    """Lower-case words with single spaces between them and no punctuation but apostrophes."""
    return " ".join(re.findall(r"(?:[^\W_]|')+", text.lower()))


@cache
def load_phrasebook(folder: Path = LANGUAGE_FOLDER) -> Phrasebook:
    book = tomllib.loads((folder / "phrases.toml").read_text(encoding="utf-8"))
    names = tomllib.loads((folder / "names.toml").read_text(encoding="utf-8"))["names"]
    words = book["words"]
    return Phrasebook(
        phrases={
            word: tuple(plain(phrase.format_map(names)) for phrase in entry["say"])
            for word, entry in words.items()
        },
        toddler_sounds={word: tuple(entry.get("toddler", ())) for word, entry in words.items()},
        toddler_swaps=book["toddler_swaps"],
        before=tuple(map(plain, book["before"])),
        after=tuple(map(plain, book["after"])),
        counted=tuple(book["counted"]),
    )
