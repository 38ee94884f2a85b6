"""The recognizer that needs no download."""

import numpy as np

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import Samples, slowed
from kidsplay.hearing.moonshine import Decoder, Encoder
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.recognizer import Verdict

SPEEDS = (1.0, 0.85)
ACCEPTED, BEYOND_DOUBT = -6.0, -3.0


class BuiltinRecognizer:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._encoder, self._decoder = Encoder(), Decoder()
        self._texts: dict[str, str] = {}

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        self._texts = {phrase.capitalize(): word for word in words for phrase in self._book.saying(word)}

    def recognize(self, sound: Samples) -> Verdict:
        texts = list(self._texts)
        views = [self._encoder.encode(slowed(sound, speed)) for speed in SPEEDS]
        scores = np.max([self._decoder.rate(frames, texts) for frames in views], axis=0)
        if scores.max() < ACCEPTED:
            return Verdict(near=True)
        return Verdict((self._texts[texts[scores.argmax()]],), beyond_doubt=scores.max() > BEYOND_DOUBT)

    def voiceprint(self, sound: Samples) -> bytes:
        return b"KPV\x00" + self._encoder.encode(sound).astype(np.float16).tobytes()
