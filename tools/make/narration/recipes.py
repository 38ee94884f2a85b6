"""What goes into a sentence's clip, and so whether the stored one is still current."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

# Raise this to render every clip again after changing how they are made.
METHOD = 1


@dataclass(frozen=True)
class Recipe:
    voice: str
    sentence: str
    respelled: str  # what the phonemizer reads
    phonemes: str | None = None  # Kokoro's symbols for the whole sentence, in place of the phonemizer's
    spellings: tuple[str, ...] = ()  # if it is a first name

    @property
    def fingerprint(self) -> str:
        ingredients = f"{METHOD}|{self.voice}|{self.respelled}|{self.phonemes or ''}"
        return hashlib.sha256(ingredients.encode()).hexdigest()[:8]


class Pronunciations:
    def __init__(self, language_folder: Path) -> None:
        file = language_folder / "pronunciations.toml"
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        self.voice: str = data["narrator"]["voice"]
        self.compression: float = data["narrator"]["compression"]
        self._respell: dict[str, str] = data.get("respell", {})
        self._phonemes: dict[str, str] = data.get("phonemes", {})
        self.sounds_like: dict[str, list[str]] = data.get("sounds_like", {})

    def recipe(self, sentence: str) -> Recipe:
        respelled = sentence
        for words, spelling in self._respell.items():
            respelled = re.sub(rf"\b{re.escape(words)}\b", spelling, respelled, flags=re.IGNORECASE)
        return Recipe(self.voice, sentence, respelled, self._phonemes.get(sentence))
