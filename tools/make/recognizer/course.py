"""What a language's reader is taught: its phrases, and its `training.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kidsplay.hearing.builtin.reader import READER_FILE
from kidsplay.hearing.phrases import Phrasebook, load_phrasebook
from tools.make.kokoro import accent_of
from tools.make.recognizer.cache import CACHE
from tools.make.recognizer.sounds import Sounds


@dataclass(frozen=True)
class Course:
    book: Phrasebook
    sounds: Sounds
    spelled: Mapping[str, str]
    credit: float
    huh: list[str]
    short_phrase: int
    most_said: list[str]
    counts_to: int
    other_words: list[str]
    rounds: list[str]
    breaths: Mapping[str, int]
    starts_from: Path | None  # another language's reader

    def cache(self, name: str) -> Path:
        folder = CACHE / self.book.folder.name / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def load_course(folder: Path) -> Course:
    table = tomllib.loads((folder / "training.toml").read_text(encoding="utf-8"))
    return Course(
        load_phrasebook(folder),
        Sounds(accent_of(folder), table["vowels"], table["consonants"], table["clusters"], table["merged"]),
        table["spelled"],
        table["credit"],
        table["huh"],
        table["short_phrase"],
        table["most_said"],
        table["counts_to"],
        table["other_words"].split(),
        table["rounds"],
        table["breaths"],
        folder.parent / table["starts_from"] / READER_FILE if "starts_from" in table else None,
    )
