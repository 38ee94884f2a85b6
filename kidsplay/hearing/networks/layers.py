"""The arithmetic that the networks share. Every array is float32, with a row for each moment."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kidsplay.hearing.runtime import named_library

Floats = NDArray[np.float32]

EPSILON = 1e-5


def weighed(rows: Floats, weights: Floats) -> Floats:
    """`weights` is outputs by inputs. `rows` may be a single one."""
    if named_library():  # with no BLAS, `@` adds one product at a time, where einsum adds several
        return np.asarray(np.einsum("...i,oi->...o", rows, weights))
    return rows @ weights.T


def convolved(rows: Floats, kernels: Floats, stride: int = 1, dilation: int = 1) -> Floats:
    """`kernels` is outputs by inputs by taps. Nothing is padded."""
    span = (kernels.shape[2] - 1) * dilation + 1
    windows = sliding_window_view(rows, span, axis=0)[::stride, :, ::dilation]
    flat = np.ascontiguousarray(windows).reshape(len(windows), -1)
    return weighed(flat, kernels.reshape(len(kernels), -1))


def padded(rows: Floats, count: int) -> Floats:
    """With `count` rows of zeros at each end."""
    zeros = np.zeros((count, rows.shape[1]), np.float32)
    return np.concatenate([zeros, rows, zeros])


def normalized(rows: Floats) -> Floats:
    centered = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centered / np.sqrt((centered * centered).mean(axis=1, keepdims=True) + EPSILON))


def gelu(rows: Floats) -> Floats:
    """By the usual approximation, since numpy has no error function."""
    return np.asarray(0.5 * rows * (1 + np.tanh(rows * (0.7978846 + 0.0356774 * rows * rows))))


def sigmoid(rows: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * rows))


def softmax(rows: Floats) -> Floats:
    odds = np.exp(rows - rows.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
