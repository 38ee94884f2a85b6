"""The words that the ear knows and the phrases that say them, read from `phrases.toml`."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kidsplay.core.numbers import number_of
from kidsplay.core.text import plain as unaccented
from kidsplay.hearing.grammar.templates import Template, expand, normalize, parse_template
from kidsplay.hearing.grammar.things import names_of_things


@dataclass(frozen=True)
class Phrasebook:
    """A word is an id, such as "draw". A phrase is one way to say it, such as "pick a card"."""

    folder: Path  # the language's
    phrases: Mapping[str, tuple[str, ...]]  # for each word
    also: Mapping[str, str]  # a word has that other's phrases too, unless the other is on offer itself
    kinds: Mapping[str, frozenset[str]]  # the words of each kind, such as "color"
    templates: Mapping[str, tuple[Template, ...]]  # for each kind, the sentences that its words stand in
    toddler_sounds: Mapping[str, tuple[str, ...]]  # for each word, in phonemes
    toddler_swaps: Mapping[str, str]  # one phoneme for another, as in "wed"
    asides: tuple[str, ...]  # may come anywhere and mean nothing, as "um" does
    corrections: tuple[str, ...]  # take back the word before, as in "red, no, blue"
    negations: tuple[str, ...]  # rule out the word after, as in "not red"
    pointers: tuple[str, ...]  # hold the word for 1, but point at a thing, as "the red one" does

    @property
    def every_phrase(self) -> tuple[str, ...]:
        templates = (template for templates in self.templates.values() for template in templates)
        around = (part.phrases for template in templates for part in template.before + template.after)
        lists = (
            self.asides,
            self.corrections,
            self.negations,
            self.pointers,
            *self.phrases.values(),
            *around,
        )
        return tuple(dict.fromkeys(phrase for phrases in lists for phrase in phrases))

    @property
    def build_command(self) -> str:
        """What to run after a phrase is added or changed."""
        return f"python -m tools.make.recognizer.build --language {self.folder.name}"

    def phrases_of(self, word: str, on_offer: frozenset[str]) -> tuple[str, ...]:
        other = self.also.get(word)
        return self.phrases[word] + (self.phrases[other] if other and other not in on_offer else ())

    def word_for(self, text: str) -> str | None:
        """The word whose id, numeral or phrase `text` is."""
        wanted = normalize(unaccented(text))
        for word, phrases in self.phrases.items():
            if wanted in (normalize(word), str(number_of(word)), *map(unaccented, phrases)):
                return word
        return None

    def prefixes(self, words: frozenset[str]) -> frozenset[str]:
        """Those of `words` that may be only the start of another: "go" of "go home", "six" of "sixteen"."""
        said = [(word, phrase) for word in words for phrase in self.phrases_of(word, words)]
        return frozenset(
            word
            for word, start in said
            if any(other != word and phrase.startswith(start) for other, phrase in said)
        )


@cache
def load_phrasebook(folder: Path) -> Phrasebook:
    book = tomllib.loads((folder / "phrases.toml").read_text(encoding="utf-8"))
    names = tomllib.loads((folder / "names.toml").read_text(encoding="utf-8"))["names"]
    slots = {name: [text] for name, text in names.items()}

    def expanded(texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(phrase for text in texts for phrase in expand(text, slots)))

    entries = {word: entry for words in book["words"].values() for word, entry in words.items()}
    phrases = {word: expanded(entry["say"]) for word, entry in entries.items()}
    fillers = {name: expanded(texts) for name, texts in book["slots"].items()}
    fillers |= {kind: tuple(phrases[word][0] for word in words) for kind, words in book["words"].items()}
    fillers["thing"] = tuple(names_of_things(folder, book["things"]))
    return Phrasebook(
        folder,
        phrases,
        also={word: entry["also"] for word, entry in entries.items() if "also" in entry},
        kinds={kind: frozenset(words) for kind, words in book["words"].items()},
        templates={
            kind: tuple(parse_template(text, kind, fillers) for text in book["templates"][kind])
            for kind in book["words"]
        },
        toddler_sounds={word: tuple(entry.get("toddler", ())) for word, entry in entries.items()},
        toddler_swaps=book["toddler_swaps"],
        asides=expanded(book["asides"]),
        corrections=expanded(book["corrections"]),
        negations=expanded(book["negations"]),
        pointers=tuple(phrase for text in book.get("pointers", ()) for phrase in expand(text, fillers)),
    )
