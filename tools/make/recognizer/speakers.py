"""Synthetic voices that say a list of words in one go, and cut it into words by their own timing."""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

import io
import json
import random
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from scipy.signal import resample_poly

from kidsplay.hearing.audio import RATE, Samples
from tools.make import kokoro

PIPER_REPOSITORY = "rhasspy/piper-voices"
PIPER_VOICES = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
ESPEAK = "espeak"
TO_ESPEAK = str.maketrans(
    {"I": "aɪ", "W": "aʊ", "A": "eɪ", "O": "oʊ", "Y": "ɔɪ", "ʤ": "dʒ", "ʧ": "tʃ", "T": "ɾ", "ᵊ": "ə"}
    | {vowel: vowel + "ː" for vowel in "ɑɔiuɜ"}
)


class Vocalizer(Protocol):
    def say(self, voice: str, pieces: Sequence[str], speed: float) -> list[Samples]:
        """Say the pieces in one breath, and return the sound of each."""


def kokoro_voices() -> list[str]:
    return sorted(path.stem for path in kokoro.voices_folder().iterdir())


def _with_output(path: str, name: str) -> Any:
    """Open a model so that it also returns the inner value `name`."""
    model = onnx.load(path)
    model.graph.output.append(onnx.ValueInfoProto(name=name))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # there is a process for each core
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _cut(sound: Samples, rate: int, seconds: Sequence[float]) -> list[Samples]:
    """Cut at the quietest moment near each of the times."""
    sound = resample_poly(sound.reshape(-1), RATE, rate).astype(np.float32)
    loudness = np.convolve(sound**2, np.hanning(RATE // 50), "same")
    reach = RATE // 30
    edges = []
    for second in seconds:
        start = int(np.clip(second * RATE - reach, 0, len(sound) - 1))
        edges.append(start + int(loudness[start : start + 2 * reach].argmin()))
    return np.split(sound, edges)


class KokoroSpeaker:
    STEP_SECONDS = 0.025
    # Kokoro's sound runs ahead of its durations by about this much.
    LEAD_SECONDS = 0.085

    def __init__(self) -> None:
        model = hf_hub_download(kokoro.MODEL_REPOSITORY, "onnx/model.onnx")
        self._session = _with_output(model, "/encoder/Clip_output_0")
        self._tokens = kokoro.token_ids()

    def say(self, voice: str, pieces: Sequence[str], speed: float) -> list[Samples]:
        spelled = [[self._tokens[symbol] for symbol in piece if symbol in self._tokens] for piece in pieces]
        tokens = [token for piece in spelled for token in piece]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": kokoro.styles(voice)[len(tokens)],
            "speed": np.array([speed], np.float32),
        }
        sound, steps = self._session.run(None, inputs)
        ends = np.cumsum(steps.reshape(-1))[np.cumsum([len(piece) for piece in spelled[:-1]])]
        return _cut(sound, kokoro.RATE, ends * self.STEP_SECONDS - self.LEAD_SECONDS)


class PiperSpeaker:
    STEP_SAMPLES = 256

    def __init__(self) -> None:
        self._sessions, self._configs = {}, {}
        for voice, file in PIPER_VOICES.items():
            self._sessions[voice] = _with_output(hf_hub_download(PIPER_REPOSITORY, file), "/Ceil_output_0")
            config = Path(hf_hub_download(PIPER_REPOSITORY, file + ".json"))
            self._configs[voice] = json.loads(config.read_text(encoding="utf-8"))

    def say(self, voice: str, pieces: Sequence[str], speed: float) -> list[Samples]:
        ids, rate = self._configs[voice]["phoneme_id_map"], self._configs[voice]["audio"]["sample_rate"]
        pad = ids["_"][0]
        spelled = [
            [
                token
                for symbol in piece.translate(TO_ESPEAK)
                if symbol in ids
                for token in (ids[symbol][0], pad)
            ]
            for piece in pieces
        ]
        tokens = [ids["^"][0], pad, *(token for piece in spelled for token in piece), ids["$"][0]]
        inputs = {
            "input": np.array([tokens], np.int64),
            "input_lengths": np.array([len(tokens)], np.int64),
            "scales": np.array([0.667, 1 / speed, 0.8], np.float32),
        }
        sound, steps = self._sessions[voice].run(None, inputs)
        ends = np.cumsum(steps.reshape(-1))[np.cumsum([len(piece) for piece in spelled[:-1]])]
        return _cut(sound, rate, ends * self.STEP_SAMPLES / rate)


class EspeakSpeaker:
    """Robotic, but it rolls an r and keeps its vowels pure, which voices of another language do not."""

    THROATS = (
        "m1",
        "m2",
        "m3",
        "m4",
        "m7",
        "f1",
        "f2",
        "f3",
        "f4",
        "f5",
        "klatt",
        "klatt2",
        "klatt3",
        "Annie",
    )
    ASCII = str.maketrans(
        {
            "ˈ": "'",
            "ˌ": ",",
            "β": "B",
            "ð": "D",
            "ɣ": "Q",
            "ɡ": "g",
            "ɾ": "**",
            "r": "RR2",
            "ŋ": "N",
            "ɲ": "n^",
        }
        | {
            "ʝ": "J^",
            "ʎ": "l^",
            "ʧ": "tS",
            "ʤ": "dZ",
            "ɛ": "E",
            "ɔ": "O",
            "A": "eI",
            "I": "aI",
            "W": "aU",
            "O": "o",
        }
    )

    def __init__(self, accent: kokoro.Accent) -> None:
        self._language = accent.phonemizer

    def say(self, voice: str, pieces: Sequence[str], speed: float) -> list[Samples]:
        chance, said = random.Random("".join(pieces)), []
        for piece in pieces:
            symbols = piece.rstrip(" .,!?")
            options = ["-v", f"{self._language}+{chance.choice(self.THROATS)}", "-s", str(int(160 * speed))]
            text = f"[[{symbols.translate(self.ASCII)}]]{piece[len(symbols) :]}"
            wave = subprocess.run(["espeak-ng", "--stdout", *options, text], capture_output=True, check=True)
            sound, rate = soundfile.read(io.BytesIO(wave.stdout), dtype="float32")
            said += _cut(sound, rate, [])
        return said
