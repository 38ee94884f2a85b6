import numpy as np
import pytest

from kidsplay.hearing.audio import RATE, Resampler, at_speed, to_mono


def tone(hertz, rate):
    return np.sin(2 * np.pi * hertz * np.arange(rate) / rate).astype(np.float32)


@pytest.mark.parametrize("rate", [8000, 11_025, 22_050, 44_100, 44_101, 48_000, 96_000])
def test_a_tone_keeps_its_pitch_and_timing_however_the_stream_is_split(rate):
    resampler = Resampler(rate)
    pieces = np.split(tone(1000, rate), [0, 1, 7, 500, 501, 4000])
    converted = np.concatenate([resampler.convert(piece) for piece in pieces])
    assert RATE - 40 < len(converted) <= RATE
    assert np.allclose(converted[50:], tone(1000, RATE)[50 : len(converted)], atol=0.01)


def test_sound_too_high_to_keep_does_not_fold_down():
    assert np.abs(Resampler(48_000).convert(tone(11_000, 48_000))[50:]).max() < 0.01


def test_slowing_lowers_the_pitch():
    assert np.allclose(at_speed(tone(1000, RATE), 0.8)[50:RATE], tone(800, RATE)[50:], atol=0.01)


def test_values_that_are_not_numbers_are_mended():
    assert np.isfinite(to_mono(np.array([[np.nan, 0], [np.inf, np.inf]], np.float32))).all()
