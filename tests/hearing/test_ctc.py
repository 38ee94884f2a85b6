import itertools

import numpy as np

from kidsplay.hearing.builtin.ctc import Pronunciations, best_sequence


def log_probs_of(phonemes):
    return np.log(np.eye(5)[phonemes] * 0.995 + 0.001).astype(np.float32)


def test_likelihoods_equal_the_sum_over_every_path():
    probabilities = np.random.default_rng(1).dirichlet(np.ones(3), 5)
    totals = {}
    for path in itertools.product(range(3), repeat=5):
        pronunciation = tuple(phoneme for phoneme, _ in itertools.groupby(path) if phoneme)
        totals[pronunciation] = totals.get(pronunciation, 0) + probabilities[range(5), path].prod()
    assert np.allclose(
        np.exp(Pronunciations(list(totals)).log_likelihoods(np.log(probabilities))), list(totals.values())
    )


def test_a_run_of_words_is_found_with_or_without_gaps():
    log_probs = log_probs_of([0, 1, 1, 2, 3, 0, 0, 1, 0, 2, 0, 4, 4])
    run = best_sequence(log_probs, [(3,), (1, 2), (4,), (2, 1)], [1, 1, 1, 1])
    assert run == [(1, slice(0, 4)), (0, slice(4, 7)), (1, slice(7, 11)), (2, slice(11, 13))]


def test_one_long_phrase_beats_its_parts():
    assert best_sequence(log_probs_of([1, 0, 2, 3, 0]), [(1,), (2, 3), (1, 2, 3)], [1, 1, 1]) == [
        (2, slice(0, 5))
    ]
