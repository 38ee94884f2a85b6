"""Smooth lines through points."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from kidsplay.ui.kit.geometry import Point, between

ROUNDNESS = 0.36


def through(points: Sequence[Point], pieces: int = 10) -> list[Point]:
    """A curve with round bends, as that many straight pieces from each point to the next."""
    spots = [complex(*point) for point in points]
    legs = [_unit(end - start) for start, end in pairwise(spots)]
    headings = [_unit(before + after) for before, after in pairwise((0j, *legs, 0j))]
    line = []
    for (start, end), (leaving, arriving) in zip(pairwise(spots), pairwise(headings), strict=True):
        reach = abs(end - start) * ROUNDNESS
        pulls = start + leaving * reach, end - arriving * reach
        for t in (piece / pieces for piece in range(pieces)):
            u = 1 - t
            at = u**3 * start + 3 * u * t * (u * pulls[0] + t * pulls[1]) + t**3 * end
            line.append((at.real, at.imag))
    return [*line, points[-1]]


def along(points: Sequence[Point], shares: Iterable[float]) -> list[Point]:
    """The places at those shares of the length of the curve through `points`."""
    line = through(points)
    lengths = list(accumulate((math.dist(*piece) for piece in pairwise(line)), initial=0.0))
    found = []
    for length in (share * lengths[-1] for share in shares):
        end = max(1, bisect_left(lengths, length))
        part = (length - lengths[end - 1]) / (lengths[end] - lengths[end - 1])
        found.append(between(line[end - 1], line[end], part))
    return found


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)
