"""Whisper, which listens to each new clip in place of a person."""

import ctranslate2
import numpy as np

from kidsplay.hearing.audio import RATE, Resampler, Samples
from tools.make.narration.whisper_model import model_folder, published

# The tokenizer writes each byte as a letter: a printable one as itself, and the others from U+0100 on.
_PRINTABLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_BYTES = {0x100 + at: byte for at, byte in enumerate(sorted(set(range(0x100)) - set(_PRINTABLE)))}
WINDOW, HOP = 400, 160
FULL_SECONDS = 30
LEAD_SECONDS = 0.3
MOST_TOKENS = 96


class Whisper:
    def __init__(self, threads: int = 1, language: str = "en") -> None:
        self._prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        self._model = ctranslate2.models.Whisper(str(model_folder()), intra_threads=threads)
        self._mel_filters = np.array(published("preprocessor_config.json")["mel_filters"], np.float32)

    def transcribe(self, sound: Samples, rate: int, seconds: int = FULL_SECONDS) -> str:
        """Whisper was trained on 30-second windows. A shorter one costs less and mishears more."""
        heard = Resampler(rate).convert(np.pad(sound, round(LEAD_SECONDS * rate)))[: seconds * RATE]
        padded = np.pad(heard, (WINDOW // 2, seconds * RATE - len(heard) + WINDOW // 2))
        frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
        mel = np.log10(np.maximum(self._mel_filters @ power.T, 1e-10))
        features = np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(features[None]),
            [self._prompt],
            beam_size=1,
            max_length=MOST_TOKENS,
        )
        written = "".join(result.sequences[0]).translate(_BYTES)
        return written.encode("latin-1").decode(errors="replace").strip()
