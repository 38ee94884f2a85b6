"""Our own small network, which reads speech sounds off Moonshine's encoder."""

from pathlib import Path

import numpy as np

from kidsplay.hearing.builtin.spelling import Reading
from kidsplay.hearing.networks.layers import Floats, convolved, normalized, padded, softmax, weighed
from kidsplay.hearing.runtime import reading

# The network is laid out and trained in tools/make/recognizer/train.py.
DILATIONS = (1, 2, 4, 1)


class Reader:
    def __init__(self, path: Path) -> None:
        with reading(path), np.load(path) as stored:
            self._weights = {name: stored[name].astype(np.float32) for name in stored}

    def read(self, features: Floats) -> Reading:
        weights = self._weights
        rows = self._linear((features - weights["mean"]) / weights["spread"], "enter")
        for block, dilation in enumerate(DILATIONS):
            name = f"blocks.{block}"
            spread_out = padded(self._normalized(rows, f"{name}.norm"), dilation)
            mixed = convolved(spread_out, weights[f"{name}.mix.weight"][:, :, 0], dilation=dilation)
            rows += np.maximum(mixed + weights[f"{name}.mix.bias"], 0)
        chances = softmax(self._linear(self._normalized(rows, "leave.0"), "leave.1"))
        return np.asarray(np.log(chances + 1e-30))

    def _linear(self, rows: Floats, name: str) -> Floats:
        return np.asarray(weighed(rows, self._weights[f"{name}.weight"]) + self._weights[f"{name}.bias"])

    def _normalized(self, rows: Floats, name: str) -> Floats:
        return np.asarray(normalized(rows) * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])
