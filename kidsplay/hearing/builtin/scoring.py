"""Scores the reader's output against all that may be said now: each phrase, a count, and whole sentences."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import numpy as np
from numpy.typing import NDArray

from kidsplay.core.numbers import NUMBER_WORDS, follows
from kidsplay.hearing.builtin.ctc import Pronunciations
from kidsplay.hearing.builtin.lexicon import Lexicon
from kidsplay.hearing.grammar.meaning import Meaning, meaning_of
from kidsplay.hearing.grammar.search import LogProbs, Piece, Search, onsets
from kidsplay.hearing.grammar.sentences import (
    UNLISTED,
    Candidate,
    answers,
    bare_words,
    interjections,
    whole_sentences,
)
from kidsplay.hearing.phrases import Phrasebook

Scores = dict[Meaning, float]  # log probabilities, plus credits and less costs

FEWEST_PHONEMES_IN_A_SENTENCE = 4
SHORTEST_WORD = 2  # phonemes. Any other word may hold one like it, so it gets none of the language's credit.
STRAY = 5.0  # an answer this far behind another in its sentence is some other word
COUNTING_CREDIT = 4.0  # for a number that fits in with its neighbor
GOOD_COUNT = -2.3  # a count that scores this is not read as a sentence too: "one, two, tree" is not two trees
# The words around an answer matter less than it does, and cannot stand in for it however well they fit.
CONTEXT_WEIGHT, MOST_CONTEXT_CREDIT = 0.3, 1.0
BRIEF_CONTEXT = 2  # so few phonemes count in full, or "mano" would pass for "me, no"


class Scorer:
    def __init__(self, words: frozenset[str], book: Phrasebook, lexicon: Lexicon) -> None:
        self._book = book
        asides = [one for one in interjections(words, book) if one.phrase not in book.negations]
        rows = [
            (one, spelling, credit - one.cost)
            for one in (*answers(words, book), *asides)
            for spelling, credit in lexicon.spellings(one.phrase)
        ]
        self._candidates: Sequence[Candidate] = [one for one, _, _ in rows]
        self._pronunciations = Pronunciations([spelling for _, spelling, _ in rows])
        self._credits = np.array(
            [credit + lexicon.credit * (len(spelling) > SHORTEST_WORD) for _, spelling, credit in rows]
        )
        self._sentences = Search(whole_sentences(words, book), lexicon.spellings)
        numbers = words.intersection(NUMBER_WORDS)
        self._counts = Search(bare_words(numbers, book), lexicon.spellings) if numbers else None

    def score_phrases(self, log_probs: LogProbs) -> Scores:
        """Each word by its best phrase, as all that was said."""
        scores: Scores = {}
        for one, score in zip(self._candidates, self._score_each(log_probs), strict=True):
            answer = (one.word,) if one.word else ()
            scores[answer] = max(float(score), scores.get(answer, -np.inf))
        return scores

    def score_sentences(self, log_probs: LogProbs) -> Scores:
        """What the likeliest run of sentences means. If it holds one answer, also each other in its place."""
        if onsets(log_probs).sum() < FEWEST_PHONEMES_IN_A_SENTENCE:
            return {}
        if self._counts:
            pieces = self._counts.best(log_probs)
            count = self._score_run(log_probs, pieces, rescored=pieces)
            if any(len(answer) > 1 and score >= GOOD_COUNT for answer, score in count.items()):
                return count
        pieces = _without_strays(self._sentences.best(log_probs))
        if len(pieces) < 2:
            return {}
        slots = [piece for piece in pieces if piece.candidate.word]
        context = _score_context(log_probs, [piece for piece in pieces if not piece.candidate.word])
        if not slots:
            return (
                {(): context} if meaning_of([piece.candidate for piece in pieces], self._book) == () else {}
            )
        scores = self._score_run(log_probs, pieces, rescored=slots)
        if len(slots) == 1 and scores:
            scores = self.score_phrases(log_probs[slots[0].frames])
        return {answer: score + context for answer, score in scores.items()}

    def _score_each(self, log_probs: LogProbs) -> NDArray[np.float64]:
        return np.asarray(self._pronunciations.log_likelihoods(log_probs) + self._credits)

    def _score_run(self, log_probs: LogProbs, pieces: Sequence[Piece], rescored: Sequence[Piece]) -> Scores:
        """A count is as good as its worst piece, so that no number is made up. A repeat need not be clear."""
        said, piece_scores = [piece.candidate for piece in pieces], []
        for at, piece in enumerate(pieces):
            if piece in rescored:
                scores = self._score_each(log_probs[piece.frames]) + COUNTING_CREDIT * self._fits_count(
                    said, at
                )
                said[at] = self._candidates[int(scores.argmax())]
                piece_scores.append(float(scores.max()))
        answer = meaning_of(said, self._book)
        if answer is None or not piece_scores:
            return {}
        return {answer: min(piece_scores) if len(answer) > 1 else median(piece_scores)}

    def _fits_count(self, said: Sequence[Candidate], at: int) -> NDArray[np.bool_]:
        """Which candidates, put at this place, would be the number between its neighbors."""
        before = said[at - 1].word if at else None
        after = said[at + 1].word if at + 1 < len(said) else None
        return np.array([follows(before, one.word) or follows(one.word, after) for one in self._candidates])


def _score_context(log_probs: LogProbs, pieces: Sequence[Piece]) -> float:
    phonemes = sum(int(onsets(log_probs[piece.frames]).sum()) for piece in pieces)
    weight = max(CONTEXT_WEIGHT, BRIEF_CONTEXT / max(BRIEF_CONTEXT, phonemes))
    return min(MOST_CONTEXT_CREDIT, weight * sum(piece.score for piece in pieces))


def _without_strays(pieces: Sequence[Piece]) -> list[Piece]:
    """The search must make something of every sound, and may find "verde" in "una bandera blanca"."""
    best = max((piece.score for piece in pieces if piece.candidate.word), default=0.0)
    return [
        replace(piece, candidate=UNLISTED) if piece.candidate.word and piece.score < best - STRAY else piece
        for piece in pieces
    ]
