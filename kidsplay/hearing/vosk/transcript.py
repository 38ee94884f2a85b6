"""Reads what Vosk has heard by our grammar, with the search that the built-in engine uses on phonemes."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from kidsplay.hearing.grammar.meaning import Meaning, meaning_of
from kidsplay.hearing.grammar.search import BLANK, Search, Spelling
from kidsplay.hearing.grammar.sentences import whole_sentences
from kidsplay.hearing.phrases import Phrasebook

OTHER_WORD = BLANK + 1
MISMATCH = -100.0  # Vosk has chosen each word already, so no other may stand in for it
CREDIT_PER_WORD = 2.0
LEAST_SCORE = -4.5  # three words of a template make up for one that is unlisted


class TranscriptReader:
    def __init__(self, words: frozenset[str], book: Phrasebook, is_known: Callable[[str], bool]) -> None:
        """Vosk would drop a word that it does not know from a phrase, so such phrases are left out."""
        self._book, sentences = book, whole_sentences(words, book)
        candidates = (one for sentence in sentences for place in sentence for one in place.candidates)
        known = [one for one in candidates if one.phrase and is_known(one.phrase)]
        self.phrases = dict.fromkeys(one.phrase for one in known).keys()
        self.sayable = frozenset(one.word for one in known if one.word)
        vocabulary = sorted({word for phrase in self.phrases for word in phrase.split()})
        self._symbols = {word: symbol for symbol, word in enumerate(vocabulary, OTHER_WORD + 1)}
        self._search = Search(sentences, self._spellings)

    def meaning(self, spoken: Sequence[str]) -> Meaning | None:
        """None if it is talk."""
        symbols = [each for word in spoken for each in (self._symbols.get(word, OTHER_WORD), BLANK)]
        frames = np.full((len(symbols), OTHER_WORD + 1 + len(self._symbols)), MISMATCH, np.float32)
        frames[range(len(symbols)), symbols] = 0
        pieces = self._search.best(frames)
        if sum(piece.score for piece in pieces) < LEAST_SCORE:
            return None
        return meaning_of([piece.candidate for piece in pieces], self._book)

    def _spellings(self, phrase: str) -> Iterator[tuple[Spelling, float]]:
        if phrase in self.phrases:
            spelling = tuple(self._symbols[word] for word in phrase.split())
            yield spelling, CREDIT_PER_WORD * len(spelling)
