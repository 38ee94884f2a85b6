"""Moonshine tiny's encoder, which turns sound into a row of features for every 24 ms."""

import os
from pathlib import Path

import numpy as np

from kidsplay.core.text import tr
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.errors import Unavailable, loading
from kidsplay.hearing.runtime.c_api import Floats
from kidsplay.hearing.runtime.loader import open_model
from kidsplay.hearing.runtime.locations import package_folder

FOLDER_VARIABLE = "KIDSPLAY_MOONSHINE_DIR"
ENCODER_FILE = "encoder_model.ort"
# The fourth of the six layers keeps detail of the sound that the last has traded for a guess at the word.
# It is taken where the fifth has normalized it; the export counts layers from 0.
LAYERS = ("/layers.4/input_layernorm/LayerNormalization_output_0", "last_hidden_state")
LAYER_SIZE = 288
FEATURE_SIZE = LAYER_SIZE * len(LAYERS)
FRAME_STEP = 384  # samples
SHORTEST_SOUND = RATE // 4
# A long sound is encoded a window of frames at a time, with context on each side, so memory stays level.
WINDOW, CONTEXT = 64, 16


def encoder_path() -> Path:
    named = os.environ.get(FOLDER_VARIABLE)
    folder = Path(named) if named else package_folder("moonshine_voice") / "assets" / "tiny-en"
    if not (folder / ENCODER_FILE).is_file():
        raise Unavailable(
            tr(
                "The speech model is missing from {folder}. Install moonshine-voice==0.0.59, or set "
                "{folder_variable} to a folder that holds {name}.",
                folder=folder,
                folder_variable=FOLDER_VARIABLE,
                name=ENCODER_FILE,
            )
        )
    return folder / ENCODER_FILE


def normalized(sound: Samples) -> Samples:
    """Without any constant offset, long enough for the encoder, and peaking at half of full scale."""
    sound = sound - sound.mean()
    sound = np.pad(sound, (0, max(0, SHORTEST_SOUND - len(sound))))
    return (sound * (0.5 / max(float(np.abs(sound).max()), 1e-6))).astype(np.float32)


def last_layer(features: Floats) -> Floats:
    """The encoder's own output, which voiceprints are made of."""
    return features[:, -LAYER_SIZE:]


class Encoder:
    def __init__(self) -> None:
        path = encoder_path()
        self._model = open_model(path, LAYERS)
        with loading(path):
            self.features(np.zeros(SHORTEST_SOUND, np.float32))  # a damaged file shows now, not in a game

    def features(self, sound: Samples) -> Floats:
        """For each frame, the outputs of the `LAYERS` side by side."""
        count = len(sound) // FRAME_STEP
        if count <= WINDOW + 3 * CONTEXT:
            return self._encode(sound)
        pieces = []
        for first in range(0, count - CONTEXT, WINDOW):
            start = max(0, first - CONTEXT)
            rows = self._encode(sound[start * FRAME_STEP : (first + WINDOW + CONTEXT + 2) * FRAME_STEP])
            is_last = first + WINDOW >= count - CONTEXT
            pieces.append(rows[first - start :][: None if is_last else WINDOW])
        return np.concatenate(pieces)

    def _encode(self, sound: Samples) -> Floats:
        batch = normalized(sound)[None]
        inputs = {"input_values": batch, "attention_mask": np.ones(batch.shape, np.int64)}
        return np.hstack([layer[0] for layer in self._model.run(LAYERS, inputs)])
