"""The speech sounds that the recognizer tells apart, and how phrases are spelled in them."""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

import re

from tools.make.kokoro import phonemes

VOWELS = "iɪɛæɑɔʊuʌəɜAIOWY"
CONSONANTS = "pbtdkɡʧʤfvθðszʃʒhmnŋlɹwj"
# The first is the blank of connectionist temporal classification: "no new sound in this frame".
ALPHABET = "_" + VOWELS + CONSONANTS
MERGED = str.maketrans({"ɐ": "ə", "ᵊ": "ə", "ᵻ": "ɪ", "T": "t", "ʔ": "t", "g": "ɡ", "r": "ɹ"})


def bare(sounds: str) -> str:
    """Kokoro's symbols without stress, spaces or punctuation, in the recognizer's alphabet."""
    kept = "".join(symbol for symbol in sounds.translate(MERGED) if symbol in ALPHABET[1:])
    return re.sub(r"(.)\1", r"\1", kept)


def spell(text: str) -> str:
    return bare(phonemes(text))


def stressed(sounds: str) -> str:
    """Put the stress that a voice needs on the first vowel of bare sounds."""
    return re.sub(f"([{VOWELS}])", r"ˈ\1", sounds, count=1)


def swapped(sounds: str, swaps: dict[str, str]) -> str:
    """Swap each sound of `swaps` that leads into a vowel, as a toddler does."""
    return re.sub(f"[{''.join(swaps)}](?=ɹ?[ˈˌ]?[{VOWELS}])", lambda found: swaps[found[0]], sounds)
