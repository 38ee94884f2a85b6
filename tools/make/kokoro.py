"""Kokoro-82M, the synthetic voice behind the narration and the recognizer's examples.

It runs at build time only, and needs espeak-ng, npm and the `voices` dependency group.
The model and its voices are fetched once into the user's cache folder.
"""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from kidsplay.resources import VOICES  # importing kidsplay also switches onnxruntime's telemetry off

RATE = 24_000
MODEL_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_PACKAGE = "kokoro-js@1.2.1"
STYLE_SIZE = 256
MAX_TOKENS = 509

PUNCTUATION = re.compile(r"\s*([,.!?;:…—]+)\s*")


@dataclass(frozen=True)
class Accent:
    """How a language is spelled for Kokoro: the table `accent` of its pronunciations.toml."""

    phonemizer: str  # a voice of espeak's
    symbols: tuple[tuple[str, str], ...]  # its IPA to Kokoro's, applied in this order


@cache
def accent_of(folder: Path) -> Accent:
    table = tomllib.loads((folder / "pronunciations.toml").read_text(encoding="utf-8"))["accent"]
    return Accent(table["phonemizer"], tuple(table["symbols"].items()))


ENGLISH = accent_of(VOICES / "en")


def _run(program: str, *arguments: str, text: str = "", folder: str | None = None) -> str:
    path = shutil.which(program)
    if path is None:
        raise SystemExit(f"Rendering speech needs {program}. Install it and try again.")
    done = subprocess.run(
        [path, *arguments], input=text, cwd=folder, capture_output=True, encoding="utf-8", check=True
    )
    return done.stdout


@cache
def _clause_phonemes(clause: str, accent: Accent) -> str:
    sounds = " ".join(
        _run("espeak-ng", "-q", "--ipa", "-v", accent.phonemizer, "--stdin", text=clause).split()
    )
    for theirs, ours in accent.symbols:
        sounds = sounds.replace(theirs, ours)
    if "ˈ" not in sounds:
        # A clause with no primary stress, such as a lone "one", comes out mumbled.
        sounds = sounds.replace("ˌ", "ˈ", 1)
    return sounds


def phonemes(text: str, accent: Accent = ENGLISH) -> str:
    """Spell `text` in Kokoro's symbols, keeping the punctuation that shapes its tune."""
    pieces = PUNCTUATION.split(text.strip())
    clauses, marks = pieces[::2], [*pieces[1::2], ""]
    spelled = [
        (_clause_phonemes(clause, accent) if clause else "") + mark
        for clause, mark in zip(clauses, marks, strict=True)
    ]
    return " ".join(spelled).strip()


def voices_folder() -> Path:
    """The folder of voice files, fetched from the npm package of Kokoro's makers on first use."""
    folder = user_cache_path("kidsplay") / "kokoro-voices"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _run("npm", "pack", VOICES_PACKAGE, folder=scratch)
            unpacked = Path(scratch, "voices")
            unpacked.mkdir()
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
                for member in package:
                    if member.name.endswith(".bin") and (content := package.extractfile(member)):
                        (unpacked / Path(member.name).name).write_bytes(content.read())
            unpacked.rename(folder)
    return folder


@cache
def styles(voice: str) -> NDArray[np.float32]:
    """A voice's style for each token count. "af_bella+am_puck" is an even blend of the two."""
    parts = [np.fromfile(voices_folder() / f"{name}.bin", np.float32) for name in voice.split("+")]
    blend: NDArray[np.float32] = np.mean(parts, axis=0)
    return blend.reshape(-1, 1, STYLE_SIZE)


def token_ids() -> dict[str, int]:
    from huggingface_hub import hf_hub_download

    tokenizer = Path(hf_hub_download(MODEL_REPOSITORY, "tokenizer.json")).read_text(encoding="utf-8")
    return dict(json.loads(tokenizer)["model"]["vocab"])


class Kokoro:
    """Turns text or phonemes into mono float32 samples at `RATE`."""

    phonemes = staticmethod(phonemes)

    def __init__(self, threads: int = 1) -> None:
        import onnxruntime
        from huggingface_hub import hf_hub_download

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            hf_hub_download(MODEL_REPOSITORY, "onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )
        self._tokens = token_ids()

    def say(self, text: str, voice: str = "af_heart", speed: float = 1.0) -> NDArray[np.float32]:
        return self.say_phonemes(phonemes(text), voice, speed)

    def say_phonemes(self, sounds: str, voice: str = "af_heart", speed: float = 1.0) -> NDArray[np.float32]:
        tokens = [self._tokens[symbol] for symbol in sounds if symbol in self._tokens]
        if not 0 < len(tokens) <= MAX_TOKENS:
            raise ValueError(f"Kokoro says 1 to {MAX_TOKENS} symbols at a time, not {sounds!r}.")
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": styles(voice)[len(tokens)],
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0], np.float32).reshape(-1)
