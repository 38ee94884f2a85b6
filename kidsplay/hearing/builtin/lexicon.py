"""How each phrase is spelled in speech sounds. `python -m tools.make.recognizer.build` writes the file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kidsplay.hearing.builtin.spelling import Spelling
from kidsplay.hearing.runtime import reading

LEXICON_FILE, READER_FILE = "recognizer/lexicon.json", "recognizer/sounds.npz"  # in a language's folder
FORMAT = 1


@dataclass(frozen=True)
class Lexicon:
    alphabet: str
    proper: Mapping[str, Spelling]
    toddler: Mapping[str, tuple[Spelling, ...]]
    credit: float  # added to every score, so that one set of thresholds serves each language's reader


def load_lexicon(path: Path) -> Lexicon:
    with reading(path):
        stored = json.loads(path.read_text(encoding="utf-8"))
        alphabet: str = stored["alphabet"]
        spellings = {
            phrase: [tuple(map(alphabet.index, sounds)) for sounds in ways.split()]
            for phrase, ways in stored["phrases"].items()
        }
    return Lexicon(
        alphabet,
        proper={phrase: ways[0] for phrase, ways in spellings.items()},
        toddler={phrase: tuple(ways[1:]) for phrase, ways in spellings.items()},
        credit=stored["credit"],
    )
