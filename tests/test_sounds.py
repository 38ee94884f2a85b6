"""The shipped sounds are even, clean and prompt, and are what the synthesizer makes."""

import numpy as np
import pytest
import soundfile

from tools.make.sounds import SOUNDS, loudness, render
from tools.make.synth.effects import effects
from tools.make.synth.instruments import RATE

EFFECTS = sorted(effects())
ALL = [*EFFECTS, "music"]


def read(name, folder=SOUNDS):
    wave, rate = soundfile.read(folder / f"{name}.ogg")
    assert (rate, wave.ndim) == (RATE, 1)
    return wave


def test_loudness_of_a_full_sine_ignores_the_silence_after_it():
    sine = np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    assert loudness(np.concatenate([sine, np.zeros(RATE)])) == pytest.approx(-3.01, abs=0.05)


@pytest.mark.parametrize("name", ALL)
def test_loudness_is_even_and_nothing_clips(name):
    wave = read(name)
    assert loudness(wave) == pytest.approx({"tick": -24, "music": -26}.get(name, -20), abs=1)
    assert np.abs(wave).max() < 0.7


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_and_ends_without_a_click(name):
    wave = np.abs(read(name))
    assert np.argmax(wave > 0.01) < 0.01 * RATE
    assert wave[-20:].max() < 0.005


def test_the_chime_is_over_before_a_child_answers():
    assert len(read("chime")) <= 0.25 * RATE


def test_the_music_is_a_small_loop_without_a_seam():
    wave = read("music")
    assert 40 <= len(wave) / RATE <= 60
    assert (SOUNDS / "music.ogg").stat().st_size < 400_000
    last = wave[-RATE // 20 :]
    assert loudness(last) > -50
    assert abs(wave[0] - wave[-1]) < 2 * np.abs(np.diff(last)).max()


def test_the_shipped_sounds_are_up_to_date(tmp_path):
    render(tmp_path)
    assert sorted(path.stem for path in SOUNDS.glob("*.ogg")) == sorted(ALL)
    for name in ALL:
        # Encoders differ a little between versions.
        assert np.abs(read(name) - read(name, tmp_path)).max() < 0.05, name
