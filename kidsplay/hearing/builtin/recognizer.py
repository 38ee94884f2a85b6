"""The recognizer that needs no download.

Two judges share Moonshine's encoder. A small network of ours reads speech sounds off its frames, which
suits mispronounced words; Moonshine's decoder, which has heard real people, then rates the best few.
"""

from collections.abc import Sequence

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import RATE, Samples, slowed
from kidsplay.hearing.builtin import voiceprints as prints
from kidsplay.hearing.builtin.candidates import (
    NEXT_PHRASE_COST,
    Candidate,
    joined,
    single_phrases,
    transcripts,
)
from kidsplay.hearing.builtin.lexicon import READER_FILE, load_lexicon
from kidsplay.hearing.builtin.moonshine import Decoder, Encoder, Frames
from kidsplay.hearing.builtin.spelling import BLANK, Reading, best_run, likelihoods
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.runtime import open_model

SPEEDS = (1.0, 0.87, 0.75)
LONG_SOUND, LONG_SOUND_SPEEDS = 2 * RATE, (1.0,)  # time and memory grow with length
SHORTLIST = 3
MOST_SOUNDS_IN_A_MISS = 9

# Scores are log probabilities. These few numbers were set on the benchmark's tuning speakers.
HOPELESS = -16.0
BEST_SPEED_SHARE = 0.8
DECODER_WEIGHT = 0.8
# The decoder has never met "dwaw", so it may rate a phrase only this much lower than our network does.
GREATEST_OBJECTION, GREATEST_OBJECTION_TO_A_TODDLER = 8.0, 4.0
CREDIT_A_SOUND = 0.5  # a long phrase has more to lose points on
LEAD_WEIGHT, GREATEST_LEAD, LEAST_LEAD = 0.4, 10.0, 1.0
LIKELY, SURE = -5.8, 1.5
# Likeness to a voiceprint earns credit above the first, and is enough alone above the second.
FAMILIAR, UNMISTAKABLE, LIKENESS_WEIGHT = 0.62, 0.8, 40.0


class BuiltinRecognizer:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._lexicon = book, load_lexicon()
        self._encoder, self._decoder, self._reader = Encoder(), Decoder(), open_model(READER_FILE)
        self.expect(frozenset(), {})

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        singles = list(single_phrases(words, self._book, self._lexicon))
        self._spelled = [one for one in singles if one.spelling]
        self._unspelled = [one for one in singles if not one.spelling]
        self._prints = {word: prints.unpack(voiceprints.get(word, ())) for word in words}

    def voiceprint(self, sound: Samples) -> bytes:
        return prints.pack(prints.outline(self._encoder.encode(sound)))

    def recognize(self, sound: Samples) -> Verdict:
        speeds = SPEEDS if len(sound) < LONG_SOUND else LONG_SOUND_SPEEDS
        views = [self._encoder.encode(slowed(sound, speed)) for speed in speeds]
        readings = [self._reader.run(None, {"frames": frames[None]})[0][0] for frames in views]
        verdict = _verdict(self._score(views, readings))
        sounds = np.median([_count_sounds(reading) for reading in readings])
        # A bark has no speech sounds in it, yet is not far from a word as short as "no".
        if verdict is not None and (sounds or verdict.kind == "sure"):
            return verdict
        return Verdict("nothing" if sounds < 2 else "miss" if sounds <= MOST_SOUNDS_IN_A_MISS else "talk")

    def _score(self, views: Sequence[Frames], readings: Sequence[Reading]) -> dict[tuple[str, ...], float]:
        """The score of each of the few answers that stand a chance."""
        candidates = self._spelled + self._runs(readings)
        spellings = [one.spelling for one in candidates]
        by_view = np.array([likelihoods(reading, spellings) for reading in readings])
        likeness = self._likeness(views[0])
        familiar = {words: LIKENESS_WEIGHT * max(0.0, like - FAMILIAR) for words, like in likeness.items()}
        # One speed may suit this speaker best, but a word that only one of them finds is suspect.
        blended = BEST_SPEED_SHARE * by_view.max(axis=0) + (1 - BEST_SPEED_SHARE) * by_view.mean(axis=0)
        by_sound = blended + [
            CREDIT_A_SOUND * len(one.spelling) - one.cost + familiar.get(one.words, 0.0) for one in candidates
        ]
        shortlist: dict[tuple[str, ...], int] = {}
        for index in np.argsort(-by_sound):
            if len(shortlist) < SHORTLIST and by_sound[index] > HOPELESS:
                shortlist.setdefault(candidates[index].words, int(index))
        scores = {}
        for words, index in shortlist.items():
            one = candidates[index]
            objection = GREATEST_OBJECTION_TO_A_TODDLER if one.mispronounced else GREATEST_OBJECTION
            floor = float(by_view[:, index].mean()) - objection
            by_text = self._rate(views[int(by_view[:, index].argmax())], one)
            scores[words] = float(by_sound[index]) + DECODER_WEIGHT * max(floor, by_text)
        for one in self._unspelled:
            by_text = max(self._rate(frames, one) for frames in views)
            score = (1 + DECODER_WEIGHT) * by_text + CREDIT_A_SOUND * len(one.phrases[0]) - one.cost
            scores[one.words] = max(score, scores.get(one.words, score))
        for words, like in likeness.items():
            if like > UNMISTAKABLE:
                scores[words] = max(LIKELY, scores.get(words, LIKELY))
        return scores

    def _runs(self, readings: Sequence[Reading]) -> list[Candidate]:
        spellings = [one.spelling for one in self._spelled]
        costs = [one.cost + NEXT_PHRASE_COST for one in self._spelled]
        runs = (best_run(reading, spellings, costs) for reading in readings if _count_sounds(reading) > 3)
        return [one for run in runs if (one := joined([self._spelled[at] for at in run], self._book))]

    def _rate(self, frames: Frames, candidate: Candidate) -> float:
        ratings = [self._decoder.rate(frames, text) for text in transcripts(candidate, self._book)]
        return float(np.logaddexp.reduce(ratings))

    def _likeness(self, frames: Frames) -> dict[tuple[str, ...], float]:
        """How like this child's own sayings of each word the sound is."""
        outline = prints.outline(frames)
        likeness: dict[tuple[str, ...], float] = {}
        for word, known in self._prints.items():
            if nearest := sorted(prints.likeness(outline, one) for one in known)[-2:]:
                likeness[word,] = sum(nearest) / len(nearest)
        return likeness


def _verdict(scores: dict[tuple[str, ...], float]) -> Verdict | None:
    """The best answer, if it is good enough and clear of the next."""
    if not scores:
        return None
    words = max(scores, key=scores.__getitem__)
    lead = min(
        [
            GREATEST_LEAD,
            *(scores[words] - score for other, score in scores.items() if other not in (words, ())),
        ]
    )
    confidence = scores[words] + LEAD_WEIGHT * lead
    if lead < LEAST_LEAD or confidence < LIKELY:
        return None
    if not words:
        return Verdict("nothing") if confidence >= SURE else None
    return Verdict("sure" if confidence >= SURE else "likely", words)


def _count_sounds(reading: Reading) -> int:
    best = reading.argmax(axis=1)
    return int(((best != BLANK) & (np.diff(best, prepend=BLANK) != 0)).sum())
