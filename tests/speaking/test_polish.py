import numpy as np
import pytest

from kidsplay.speaking.polish import PEAK, polish

RATE = 16_000


def tone(seconds, level):
    return (level * np.sin(np.arange(round(seconds * RATE)) * 0.2)).astype(np.float32)


@pytest.mark.parametrize("level", [0.02, 1.0])
def test_silence_goes_and_loudness_is_evened(level):
    sound = polish(np.pad(tone(0.5, level), RATE), RATE)
    assert len(sound) / RATE == pytest.approx(0.56, abs=0.011)
    assert 10 * np.log10(np.mean(sound**2)) == pytest.approx(-18, abs=0.1)


def test_a_quiet_first_sound_survives():
    assert len(polish(np.concatenate([tone(0.2, 0.01), tone(0.3, 0.5)]), RATE)) == RATE // 2


def test_a_peak_is_limited_without_turning_down_the_rest():
    sound = tone(1, 0.05)
    sound[8000] = 1
    polished = polish(sound, RATE)
    assert np.abs(polished).max() <= PEAK + 1e-6
    assert 10 * np.log10(np.mean(polished[:7000] ** 2)) == pytest.approx(-18, abs=0.5)


@pytest.mark.parametrize("sound", [[], [0.5], [0.0] * RATE, [0.3] * RATE, [np.nan] * RATE])
def test_nothing_to_hear_is_refused(sound):
    with pytest.raises(ValueError, match="silent"):
        polish(np.array(sound, np.float32), RATE)
