"""Finds each pawn a place at the edge of its space, where it hides as little as it can."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from kidsplay.games.candy_land.board import START
from kidsplay.ui.games.candy_land.layout import Layout
from kidsplay.ui.kit.geometry import Box, Point, overlap

PAWN_ASPECT = 0.64  # of its width to its height
CORE = 0.6  # the share of a space's width that holds its mark, and stays in sight under a pawn's feet
# What it costs to cover something with a whole figure.
NEVER, PAWN, RESIDENT, ROAD = 10_000.0, 30.0, 5.0, 4.0
# Degrees from straight above a space, and the cost. At a corner or below, a pawn seems not to be on it.
SIDES = ((0, 0.0), (22, 0.2), (40, 1.1), (65, 0.5), (90, 0.55), (115, 1.1), (150, 2.0), (180, 1.8))
GAPS = ((CORE, 0.0), (0.9, 0.5), (1.3, 1.8), (1.9, 4.0))
SIZES = ((1.0, 0.0), (0.86, 0.45), (0.72, 1.1))
START_HEIGHT = 66
START_SPOTS = ((-20, 30), (10, 30), (40, 16), (-50, 16))  # of the feet, from its middle

# A candidate place: its cost, the x and y of its middle from the space's, its width and its height.
Foothold = tuple[float, float, float, float, float]


class Perches:
    """Hands out places one at a time, each clear of those before it."""

    def __init__(
        self, layout: Layout, in_sight: Sequence[int], off_limits: Iterable[Box], paled: bool = False
    ) -> None:
        """Where the rest of the road has `paled`, it matters less what else is covered."""
        self._layout, self._in_sight = layout, in_sight
        marks = (layout.box_of(space, CORE) for space in in_sight if space != START)
        self._claims = [_claim(box, NEVER) for box in (*off_limits, *marks)]
        self._scenery = _scenery(layout, 0.25 if paled else 1)

    def take(
        self, space: int, height: float, within: Box, aspect: float = PAWN_ASPECT, stray: float = NEVER
    ) -> Box:
        """`stray` is what it costs to be outside `within`."""
        layout, shared = self._layout, self._in_sight.count(space) > 1
        if space == START:
            spots = _on_the_start(layout, min(height, START_HEIGHT))
        else:
            spots = _beside(layout.size_of(space), height, aspect, shared)
        return self._take_best(spots, layout.spaces[space], layout.size_of(space) + height, within, stray)

    def take_next_to(self, pawn: Box, size: float, within: Box) -> Box:
        """For a small sign: overhead if there is room."""
        aside, up = (pawn.width + size) / 2, (pawn.height + size) / 2
        centers = (0, -up), (aside, -up / 3), (-aside, -up / 3), (0, up)
        spots = [(3.0 * index, x, y, size, size) for index, (x, y) in enumerate(centers)]
        return self._take_best(spots, pawn.center, up + size, within, NEVER)

    def _take_best(
        self, spots: Sequence[Foothold], middle: Point, reach: float, within: Box, stray: float
    ) -> Box:
        """This runs between two frames, so it tries the cheapest spots first and gives up on each early."""
        x, y = middle
        near = [
            claim
            for claim in (*self._claims, *self._scenery)
            if claim[0] < x + reach and claim[2] > x - reach and claim[1] < y + reach and claim[3] > y - reach
        ]
        least, best = math.inf, Box(x, y, 0, 0)
        for cost, across, down, width, height in spots:
            if cost >= least:
                break
            spot, area = Box.around((x + across, y + down), width, height), width * height
            left, top, right, bottom = spot.x, spot.y, spot.right, spot.bottom
            total = cost + stray * (1 - overlap(spot, within) / area)
            for x1, y1, x2, y2, price in near:
                if total >= least:
                    break
                if x1 < right and x2 > left and y1 < bottom and y2 > top:
                    total += (
                        price * (min(x2, right) - max(x1, left)) * (min(y2, bottom) - max(y1, top)) / area
                    )
            if total < least:
                least, best = total, spot
        self._claims.append(_claim(best, PAWN))
        return best


def _claim(box: Box, price: float) -> tuple[float, ...]:
    return box.x, box.y, box.right, box.bottom, price


@cache
def _scenery(layout: Layout, care: float) -> Sequence[tuple[float, ...]]:
    residents = (box.inset(10) for box in layout.residents.values())
    road = (layout.box_of(space, 0.8) for space in range(1, len(layout.spaces)))
    return [*(_claim(box, RESIDENT * care) for box in residents), *(_claim(box, ROAD * care) for box in road)]


@cache
def _beside(space_size: float, height: float, aspect: float, shared: bool) -> Sequence[Foothold]:
    spots = set()
    # Two who share a space stand shoulder to shoulder, so the first leaves the middle free.
    for (size, size_cost), (gap, gap_cost), (degrees, cost) in product(SIZES, GAPS, SIDES[shared:]):
        tall, wide, clear = height * size, height * size * aspect, space_size * gap
        across, up = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        reach = 0.5 / max(across, abs(up))
        x, y = round(across * reach * (wide + clear), 6), -up * reach * (tall + clear)
        spots |= {(size_cost + gap_cost + cost, side * x, y, wide, tall) for side in (1, -1)}
    return sorted(spots)


def _on_the_start(layout: Layout, height: float) -> Sequence[Foothold]:
    """The start has no color to hide, and room for all."""
    feet: list[tuple[float, float, float]] = [
        (float(index), x, y) for index, (x, y) in enumerate(START_SPOTS)
    ]
    # Only at its very edge is a pawn in the picture with the first seven spaces.
    (x, y), (next_x, next_y) = layout.spaces[:2]
    edge_x, edge_y = (next_x - x) / 2, (next_y - y) / 2
    feet += [(2 * PAWN, edge_x + across, edge_y + down) for across in (-4, 0, 24) for down in (16, 42, -16)]
    return [(cost, x, y - height / 2, height * PAWN_ASPECT, height) for cost, x, y in feet]
