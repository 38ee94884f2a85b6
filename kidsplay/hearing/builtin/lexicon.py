"""The pronunciations of each phrase. `python -m tools.make.recognizer.build` writes the file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from kidsplay.core.text import tr
from kidsplay.hearing.builtin.huh import Huh
from kidsplay.hearing.errors import Unavailable, loading
from kidsplay.hearing.grammar.search import Spelling
from kidsplay.hearing.phrases import Phrasebook

LEXICON_FILE = "recognizer/lexicon.json"  # in a language's folder
FORMAT = 1
CREDIT_PER_PHONEME = 0.5  # a long phrase has more to lose points on
# Past this many, each earns more: such a phrase is seldom said in full, and hardly ever fits by chance.
PHONEMES_IN_A_WORD, CREDIT_PER_FURTHER_PHONEME = 5, 0.7
TODDLER_COST = 1.0


@dataclass(frozen=True)
class Lexicon:
    pronunciations: Mapping[str, Sequence[Spelling]]  # of each phrase: the proper one, then toddlers'
    credit: float  # added to every score, so that one set of thresholds serves each language's reader
    huh: Huh

    def spellings(self, phrase: str) -> Iterator[tuple[Spelling, float]]:
        for rank, phonemes in enumerate(self.pronunciations[phrase]):
            further = max(0, len(phonemes) - PHONEMES_IN_A_WORD)
            credit = CREDIT_PER_PHONEME * len(phonemes) + CREDIT_PER_FURTHER_PHONEME * further
            yield phonemes, credit - TODDLER_COST * (rank > 0)


def load_lexicon(book: Phrasebook) -> Lexicon:
    path = book.folder / LEXICON_FILE
    with loading(path):
        stored = json.loads(path.read_text(encoding="utf-8"))
        alphabet: str = stored["alphabet"]
        pronunciations = {
            phrase: [tuple(map(alphabet.index, way)) for way in ways.split()]
            for phrase, ways in stored["phrases"].items()
        }
        huh = Huh(*(tuple(map(alphabet.index, place)) for place in stored["huh"]))
    if missing := [phrase for phrase in book.every_phrase if phrase not in pronunciations]:
        raise Unavailable(
            tr(
                "The recognizer has not learned “{phrase}”. Run '{command}'.",
                phrase=missing[0],
                command=book.build_command,
            )
        )
    return Lexicon(pronunciations, stored["credit"], huh)
