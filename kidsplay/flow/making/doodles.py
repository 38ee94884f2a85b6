"""The path of a stroke for a key or one switch, which can only choose an area of the paper."""

import math
from collections.abc import Callable

from kidsplay.core.artwork import Place, on_paper
from kidsplay.core.luck import roll
from kidsplay.flow.making.scenes import AREA

POINTS, RADIUS, STRAY = 72, 92, 24

# Each gives an angle and a distance from the middle, for a share of the way.
_DOODLES: tuple[Callable[[float], tuple[float, float]], ...] = (
    lambda share: (2 * math.tau * share, 0.05 + share),  # a snail shell
    lambda share: (math.tau * share, 0.78 + 0.27 * math.cos(5 * math.tau * share)),  # a flower
    lambda share: (math.tau * share, 0.85),  # a ring
    lambda share: (math.pi * share, 1.05 * math.cos(3 * math.pi * share)),  # a clover
)


def doodle(middle: Place, number: int) -> tuple[Place, ...]:
    x, y = (at + roll(number, at, 2 * STRAY) - STRAY for at in middle)
    shape, tilt = _DOODLES[number % len(_DOODLES)], roll(number, "tilt", 7)
    return tuple(
        on_paper(x + RADIUS * far * math.cos(angle + tilt), y + RADIUS * far * math.sin(angle + tilt))
        for angle, far in (shape(step / POINTS) for step in range(POINTS + 1))
    )


def rubbing(middle: Place, radius: int) -> tuple[Place, ...]:
    """To and fro over the whole area, and hardly past it."""
    across, down = (side // 2 - radius * 2 // 3 for side in AREA)
    rows = math.ceil(2 * down / radius)
    return tuple(
        on_paper(middle[0] + side * across * (-1) ** row, middle[1] + down * (2 * row / rows - 1))
        for row in range(rows + 1)
        for side in (-1, 1)
    )
