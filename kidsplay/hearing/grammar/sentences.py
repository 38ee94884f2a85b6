"""The sentences that may be said while some words are on offer, and what each choice in them costs.

Costs are in natural logarithms of probability, like all scores.
"""

from dataclasses import dataclass
from math import log

from kidsplay.core.numbers import number_word
from kidsplay.hearing.grammar.templates import Part
from kidsplay.hearing.phrases import Phrasebook

POINTING = "this_one"  # the word that a pointer says
OTHER_PHRASE_COST = 1.0  # for any but a word's first phrase, and for an aside
VARIETY_COST = 0.5  # times the logarithm of how many phrases a part has: one of many may fit by chance


@dataclass(frozen=True)
class Candidate:
    phrase: str
    cost: float
    word: str | None = None  # the answer that it gives, if any


@dataclass(frozen=True)
class Place:
    candidates: tuple[Candidate, ...]
    optional: bool = False


Sentence = tuple[Place, ...]

UNLISTED = Candidate("", cost=6.0)  # any words at all


def answers(words: frozenset[str], book: Phrasebook) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(phrase, OTHER_PHRASE_COST if rank else 0.0, word)
        for word in sorted(words)
        for rank, phrase in enumerate(book.phrases_of(word, words))
    )


def interjections(words: frozenset[str], book: Phrasebook) -> tuple[Candidate, ...]:
    """The asides, corrections and negations, but for those that are an answer now. And the pointers."""
    taken = {phrase for word in words for phrase in book.phrases_of(word, words)}
    phrases = dict.fromkeys(book.asides + book.corrections + book.negations)
    plain = (Candidate(phrase, OTHER_PHRASE_COST) for phrase in phrases if phrase not in taken)
    return *plain, *(one for one in _pointers(words, book) if one.phrase not in taken)


def _pointers(words: frozenset[str], book: Phrasebook) -> list[Candidate]:
    """They keep "the red one" from being a number. Where red is on offer too, it is red."""
    if number_word(1) not in words:
        return []
    meaning = POINTING if POINTING in words else None
    others = {book.phrases[word][0] for word in words - {number_word(1)}}
    phrases = (phrase for phrase in book.pointers if others.isdisjoint(phrase.split()))
    return [Candidate(phrase, OTHER_PHRASE_COST, meaning) for phrase in phrases]


def bare_words(words: frozenset[str], book: Phrasebook) -> list[Sentence]:
    return [(Place(answers(words, book) + interjections(words, book)),)]


def whole_sentences(words: frozenset[str], book: Phrasebook) -> list[Sentence]:
    """Each template with the words on offer in its slot. Other words may lead into the slot."""
    others = (*interjections(words, book), UNLISTED)
    sentences: list[Sentence] = [(Place(others),)]
    for kind, templates in book.templates.items():
        if offered := answers(words & book.kinds[kind], book):
            slot = Place(others, optional=True), Place(offered)
            sentences += [(*map(_place, each.before), *slot, *map(_place, each.after)) for each in templates]
    return sentences


def _place(part: Part) -> Place:
    cost = VARIETY_COST * log(len(part.phrases))
    return Place(tuple(Candidate(phrase, cost) for phrase in part.phrases), part.optional)
