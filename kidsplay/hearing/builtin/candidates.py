"""The things that might have been said: a phrase on offer, or a run of them with "um" and "please"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from kidsplay.hearing.builtin.lexicon import Lexicon
from kidsplay.hearing.builtin.spelling import Spelling
from kidsplay.hearing.phrases import Phrasebook

# Costs are in natural logarithms of probability, like all scores.
TODDLER_COST = 1.0
LESSER_PHRASE_COST = 1.0  # any but a word's first
NEXT_PHRASE_COST = 2.0


@dataclass(frozen=True)
class Candidate:
    words: tuple[str, ...]  # none for a filler
    phrases: tuple[str, ...]
    spelling: Spelling  # empty if the lexicon lacks the phrase
    cost: float
    mispronounced: bool = False


def single_phrases(words: frozenset[str], book: Phrasebook, lexicon: Lexicon) -> Iterator[Candidate]:
    offered: list[tuple[tuple[str, ...], str, float]] = [
        ((word,), phrase, LESSER_PHRASE_COST if place else 0.0)
        for word in sorted(words)
        for place, phrase in enumerate(book.saying(word))
    ]
    taken = {phrase for _, phrase, _ in offered}
    offered += [
        ((), filler, LESSER_PHRASE_COST) for filler in book.before + book.after if filler not in taken
    ]
    for meaning, phrase, cost in offered:
        yield Candidate(meaning, (phrase,), lexicon.proper.get(phrase, ()), cost)
        for spelling in lexicon.toddler.get(phrase, ()):
            yield Candidate(meaning, (phrase,), spelling, cost + TODDLER_COST, mispronounced=True)


def joined(run: Sequence[Candidate], book: Phrasebook) -> Candidate | None:
    """A run of single phrases as one candidate, unless it is no answer."""
    middle = list(dropwhile(lambda one: not one.words and one.phrases[0] in book.before, run))
    if middle and not middle[-1].words and middle[-1].phrases[0] in book.after:
        middle.pop()
    if len(run) < 2 or len(run) - len(middle) > 3 or not all(one.words for one in middle):
        return None
    if not (words := book.as_answer([one.words[0] for one in middle])):
        return None
    return Candidate(
        words,
        phrases=tuple(one.phrases[0] for one in run),
        spelling=tuple(sound for one in run for sound in one.spelling),
        cost=max(one.cost for one in run) + NEXT_PHRASE_COST,
        mispronounced=any(one.mispronounced for one in run),
    )


def transcripts(candidate: Candidate, book: Phrasebook) -> list[str]:
    """The ways that a transcriber might write it."""
    phrases = candidate.phrases
    numerals = [book.numeral(phrase) or phrase for phrase in phrases]
    ways = (" ".join(phrases), ", ".join(phrases), ", ".join(numerals))
    return list(dict.fromkeys(re.sub(r"\bi\b", "I", way.capitalize()) for way in ways))
