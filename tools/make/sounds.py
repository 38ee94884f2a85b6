"""Synthesize assets/sounds/. Run as ``python -m tools.make.sounds``."""

from pathlib import Path

import numpy as np
import soundfile

from tools.make.synth.effects import effects
from tools.make.synth.instruments import RATE, Wave
from tools.make.synth.music import music

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
LOUDNESS_DB = -20.0
# The tick comes many times a second, and the music plays under everything else.
QUIETER_DB = {"tick": -24.0, "music": -26.0}
_WINDOW = RATE // 5


def loudness(wave: Wave) -> float:
    """The RMS of the loudest fifth of a second, in dBFS, so that a long fade does not count as quiet."""
    window = min(_WINDOW, len(wave))
    energy = np.concatenate([[0], np.cumsum(wave**2)])
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def render(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, wave in {**effects(), "music": music()}.items():
        gain = 10 ** ((QUIETER_DB.get(name, LOUDNESS_DB) - loudness(wave)) / 20)
        with soundfile.SoundFile(folder / f"{name}.ogg", "w", RATE, 1, compression_level=0.6) as file:
            # libsndfile's Vorbis encoder overflows its stack on one long write.
            for start in range(0, len(wave), RATE):
                file.write(gain * wave[start : start + RATE])


if __name__ == "__main__":
    render(SOUNDS)
