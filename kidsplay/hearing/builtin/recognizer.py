"""The recognizer that needs no download.

Moonshine's encoder turns the sound into features, the reader turns those into phonemes, and the phrases
on offer are scored against the phonemes.
"""

from collections.abc import Sequence
from statistics import median

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import RATE, Samples, at_speed
from kidsplay.hearing.builtin import huh
from kidsplay.hearing.builtin import voiceprints as prints
from kidsplay.hearing.builtin.lexicon import load_lexicon
from kidsplay.hearing.builtin.moonshine import Encoder, last_layer
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.builtin.scoring import Scorer, Scores
from kidsplay.hearing.grammar.meaning import Meaning
from kidsplay.hearing.grammar.search import LogProbs, onsets
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.runtime.c_api import Floats

# Slowing makes a child's voice more like an adult's. It can also turn an adult's word into another.
# So each speed has a cost. They are tried in this order, until a word is sure.
SLOW_SPEEDS = {0.75: 1.4, 0.87: 0.7}
LONG_SOUND = 2 * RATE  # a longer one is slowed only once, since time grows with length
MOST_PHONEMES_IN_A_MISS = 9

# Scores are log probabilities. Lowering LIKELY gains about one hit for every three other words let in.
GUESS, LIKELY, SURE = -6.0, -2.3, -0.5
# The margin is how far the best answer is ahead of the next.
LEAST_MARGIN, SURE_MARGIN = 0.5, 2.5
DECISIVE_MARGIN = 8.0  # a sure word this far ahead is not heard again slowly
# Similarity to a voiceprint earns credit above the first, and is enough alone above the second.
FAMILIAR, UNMISTAKABLE, SIMILARITY_WEIGHT = 0.62, 0.8, 22.0


class BuiltinRecognizer:
    def __init__(
        self, book: Phrasebook, reader: Reader | None = None, encoder: Encoder | None = None
    ) -> None:
        self.book, self._lexicon = book, load_lexicon(book)
        self._encoder, self._reader = encoder or Encoder(), reader or Reader(book.folder / READER_FILE)
        self.expect(frozenset(), {})

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        self._scorer = Scorer(words, self.book, self._lexicon)
        self._huh_means = next((word for word in huh.MEANS if word in words), None)
        self._prints = {word: prints.unpack(voiceprints.get(word, ())) for word in words}

    def voiceprint(self, sound: Samples) -> bytes:
        return prints.pack(prints.template(last_layer(self._encoder.features(sound))))

    def recognize(self, sound: Samples) -> Verdict:
        scores, frames, log_probs = self._score(sound)
        similarities, readings = self._similarities(frames), [log_probs]
        verdict = _verdict(_with_similarities(scores, similarities), readings)
        if verdict.kind == "sure" and _margin(scores, verdict.words) >= DECISIVE_MARGIN:
            return verdict
        for speed, cost in SLOW_SPEEDS.items():
            slow_scores, _, log_probs = self._score(at_speed(sound, speed))
            readings.append(log_probs)
            for answer, score in slow_scores.items():
                scores[answer] = float(np.logaddexp(scores.get(answer, -np.inf), score - cost))
            verdict = _verdict(_with_similarities(scores, similarities), readings)
            if verdict.kind == "sure" or len(sound) > LONG_SOUND:
                break
        if similarities.get(verdict.words, 0) > FAMILIAR or any(map(self._begins_like_huh, verdict.words)):
            return verdict
        as_huh = [self._lexicon.huh.score(log_probs) for log_probs in readings]
        return huh.reconsidered(verdict, scores.get(verdict.words, 0), as_huh, self._huh_means)

    def _score(self, sound: Samples) -> tuple[Scores, Floats, LogProbs]:
        """The score of each answer, the encoder's frames, and what the reader made of them."""
        features = self._encoder.features(sound)
        log_probs = self._reader.read(features)
        scores = self._scorer.score_phrases(log_probs)
        for answer, score in self._scorer.score_sentences(log_probs).items():
            scores[answer] = max(score, scores.get(answer, -np.inf))
        return scores, last_layer(features), log_probs

    def _begins_like_huh(self, word: str) -> bool:
        """Then its shape is no reason to doubt it: a small child's "help" and "home" have that shape."""
        proper, *_ = self._lexicon.pronunciations[self.book.phrases[word][0]]
        return word == self._huh_means or proper[0] in self._lexicon.huh.first

    def _similarities(self, frames: Floats) -> Scores:
        """For each word that this child has voiceprints of, the mean similarity of the nearest two."""
        template = prints.template(frames)
        similarities: Scores = {}
        for word, known in self._prints.items():
            if nearest := sorted(prints.similarity(template, one) for one in known)[-2:]:
                similarities[word,] = sum(nearest) / len(nearest)
        return similarities


def _with_similarities(scores: Scores, similarities: Scores) -> Scores:
    credited = dict(scores)
    for answer, similarity in similarities.items():
        credited[answer] += SIMILARITY_WEIGHT * max(0.0, similarity - FAMILIAR)
        if similarity > UNMISTAKABLE:
            credited[answer] = max(LIKELY, credited[answer])
    return credited


def _margin(scores: Scores, best: Meaning) -> float:
    rivals = (score for answer, score in scores.items() if answer not in (best, ()))
    return scores[best] - max(rivals, default=-np.inf)


def _verdict(scores: Scores, readings: Sequence[LogProbs]) -> Verdict:
    """The best answer, if it is good enough and clear of the next."""
    phonemes = median(int(onsets(log_probs).sum()) for log_probs in readings)
    best = max(scores, key=scores.__getitem__)
    score, margin = scores[best], _margin(scores, best)
    if best and score >= SURE and margin >= SURE_MARGIN:
        return Verdict("sure", best)
    # A bark has no phonemes in it, yet is not far from a word as short as "no".
    if score >= LIKELY and margin >= LEAST_MARGIN and phonemes >= 1:
        return Verdict("likely", best) if best else Verdict("aside")
    if phonemes > MOST_PHONEMES_IN_A_MISS:
        return Verdict("talk")
    if phonemes < 2:
        return Verdict("nothing")
    return Verdict("miss", guess=best[0] if len(best) == 1 and score >= GUESS else None)
