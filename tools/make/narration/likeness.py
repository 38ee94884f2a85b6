"""How well a transcript matches a sentence, by sound: "2" and "too" are both a good "two"."""

import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from tools.make.kokoro import ENGLISH, Accent, phonemes

# Drops stress marks, and merges the weak vowels and soft consonants that the phonemizer spells in two ways.
_BLUR = str.maketrans("\u1d7b\u0250\u03b2\u0263\u025b", "\u026a\u0259b\u0261e", "\u02c8\u02cc ")
NEAR_ENOUGH = 0.7


def likeness(
    sentence: str, heard: str, sounds_like: Mapping[str, Sequence[str]], accent: Accent = ENGLISH
) -> float:
    """From 0 to 1, which only the same sounds in the same order reach."""
    said, heard = _plain(sentence), _plain(heard)
    for word, spellings in sounds_like.items():
        if _plain(word) in said:
            for spelling in spellings:
                heard = re.sub(rf"\b{re.escape(_plain(spelling))}\b", _plain(word), heard)
    # With a short window, Whisper often writes a sentence over and over until its tokens run out.
    looping = heard.startswith(f"{said} {said} {said}")
    if looping or said.replace(" ", "") == heard.replace(" ", ""):
        return 1.0
    return SequenceMatcher(None, _sounds(said, accent), _sounds(heard, accent), autojunk=False).ratio()


def name_likeness(spellings: Sequence[str], sounds: str, heard: str, accent: Accent) -> float:
    """Whisper spells a lone name freely, so here a near miss is as good as a match."""
    words = " ".join(dict.fromkeys(_plain(heard).split()))
    meant = (sounds.rstrip("!").translate(_BLUR), *(_sounds(_plain(each), accent) for each in spellings))
    best = max(SequenceMatcher(None, each, _sounds(words, accent), autojunk=False).ratio() for each in meant)
    return 1.0 if best >= NEAR_ENOUGH else best


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower().replace("'", "")))


def _sounds(text: str, accent: Accent) -> str:
    # Word by word, so that a neighbor never changes a word's sound.
    return "".join(phonemes(word, accent).translate(_BLUR) for word in text.split())
