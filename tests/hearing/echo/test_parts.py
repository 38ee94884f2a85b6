"""Each part of the canceller by itself."""

import numpy as np
import pytest

from kidsplay.hearing.audio import decibels
from kidsplay.hearing.echo.delay import COMPARED, LONGEST_LAG, find_lag
from kidsplay.hearing.echo.delay_line import DelayLine
from kidsplay.hearing.echo.double_talk import BLOCKS_TO_START, HANGOVER, DoubleTalkDetector
from kidsplay.hearing.echo.drift import ClockDrift
from kidsplay.hearing.echo.kalman import KalmanFilter
from kidsplay.hearing.echo.margin import MEASURED, STEADY, Margin
from kidsplay.hearing.echo.mask import LOOK_AHEAD, Mask
from kidsplay.hearing.echo.noise import FRAMES_KEPT, NoiseFloor
from kidsplay.hearing.echo.path_change import PathChangeDetector
from kidsplay.hearing.echo.residual import ResidualEcho
from kidsplay.hearing.echo.spectra import BINS, BLOCK, RADIANS_A_SAMPLE, level_of, power_of, spectrum_of
from tests.hearing.echo.rooms import GREETING, device, response
from tests.hearing.helpers import hiss, narration, speech
from tools.harness.acoustics import fitted

FLAT = np.ones(BINS, np.float32)


def frames(sound):
    return np.lib.stride_tricks.sliding_window_view(np.pad(sound, (BLOCK, 0)), 2 * BLOCK)[::BLOCK]


def test_a_delay_line_reads_across_its_wrap_and_is_silent_outside_what_it_holds():
    line = DelayLine(5)
    for piece in ([1, 2, 3], [4, 5, 6, 7]):
        line.push(np.array(piece, np.float32))
    assert list(line.read(0, 9)) == [0, 0, 3, 4, 5, 6, 7, 0, 0]


def test_a_delay_line_reads_between_samples():
    line = DelayLine(200)
    line.push(np.sin(np.arange(200, dtype=np.float32)))
    assert np.allclose(line.interpolate(50.3, 20), np.sin(50.3 + np.arange(20)), atol=5e-3)


@pytest.mark.parametrize("lag", [0.05, 1.1])
def test_the_lag_is_found_in_a_room_that_rings(lag):
    played = narration(*GREETING)[: COMPARED + LONGEST_LAG]
    recorded = device(lag=lag, drift=0).echo(played, start=0)[-COMPARED:]
    assert find_lag(recorded, played) == pytest.approx(lag * 16_000, abs=2)


def test_another_voice_has_no_lag():
    assert (
        find_lag(fitted(speech("sentence_with_go"), COMPARED), narration(*GREETING)[: COMPARED + LONGEST_LAG])
        is None
    )


def test_the_filter_learns_a_room_and_keeps_it_through_a_louder_voice():
    played, voice = hiss(4, 0.1), np.pad(hiss(0.5, 0.4, seed=1), (48_000, 8000))
    echo = np.convolve(played, response(ringing=0.1))[: len(played)].astype(np.float32)
    kalman, left = KalmanFilter(gain=2), []
    for frame, block, near in zip(
        frames(played), echo.reshape(-1, BLOCK), voice.reshape(-1, BLOCK), strict=True
    ):
        left.append(block - kalman.predict(frame))
        kalman.correct(left[-1] + near, pace=1)
    assert decibels(np.concatenate(left)[48_000:]) < decibels(echo) - 20


def test_drift_is_followed_and_carried_through_a_silence():
    drift, rate = ClockDrift(), 0.02
    for block, echo in enumerate(spectrum_of(frames(hiss(3, 0.1))), start=1):
        drift.advance()
        error = echo * np.exp(-1j * RADIANS_A_SAMPLE * (rate * block - drift.slip)) - echo
        drift.correct(error, echo, power_of(error) + 0.01)
    for _ in range(500):
        drift.advance()
    assert drift.slip == pytest.approx(rate * (block + 500), abs=0.1)
    assert level_of(drift.mistimed(FLAT)) > 0


