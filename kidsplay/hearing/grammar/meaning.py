"""What a run of phrases in one breath answers."""

from collections.abc import Sequence

from kidsplay.core.numbers import are_numbers
from kidsplay.hearing.grammar.sentences import Candidate
from kidsplay.hearing.phrases import Phrasebook

Meaning = tuple[str, ...]  # the words that were meant; none for an aside such as "um"


def meaning_of(said: Sequence[Candidate], book: Phrasebook) -> Meaning | None:
    """A count, or one word however often it is repeated. None if it is talk."""
    standing = _standing_answers(said, book)
    weak = book.asides + book.corrections + book.pointers
    # "Yes" and "no" are answers only by themselves: "yes, three" is three.
    firm = [one for one in standing if one.phrase not in weak] or standing
    words = [one.word for one in firm if one.word]
    if not words:
        return () if all(one.phrase in weak for one in said) else None
    if are_numbers(words):
        return tuple(words)
    return (words[0],) if len(set(words)) == 1 else None


def _standing_answers(said: Sequence[Candidate], book: Phrasebook) -> list[Candidate]:
    """Without those that were taken back, as in "red, no, blue", or ruled out, as in "not red"."""
    standing: list[Candidate] = []
    taking_back = ruling_out = False
    for at, one in enumerate(said):
        has_answer_after = any(later.word for later in said[at + 1 :])
        if has_answer_after and standing and one.phrase in book.corrections:
            taking_back = True
        elif has_answer_after and one.phrase in book.negations:
            ruling_out = True
        elif one.word and ruling_out:
            ruling_out = False
        elif one.word:
            standing[len(standing) - taking_back :] = [one]
            taking_back = False
    return standing
