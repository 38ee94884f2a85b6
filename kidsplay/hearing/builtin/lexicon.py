"""The pronunciations of each phrase. `python -m tools.make.recognizer.build` writes the file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from kidsplay.core.text import tr
from kidsplay.hearing.builtin.ctc import Pronunciation
from kidsplay.hearing.errors import Unavailable, loading
from kidsplay.hearing.phrases import Phrasebook

LEXICON_FILE = "recognizer/lexicon.json"  # in a language's folder
FORMAT = 1


@dataclass(frozen=True)
class Lexicon:
    standard: Mapping[str, Pronunciation]
    toddler: Mapping[str, tuple[Pronunciation, ...]]
    credit: float  # added to every score, so that one set of thresholds serves each language's reader


def load_lexicon(book: Phrasebook) -> Lexicon:
    path = book.folder / LEXICON_FILE
    with loading(path):
        stored = json.loads(path.read_text(encoding="utf-8"))
        alphabet: str = stored["alphabet"]
        pronunciations = {
            phrase: [tuple(map(alphabet.index, way)) for way in ways.split()]
            for phrase, ways in stored["phrases"].items()
        }
    if missing := [phrase for phrase in book.every_phrase if phrase not in pronunciations]:
        raise Unavailable(
            tr(
                "The recognizer has not learned “{phrase}”. Run '{command}'.",
                phrase=missing[0],
                command=book.build_command,
            )
        )
    return Lexicon(
        standard={phrase: ways[0] for phrase, ways in pronunciations.items()},
        toddler={phrase: tuple(ways[1:]) for phrase, ways in pronunciations.items()},
        credit=stored["credit"],
    )
