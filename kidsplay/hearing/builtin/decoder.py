"""Moonshine's decoder, which rates texts against the encoder's frames.

It more than doubles the memory that hearing takes, so it is loaded only for a word that the lexicon lacks,
as in `kidsplay hear --expect banana`. The app never asks for one.
"""

from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np

from kidsplay.hearing.builtin.moonshine import HEAD_SIZE, HEADS, LAYERS, Frames, weights_file
from kidsplay.hearing.runtime import open_model, reading

DECODER, TOKENIZER = "decoder_model_merged.ort", "tokenizer.bin"
START, END = 1, 2


class Tokenizer:
    """Byte-pair encoding in which the pair that makes the lowest token is joined first."""

    FIRST_BYTE = 3

    def __init__(self, path: Path) -> None:
        data, at, token = path.read_bytes(), 0, 0
        self._tokens: dict[bytes, int] = {}
        while at < len(data):
            length, at = data[at], at + 1
            if length >= 128:
                length, at = length - 128 + 128 * data[at], at + 1
            self._tokens[data[at : at + length]] = token
            at, token = at + length, token + 1
        self.encode = lru_cache(maxsize=512)(self._encode)

    def token(self, piece: str) -> int:
        return self._tokens[piece.encode()]

    def _encode(self, text: str) -> tuple[int, ...]:
        pieces = [letter.encode() for letter in (" " + text).replace(" ", "▁")]
        while joins := [
            (self._tokens[pieces[at] + pieces[at + 1]], at)
            for at in range(len(pieces) - 1)
            if pieces[at] + pieces[at + 1] in self._tokens
        ]:
            at = min(joins)[1]
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        tokens: list[int] = []
        for piece in pieces:
            tokens += [self._tokens[piece]] if piece in self._tokens else [self.FIRST_BYTE + b for b in piece]
        return tuple(tokens)


class Decoder:
    def __init__(self) -> None:
        vocabulary = weights_file(TOKENIZER)
        self._session = open_model(weights_file(DECODER))
        with reading(vocabulary):
            self._tokenizer = Tokenizer(vocabulary)
            self._endings = [END, *map(self._tokenizer.token, ".!?")]
        parts = product(range(LAYERS), ("decoder", "encoder"), ("key", "value"))
        caches = [f"past_key_values.{layer}.{side}.{half}" for layer, side, half in parts]
        self._no_past = dict.fromkeys(caches, np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32))

    def rate(self, frames: Frames, text: str) -> float:
        """The log probability that `text` is all that was said. One at a time, to keep memory low."""
        tokens = self._tokenizer.encode(text)
        inputs = self._no_past | {
            "input_ids": np.array([[START, *tokens]], np.int64),
            "encoder_hidden_states": frames[None],
            "encoder_attention_mask": np.ones((1, len(frames)), np.int64),
            "use_cache_branch": np.array([False]),
        }
        steps = self._session.run(["logits"], inputs)[0][0]
        score = 0.0
        for logits, wanted in zip(steps, [*tokens, self._endings], strict=True):
            odds = np.exp(logits - logits.max())
            score += float(np.log(odds[wanted].sum() / odds.sum() + 1e-30))
        return score
