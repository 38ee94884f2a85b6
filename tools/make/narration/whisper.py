"""Whisper, which listens to each new clip in place of a person."""

import ctranslate2
import numpy as np

from kidsplay.hearing.audio import RATE, Resampler, Samples
from tools.make.narration.whisper_model import model_folder, published

PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
WINDOW, HOP = 400, 160
FULL_SECONDS = 30
LEAD_SECONDS = 0.3
MOST_TOKENS = 96


class Whisper:
    def __init__(self, threads: int = 1) -> None:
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
            ctranslate2.StorageView.from_array(features[None]), [PROMPT], beam_size=1, max_length=MOST_TOKENS
        )
        # The tokenizer writes a space as this letter.
        return "".join(result.sequences[0]).replace("\u0120", " ").strip()
