"""PocketSphinx with a grammar of the expected words: the benchmark's yardstick, in our own pipeline."""

import numpy as np
from pocketsphinx import Decoder

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.recognizer import Verdict
from tools.benchmarks.trials import BOOK


class SphinxRecognizer:
    book = BOOK

    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, loglevel="FATAL")

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None:
        grammar = f"#JSGF V1.0; grammar words; public <word> = {' | '.join(sorted(words))};"
        self._decoder.add_jsgf_string("words", grammar)
        self._decoder.activate_search("words")

    def recognize(self, sound: Samples) -> Verdict:
        # Perfect silence upsets its features, so a faint hiss is added.
        hiss = np.random.default_rng(0).normal(0, 2, len(sound))
        level = sound / max(float(np.abs(sound).max()), 1e-6) * 16_000 + hiss
        self._decoder.start_utt()
        self._decoder.process_raw(level.astype("<i2").tobytes(), full_utt=True)
        self._decoder.end_utt()
        best = self._decoder.hyp()
        return Verdict("likely", (best.hypstr,)) if best and best.hypstr else Verdict("miss")

    def voiceprint(self, sound: Samples) -> bytes:
        raise NotImplementedError("PocketSphinx does not learn voices.")
