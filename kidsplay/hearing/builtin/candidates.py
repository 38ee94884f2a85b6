"""What might have been said: a phrase on offer, or a sequence of them with "um" and "please"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from kidsplay.core.numbers import are_numbers
from kidsplay.hearing.builtin.ctc import Pronunciation
from kidsplay.hearing.builtin.lexicon import Lexicon
from kidsplay.hearing.phrases import Phrasebook, as_answer

# Costs are in natural logarithms of probability, like all scores.
TODDLER_COST = 1.0
OTHER_PHRASE_COST = 1.0  # for any but a word's first phrase
MOST_ASIDES = 3


@dataclass(frozen=True)
class Candidate:
    word: str | None  # None for an aside, such as "um"
    phrase: str
    pronunciation: Pronunciation
    cost: float


def single_phrases(words: frozenset[str], book: Phrasebook, lexicon: Lexicon) -> Iterator[Candidate]:
    offered: list[tuple[str | None, str, float]] = [
        (word, phrase, OTHER_PHRASE_COST if place else 0.0)
        for word in sorted(words)
        for place, phrase in enumerate(book.phrases[word])
    ]
    taken = {phrase for _, phrase, _ in offered}
    offered += [(None, aside, OTHER_PHRASE_COST) for aside in book.asides if aside not in taken]
    for meaning, phrase, cost in offered:
        yield Candidate(meaning, phrase, lexicon.standard[phrase], cost)
        for pronunciation in lexicon.toddler[phrase]:
            yield Candidate(meaning, phrase, pronunciation, cost + TODDLER_COST)


def meaning_of(sequence: Sequence[Candidate], book: Phrasebook) -> tuple[str, ...] | None:
    """What a sequence of phrases answers: no words if they are all asides, and None if it is talk."""
    if sum(one.word is None for one in sequence) > MOST_ASIDES:
        return None
    middle = list(
        dropwhile(lambda one: one.word is None and one.phrase in book.before, _corrected(sequence, book))
    )
    if middle and middle[-1].word is None and middle[-1].phrase in book.after:
        middle.pop()
    if not middle:
        return ()
    words = [one.word for one in middle if one.word is not None]
    if len(words) < len(middle) and not are_numbers(words):
        return None
    return as_answer(words) or None


def _corrected(sequence: Sequence[Candidate], book: Phrasebook) -> list[Candidate]:
    """The sequence without its corrections, and without each word that another took the place of."""
    kept: list[Candidate] = []
    taking_back = False
    for at, one in enumerate(sequence):
        # Where "no" is on offer, it is a correction only between two words.
        if one.phrase in book.corrections and (one.word is None or 0 < at < len(sequence) - 1):
            taking_back = True
            continue
        if taking_back and one.word is not None:
            while kept and kept.pop().word is None:
                pass
            taking_back = False
        kept.append(one)
    return kept
