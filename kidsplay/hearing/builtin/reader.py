"""The reader: our own small CTC network, which reads phonemes off the encoder's features.

tools/make/recognizer/ defines it, trains it for each language and exports it.
"""

from pathlib import Path

import numpy as np

from kidsplay.hearing.builtin.moonshine import FEATURE_SIZE
from kidsplay.hearing.errors import loading
from kidsplay.hearing.grammar.search import LogProbs
from kidsplay.hearing.runtime.c_api import Floats
from kidsplay.hearing.runtime.loader import open_model

READER_FILE = "recognizer/reader.onnx"  # in a language's folder
INPUT, OUTPUT = "features", "log_probs"


class Reader:
    def __init__(self, path: Path) -> None:
        self._model = open_model(path)
        with loading(path):
            self.read(np.zeros((1, FEATURE_SIZE), np.float32))  # a wrong file shows now, not in a game

    def read(self, features: Floats) -> LogProbs:
        (batch,) = self._model.run([OUTPUT], {INPUT: features[None]})
        return np.asarray(batch[0])