@pytest.mark.parametrize("share", [1e-3, 0.3])
def test_the_residual_comes_to_match_what_is_left(share):
    residual = ResidualEcho(gain=1)
    for frame, left in zip(frames(hiss(12, 0.1)), frames(hiss(12, 0.1 * share**0.5, seed=1)), strict=True):
        expected = residual.estimate(frame, echo=0 * FLAT, early_response=FLAT)
        residual.learn(power_of(spectrum_of(left)), expected, pace=1)
    assert level_of(expected) == pytest.approx(share * BLOCK * 0.1**2, rel=0.3)


def test_double_talk_needs_more_than_a_click_and_outlasts_a_gap():
    detector = DoubleTalkDetector()
    assert not any(detector.update(level * FLAT, FLAT) for level in (2, 100, 100, 2))
    assert [detector.update(100 * FLAT, FLAT) for _ in range(BLOCKS_TO_START)][-1]
    assert [detector.update(FLAT, FLAT) for _ in range(HANGOVER)][-2:] == [True, False]


def test_a_room_that_rings_on_is_no_voice_however_unexpected():
    detector = DoubleTalkDetector()
    assert not any(detector.update(100 * 0.9**block * FLAT, FLAT) for block in range(30))


@pytest.mark.parametrize(("ours", "changed"), [(0, False), (1, True), (-1, True)])
def test_only_an_error_that_follows_the_echo_is_a_change_of_path(ours, changed):
    detector = PathChangeDetector()
    for echo, other in zip(*(spectrum_of(frames(hiss(0.2, 1, seed))) for seed in (0, 1)), strict=True):
        detector.update(other + ours * echo, echo, FLAT)
    assert detector.changed == changed


def test_the_mask_loses_and_repeats_nothing_as_it_comes_and_goes():
    mask, sound, blocks = Mask(), hiss(0.64, 0.1), []
    for at, frame in enumerate(frames(sound)):
        playing = 5 < at < 30
        blocks += (
            mask.apply(spectrum_of(frame), 0 * FLAT, FLAT, 15 < at < 20) if playing else mask.bypass(frame)
        )
    assert np.allclose(np.concatenate(blocks), sound, atol=1e-5)


def test_the_gate_shuts_out_echo_but_opens_in_time_for_the_start_of_a_voice():
    mask, blocks, detected = Mask(), [], 20
    for at, frame in enumerate(frames(hiss(0.48, 0.1))):
        blocks += mask.apply(spectrum_of(frame), 0.01 * FLAT, 1e-6 * FLAT, voice=at >= detected)
    levels = [decibels(block) for block in blocks]
    assert max(levels[: detected - LOOK_AHEAD - 1]) < -70 and min(levels[detected - LOOK_AHEAD :]) > -23


def test_the_noise_floor_follows_the_room_but_not_a_word_or_an_echo():
    floor = NoiseFloor()

    def after(levels, may_be_echo=False):
        for level in levels:
            floor.observe(level * FLAT, may_be_echo)
        return round(level_of(floor.power))

    assert after([1] * FRAMES_KEPT + [100] * 8) == after([100] * FRAMES_KEPT, may_be_echo=True) == 1
    assert after([1]) == 1  # the first quiet frame, among all that echo
    assert after([5] * FRAMES_KEPT) == 5
    assert after([2] * FRAMES_KEPT, may_be_echo=True) == after([100]) == 2


def test_after_two_losses_the_margin_is_not_good_until_it_has_been_steady():
    margin = Margin()

    def is_good_after(blocks):
        for _ in range(blocks):
            margin.observe(recorded=1, left=1e-3, noise=1e-6)
        return margin.is_good

    for _ in range(2):
        assert is_good_after(MEASURED)
        margin.note_loss()
        margin.forget_the_echo()
    assert [is_good_after(STEADY // 2), is_good_after(STEADY // 2)] == [False, True]


def test_the_margin_has_hysteresis():
    margin, verdicts = Margin(), []
    for removed_db in (11, 20, 11, 5, 11):
        for _ in range(MEASURED):
            margin.observe(recorded=1, left=10 ** (-removed_db / 10), noise=1e-6)
        verdicts.append(margin.is_good)
    assert verdicts == [False, True, True, False, False]
