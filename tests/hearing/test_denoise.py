import numpy as np

from kidsplay.hearing.utterances.denoise import denoised
from tests.hearing.helpers import hiss, quiet, speech


def test_without_noise_the_sound_is_unchanged():
    assert np.allclose(denoised(speech("go"), quiet(0.2)), speech("go"), atol=1e-4)


def test_steady_noise_loses_half_its_power():
    word = speech("go")
    noise = hiss(2, word.std() / 3)[: len(word)]
    cleaned = denoised(word + noise, hiss(0.2, word.std() / 3, seed=1))
    assert (cleaned - word).var() < noise.var() / 2
