"""The speech sounds that a language's reader tells apart, and how phrases are spelled in them."""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tools.make.kokoro import Accent, phonemes


@dataclass(frozen=True)
class Sounds:
    accent: Accent
    vowels: str
    consonants: str
    clusters: str
    merged: Mapping[str, str]

    @property
    def alphabet(self) -> str:
        """The first is the blank of connectionist temporal classification: "no new sound in this frame"."""
        return "_" + self.vowels + self.consonants

    def bare(self, symbols: str) -> str:
        """Kokoro's symbols without stress, spaces or punctuation, in the reader's alphabet."""
        merged = "".join(self.merged.get(symbol, symbol) for symbol in symbols)
        return re.sub(r"(.)\1", r"\1", "".join(each for each in merged if each in self.alphabet[1:]))

    def phonemes(self, text: str) -> str:
        return phonemes(text, self.accent)

    def spell(self, text: str) -> str:
        return self.bare(self.phonemes(text))

    def stressed(self, sounds: str, vowel: int = 0) -> str:
        """Put the stress that a voice needs on one vowel of bare sounds."""
        places = [at for at, sound in enumerate(sounds) if sound in self.vowels]
        at = places[vowel % len(places)]
        return f"{sounds[:at]}ˈ{sounds[at:]}".replace("g", "ɡ")

    def swapped(self, symbols: str, swaps: Mapping[str, str]) -> str:
        """Swap each sound of `swaps` that leads into a vowel, as a toddler does."""
        into_a_vowel = f"(?=[{self.clusters}ˈˌ]{{0,2}}[{self.vowels}])"
        return re.sub(
            f".{into_a_vowel}",
            lambda found: swaps.get(self.merged.get(found[0], found[0]), found[0]),
            symbols,
        )
