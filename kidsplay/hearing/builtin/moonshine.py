"""Moonshine tiny's encoder, which turns sound into frames: convolutions, then transformer layers."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kidsplay.core.text import tr
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.networks.layers import EPSILON, Floats, convolved, gelu, normalized, softmax
from kidsplay.hearing.networks.ort_file import OrtModel, read_ort
from kidsplay.hearing.runtime import Unavailable, named_library, open_model, package_folder, reading

Frames = Floats  # each of FRAME_SIZE

FRAME_SIZE = 288
FRAME_STEP = 384  # samples
FOLDER_VARIABLE = "KIDSPLAY_MOONSHINE_DIR"
ENCODER = "encoder_model.ort"
SHORTEST_SOUND = RATE // 4
LAYERS, HEADS, HEAD_SIZE = 6, 8, 36
# A middle layer keeps detail of the sound that the last has traded for a guess at the word.
READ_LAYERS = (3, LAYERS - 1)
FEATURE_SIZE = FRAME_SIZE * len(READ_LAYERS)
# A long sound is encoded a window of frames at a time, with context on each side, so memory stays level.
WINDOW, CONTEXT = 64, 16
# Position is given by turning pairs of a head's features, each pair at its own rate.
TURNED = 32
TURNING_RATES = 10_000.0 ** -(np.arange(0, TURNED, 2) / TURNED)


def weights_file(name: str) -> Path:
    named = os.environ.get(FOLDER_VARIABLE)
    folder = Path(named) if named else package_folder("moonshine_voice") / "assets" / "tiny-en"
    if not (folder / name).is_file():
        raise Unavailable(
            tr(
                "The speech model is missing from {folder}. Install moonshine-voice==0.0.59, or set "
                "{folder_variable} to a folder that holds {name}.",
                folder=folder,
                folder_variable=FOLDER_VARIABLE,
                name=name,
            )
        )
    return folder / name


def leveled(sound: Samples) -> Samples:
    sound = sound - sound.mean()
    sound = np.pad(sound, (0, max(0, SHORTEST_SOUND - len(sound))))
    return (sound * (0.5 / max(float(np.abs(sound).max()), 1e-6))).astype(np.float32)


class _Matrix:
    """A matrix that stays in the file as bytes, and is made floats only while it is used."""

    def __init__(self, model: OrtModel, node: str) -> None:
        name = model.inputs[f"{node}/MatMul_quant"][1].removesuffix("_quantized")
        self._bytes = model.tensors[f"{name}_quantized"]
        self._zero, self._scale = (float(model.tensors[f"{name}_{part}"]) for part in ("zero_point", "scale"))

    def times(self, rows: Floats) -> Floats:
        product = rows @ self._bytes.astype(np.float32)
        return np.asarray((product - self._zero * rows.sum(axis=1, keepdims=True)) * self._scale)


class _Layer:
    def __init__(self, model: OrtModel, number: int) -> None:
        name = f"layers.{number}"
        self._query, self._key, self._value, self._out = (
            _Matrix(model, f"/{name}/self_attn/{part}_proj") for part in "qkvo"
        )
        self._widen, self._narrow = (_Matrix(model, f"/{name}/mlp/fc{step}") for step in (1, 2))
        self._widen_bias, self._narrow_bias = (model.tensors[f"{name}.mlp.fc{step}.bias"] for step in (1, 2))
        self._first_gain = model.tensors[f"{name}.input_layernorm.weight"]
        self._second_gain = model.tensors[f"{name}.post_attention_layernorm.weight"]

    def apply(self, rows: Floats, turns: NDArray[np.complex64]) -> Floats:
        rows = rows + self._attend(normalized(rows) * self._first_gain, turns)
        wide = gelu(self._widen.times(normalized(rows) * self._second_gain) + self._widen_bias)
        return np.asarray(rows + self._narrow.times(wide) + self._narrow_bias)

    def _attend(self, rows: Floats, turns: NDArray[np.complex64]) -> Floats:
        queries, keys, values = (
            matrix.times(rows).reshape(len(rows), HEADS, HEAD_SIZE).swapaxes(0, 1)
            for matrix in (self._query, self._key, self._value)
        )
        for heads in (queries, keys):
            heads.view(np.complex64)[:, :, : TURNED // 2] *= turns
        shares = softmax(queries @ keys.swapaxes(1, 2) / HEAD_SIZE**0.5)
        return self._out.times((shares @ values).swapaxes(0, 1).reshape(rows.shape))


class _OnNumpy:
    def __init__(self, model: OrtModel) -> None:
        self._weights = model.tensors
        self._layers = [_Layer(model, number) for number in range(LAYERS)]

    def read_layers(self, sound: Samples) -> Iterator[Floats]:
        rows = self._convolve(sound)
        turns = np.exp(1j * np.outer(np.arange(len(rows)), TURNING_RATES)).astype(np.complex64)
        for number, layer in enumerate(self._layers):
            rows = layer.apply(rows, turns)
            if number in READ_LAYERS:
                yield normalized(rows)

    def _convolve(self, sound: Samples) -> Floats:
        weights = self._weights
        rows = np.tanh(convolved(sound[:, None], weights["conv1.weight_add_tensor"], stride=64))
        rows = (rows - rows.mean()) / np.sqrt(rows.var() + EPSILON)
        # The export left the gain and bias of this normalization without names of their own.
        rows = rows * weights["onnx::Mul_2080"].T + weights["onnx::Add_2081"].T
        rows = gelu(convolved(rows, weights["conv2.weight_add_tensor"], stride=3) + weights["conv2.bias"])
        return gelu(convolved(rows, weights["conv3.weight_add_tensor"], stride=2) + weights["conv3.bias"])


class _OnRuntime:
    # The file has the last layer only as its own output, which is normalized and has had a gain.
    OUTPUTS = (f"/layers.{READ_LAYERS[0]}/Add_1_output_0", "last_hidden_state")

    def __init__(self, path: Path, gain: Floats) -> None:
        self._model, self._gain = open_model(path, self.OUTPUTS), gain

    def read_layers(self, sound: Samples) -> Iterator[Floats]:
        inputs = {"input_values": sound[None], "attention_mask": np.ones((1, len(sound)), np.int64)}
        middle, last = self._model.run(self.OUTPUTS, inputs)
        yield normalized(middle[0])
        yield last[0] / self._gain


class Encoder:
    def __init__(self) -> None:
        path = weights_file(ENCODER)
        with reading(path):
            model = read_ort(path)
            self._gain = model.tensors["layer_norm.weight"]
            self._network = _OnRuntime(path, self._gain) if named_library() else _OnNumpy(model)
            # A damaged file shows now, not in a game.
            self.frames(self.features(np.zeros(SHORTEST_SOUND, np.float32)))

    def features(self, sound: Samples) -> Floats:
        """For each frame, the outputs of the `READ_LAYERS` side by side."""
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

    def frames(self, features: Floats) -> Frames:
        """The encoder's own output, which voiceprints are made of and the decoder takes."""
        return np.asarray(features[:, -FRAME_SIZE:] * self._gain)

    def _encode(self, sound: Samples) -> Floats:
        return np.hstack(list(self._network.read_layers(leveled(sound))))
