"""The words that the ear knows and the phrases that say them, read from `phrases.toml`."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kidsplay.core.numbers import are_numbers, number_of
from kidsplay.core.text import plain as unaccented


@dataclass(frozen=True)
class Phrasebook:
    """A word is an id, such as "draw". A phrase is one way to say it, such as "pick a card"."""

    folder: Path  # the language's
    phrases: Mapping[str, tuple[str, ...]]  # for each word
    toddler_sounds: Mapping[str, tuple[str, ...]]  # for each word, in phonemes
    toddler_swaps: Mapping[str, str]  # one phoneme for another, as in "wed"
    before: tuple[str, ...]  # may come before any phrase, as "um" does
    after: tuple[str, ...]  # or after it, as "please" does
    corrections: tuple[str, ...]  # take back the word before, as in "red, no, blue"

    @property
    def asides(self) -> tuple[str, ...]:
        """The phrases that are understood but are no answer."""
        return self.before + self.after + self.corrections

    @property
    def every_phrase(self) -> tuple[str, ...]:
        return self.asides + tuple(phrase for phrases in self.phrases.values() for phrase in phrases)

    @property
    def build_command(self) -> str:
        """What to run after a phrase is added or changed."""
        return f"python -m tools.make.recognizer.build --language {self.folder.name}"

    def word_for(self, text: str) -> str | None:
        """The word whose id, numeral or phrase `text` is."""
        wanted = normalize(unaccented(text))
        for word, phrases in self.phrases.items():
            if wanted in (normalize(word), str(number_of(word)), *map(unaccented, phrases)):
                return word
        return None

    def ends_like(self, sentence: str, words: frozenset[str]) -> bool:
        """Whether the sentence's last word is also the last of a phrase for one of `words`."""
        last = normalize(sentence).split()[-1:]
        return any(phrase.split()[-1:] == last for word in words for phrase in self.phrases[word])

    def prefixes(self, words: frozenset[str]) -> frozenset[str]:
        """Those of `words` that may be only the start of another: "go" of "go home", "six" of "sixteen"."""
        said = [(word, phrase) for word in words for phrase in self.phrases[word]]
        return frozenset(
            word
            for word, start in said
            if any(other != word and phrase.startswith(start) for other, phrase in said)
        )


def as_answer(words: Sequence[str]) -> tuple[str, ...]:
    """What a run of words in one breath means: a count, one word repeated, or nothing."""
    if are_numbers(words):
        return tuple(words)
    return (words[0],) if len(set(words)) == 1 else ()


def normalize(text: str) -> str:
    """Lower-case words with single spaces between them and no punctuation but apostrophes."""
    return " ".join(re.findall(r"(?:[^\W_]|')+", text.lower()))


@cache
def load_phrasebook(folder: Path) -> Phrasebook:
    book = tomllib.loads((folder / "phrases.toml").read_text(encoding="utf-8"))
    names = tomllib.loads((folder / "names.toml").read_text(encoding="utf-8"))["names"]
    words = book["words"]
    return Phrasebook(
        folder,
        phrases={
            word: tuple(normalize(phrase.format_map(names)) for phrase in entry["say"])
            for word, entry in words.items()
        },
        toddler_sounds={word: tuple(entry.get("toddler", ())) for word, entry in words.items()},
        toddler_swaps=book["toddler_swaps"],
        before=tuple(map(normalize, book["before"])),
        after=tuple(map(normalize, book["after"])),
        corrections=tuple(map(normalize, book["corrections"])),
    )
