import itertools

import numpy as np

from kidsplay.hearing.builtin.ctc import Pronunciations


def test_likelihoods_equal_the_sum_over_every_path():
    probabilities = np.random.default_rng(1).dirichlet(np.ones(3), 5)
    totals = {}
    for path in itertools.product(range(3), repeat=5):
        pronunciation = tuple(phoneme for phoneme, _ in itertools.groupby(path) if phoneme)
        totals[pronunciation] = totals.get(pronunciation, 0) + probabilities[range(5), path].prod()
    assert np.allclose(
        np.exp(Pronunciations(list(totals)).log_likelihoods(np.log(probabilities))), list(totals.values())
    )
