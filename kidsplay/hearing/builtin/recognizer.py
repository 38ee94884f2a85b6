"""The recognizer that needs no download.

Moonshine's encoder describes the sound, a small network of ours reads speech sounds off that, and the
phrases on offer are matched against the reading.
"""

from statistics import median

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import RATE, Samples, slowed
from kidsplay.hearing.builtin import voiceprints as prints
from kidsplay.hearing.builtin.candidates import single_phrases
from kidsplay.hearing.builtin.lexicon import load_lexicon
from kidsplay.hearing.builtin.moonshine import Encoder, last_layer
from kidsplay.hearing.builtin.offer import Meaning, Offer, Scores
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.builtin.spelling import count_sounds
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.runtime.c_api import Floats

# Slowing makes a child's voice more like an adult's. It can also turn an adult's word into another.
# So each speed has a cost. They are tried in this order, until a word is sure.
SLOW_SPEEDS = {0.75: 1.4, 0.87: 0.7}
LONG_SOUND = 2 * RATE  # is slowed only once, since time grows with length
MOST_SOUNDS_IN_A_MISS = 9

# Scores are log probabilities. Lowering LIKELY gains about one hit for every three other words let in.
GUESS, LIKELY, SURE = -6.0, -2.3, -0.5
LEAST_LEAD, SURE_LEAD = 0.5, 2.5
PLAIN_LEAD = 8.0  # a sure word this far ahead is not heard again slowly
# Likeness to a voiceprint earns credit above the first, and is enough alone above the second.
FAMILIAR, UNMISTAKABLE, LIKENESS_WEIGHT = 0.62, 0.8, 22.0


class BuiltinRecognizer:
    def __init__(
        self, book: Phrasebook, reader: Reader | None = None, encoder: Encoder | None = None
    ) -> None:
        self.book, self._lexicon = book, load_lexicon(book)
        self._encoder, self._reader = encoder or Encoder(), reader or Reader(book.folder / READER_FILE)
        self.expect(frozenset(), {})

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        self._offer = Offer(list(single_phrases(words, self.book, self._lexicon)), self.book)
        self._prints = {word: prints.unpack(voiceprints.get(word, ())) for word in words}

    def voiceprint(self, sound: Samples) -> bytes:
        return prints.pack(prints.outline(last_layer(self._encoder.features(sound))))

    def recognize(self, sound: Samples) -> Verdict:
        scores, frames, sounds = self._score(sound)
        likeness = self._likeness(frames)
        verdict = _verdict(_with_likeness(scores, likeness), sounds)
        if verdict.kind == "sure" and _lead(scores, verdict.words) >= PLAIN_LEAD:
            return verdict
        sounds_read = [sounds]
        for speed, cost in SLOW_SPEEDS.items():
            slow_scores, _, sounds = self._score(slowed(sound, speed))
            sounds_read.append(sounds)
            for answer, score in slow_scores.items():
                scores[answer] = float(np.logaddexp(scores.get(answer, -np.inf), score - cost))
            verdict = _verdict(_with_likeness(scores, likeness), median(sounds_read))
            if verdict.kind == "sure" or len(sound) > LONG_SOUND:
                break
        return verdict

    def _score(self, sound: Samples) -> tuple[Scores, Floats, int]:
        """The score of each answer, the encoder's frames, and how many speech sounds were read."""
        features = self._encoder.features(sound)
        reading = self._reader.read(features)
        scores = {
            answer: score + self._lexicon.credit for answer, score in self._offer.score(reading).items()
        }
        return scores, last_layer(features), count_sounds(reading)

    def _likeness(self, frames: Floats) -> Scores:
        """How like this child's own sayings of each word the sound is."""
        outline = prints.outline(frames)
        likeness: Scores = {}
        for word, known in self._prints.items():
            if nearest := sorted(prints.likeness(outline, one) for one in known)[-2:]:
                likeness[word,] = sum(nearest) / len(nearest)
        return likeness


def _with_likeness(scores: Scores, likeness: Scores) -> Scores:
    credited = dict(scores)
    for answer, like in likeness.items():
        credited[answer] += LIKENESS_WEIGHT * max(0.0, like - FAMILIAR)
        if like > UNMISTAKABLE:
            credited[answer] = max(LIKELY, credited[answer])
    return credited


def _lead(scores: Scores, best: Meaning) -> float:
    rivals = (score for answer, score in scores.items() if answer not in (best, ()))
    return scores[best] - max(rivals, default=-np.inf)


def _verdict(scores: Scores, sounds: float) -> Verdict:
    """The best answer, if it is good enough and clear of the next."""
    best = max(scores, key=scores.__getitem__)
    score, lead = scores[best], _lead(scores, best)
    if best and score >= SURE and lead >= SURE_LEAD:
        return Verdict("sure", best)
    # A bark has no speech sounds in it, yet is not far from a word as short as "no".
    if score >= LIKELY and lead >= LEAST_LEAD and sounds >= 1:
        return Verdict("likely", best) if best else Verdict("aside")
    if sounds > MOST_SOUNDS_IN_A_MISS:
        return Verdict("talk")
    if sounds < 2:
        return Verdict("nothing")
    return Verdict("miss", guess=best[0] if len(best) == 1 and score >= GUESS else None)
