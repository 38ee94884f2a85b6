"""What goes into a sentence's clip, and so whether the stored one is still current."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from kidsplay.speaking.pack import Sentence

# Raise this to render every clip again after changing how they are made.
METHOD = 1


@dataclass(frozen=True)
class Timbre:
    voice: str  # Kokoro's
    pitch: float = 1.0  # as on a tape, so a higher voice is quicker too
    speed: float = 1.0

    def __str__(self) -> str:
        return self.voice if self == Timbre(self.voice) else f"{self.voice} {self.pitch} {self.speed}"


@dataclass(frozen=True)
class Recipe:
    timbre: Timbre
    sentence: str  # the key of its clip
    spoken: str
    respelled: str  # what the phonemizer reads
    phonemes: str | None = None  # Kokoro's symbols for the whole sentence, in place of the phonemizer's
    spellings: tuple[str, ...] = ()  # if it is a first name

    @property
    def fingerprint(self) -> str:
        ingredients = f"{METHOD}|{self.timbre}|{self.respelled}|{self.phonemes or ''}"
        return hashlib.sha256(ingredients.encode()).hexdigest()[:8]


class Pronunciations:
    def __init__(self, language_folder: Path) -> None:
        file = language_folder / "pronunciations.toml"
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        self.narrator = Timbre(data["narrator"]["voice"])
        self._characters = {name: Timbre(**table) for name, table in data.get("characters", {}).items()}
        self.compression: float = data["narrator"]["compression"]
        # Some voices add stray vowels to a word on its own. It is said after this, which is then cut off.
        self.lead_in: str = data["narrator"].get("lead_in", "")
        self.near_enough: float = data["narrator"].get("near_enough", 1.0)
        self._respell: dict[str, str] = data.get("respell", {})
        self._phonemes: dict[str, str] = data.get("phonemes", {})
        self.sounds_like: dict[str, list[str]] = data.get("sounds_like", {})

    def recipe(self, sentence: Sentence) -> Recipe:
        respelled = sentence.spoken
        for words, spelling in self._respell.items():
            respelled = re.sub(rf"\b{re.escape(words)}\b", spelling, respelled, flags=re.IGNORECASE)
        timbre = self._characters[sentence.character] if sentence.character else self.narrator
        return Recipe(
            timbre, sentence.clip_key, sentence.spoken, respelled, self._phonemes.get(sentence.spoken)
        )
