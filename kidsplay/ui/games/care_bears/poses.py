"""Where all of one bear's things belong, and how large. What matters now gets the room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import NamedTuple

from kidsplay.games.care_bears.board import PATH_STARS, ROW_STARS
from kidsplay.games.care_bears.cues import ShowStars
from kidsplay.ui.games.care_bears.curves import along
from kidsplay.ui.games.care_bears.layout import PITCH, Plot
from kidsplay.ui.kit.geometry import TARGET, Box, Point, between, clearance

FULL = TARGET + 4  # the least for a target, or a piece that is held out
ROOMY, LARGEST = 130, 140
MOST_STRETCH = 1.22


class Site(NamedTuple):
    at: Point
    size: float  # 0 is out of sight


@dataclass(frozen=True)
class LaneState:
    climbing: bool = False
    climbed: int = 0
    playing: bool = False  # it is this bear's turn
    shown: ShowStars | None = None


@dataclass(frozen=True)
class Pose:
    island: Site
    home: Site  # the little cloud that is left of the island once the climb begins
    row: tuple[Site, ...]
    path: tuple[Site, ...]
    foot: Site  # where the road begins, and its width there
    bear: Site
    chip: Site


@dataclass(frozen=True)
class Shape:
    """An island. Points are shares of its picture, and the star's size a share of its width."""

    name: str
    aspect: float
    star: float
    stars: tuple[Point, ...]
    targets: tuple[Point, ...]
    aside: tuple[Point, ...]  # for the six that make way for the targets


WIDE = Shape(
    "wide",
    372 / 720,
    0.185,
    (*((0.23 + 0.18 * n, 0.31) for n in range(4)), *((0.15 + 0.175 * n, 0.65) for n in range(5))),
    ((0.22, 0.39), (0.5, 0.39), (0.78, 0.39)),
    tuple((0.225 + 0.11 * n, 0.77) for n in range(6)),
)
SQUARE = Shape(
    "square",
    435 / 440,
    0.29,
    tuple((0.225 + 0.275 * (n % 3), 0.228 + 0.268 * (n // 3)) for n in range(ROW_STARS)),
    ((0.28, 0.27), (0.72, 0.27), (0.5, 0.71)),
    ((0.13, 0.56), (0.87, 0.56), (0.21, 0.68), (0.79, 0.68), (0.2, 0.83), (0.8, 0.83)),
)
TALL = Shape(
    "tall",
    620 / 280,
    0.45,
    tuple((0.3 + 0.4 * (n % 2), 0.135 + 0.091 * n) for n in range(ROW_STARS)),
    ((0.37, 0.17), (0.63, 0.49), (0.37, 0.81)),
    ((0.78, 0.14), (0.78, 0.28), (0.2, 0.42), (0.2, 0.57), (0.8, 0.72), (0.78, 0.86)),
)
# The start and the first four stars, as (outward, down) in the plot. The fifth is at its summit.
SWEEP = ((0.14, 0.94), (0.54, 0.98), (0.9, 0.69), (0.68, 0.08), (0.28, 0.04))
BEND = ((0.0, 1.0), (0.52, 0.98), (1.0, 0.58), (0.52, 0.22), (0.02, 0.02))
ZIGZAG = ((0.0, 1.0), (1.0, 0.75), (0.0, 0.5), (1.0, 0.25), (0.0, 0.0))


def shape_of(plot: Plot) -> Shape:
    return WIDE if plot.box.width > 480 else SQUARE if plot.box.width > 275 else TALL


def island_of(plot: Plot) -> Box:
    """As large as leaves room above it for a chip. Its rim may hang into the caption's band, but no star."""
    box, aspect = plot.box, shape_of(plot).aspect
    height = min(box.width * aspect, box.height - 83)
    width = min(box.width, height / aspect * MOST_STRETCH)
    return Box.around((box.center[0], box.bottom + 20 - height / 2), width, height)


def pose(plot: Plot, state: LaneState) -> Pose:
    on_path = state.shown.on_path if state.shown else state.climbing
    return _climbing(plot, state) if on_path else _filling(plot, state)


def _filling(plot: Plot, state: LaneState) -> Pose:
    box, shape, island = plot.box, shape_of(plot), island_of(plot)
    width = island.width
    size = shape.star * (0.75 * island.height / shape.aspect + 0.25 * width)
    row = tuple(Site(island.at(*share), size) for share in shape.stars)

    tall = min(164, max(128, width * 0.36)) * (1.0 if state.playing else 0.88)
    out, back = (0.08, 0.2) if shape is WIDE else (0.2, 0.16)
    bear = Site((island.center[0] + plot.outward * width * out, island.y + 26 - tall / 2), tall)
    foot = island.center[0] - plot.outward * width * back, island.y + 30
    start = foot[0], island.y + 8
    bend = between((foot[0], plot.summit[1] + 14), plot.summit, 0.8)
    steps = along((start, bend, plot.door), (0.11 + 0.165 * step for step in range(PATH_STARS)))
    small = min(62, max(40, math.dist(*steps[:2])))
    path = tuple(Site(at, small * (1 - 0.03 * step)) for step, at in enumerate(steps))

    chip = Site(bear.at, 0)
    if shown := state.shown:
        row = _spread(row, shown.stars, plot)
        if shown.symbol:
            above = island.at(*shape.targets[0])[1] - row[shown.stars[0]].size / 2
            beside = min(tall * 0.75, width * out + (box.width - PITCH) / 2)
            chip = Site((bear.at[0] - plot.outward * beside, max(above - PITCH / 2, box.y + FULL / 2)), FULL)
    return Pose(
        Site(island.center, width), Site(island.center, 0), row, path, Site(foot, small * 0.8), bear, chip
    )


def _spread(row: Sequence[Site], stars: Sequence[int], plot: Plot) -> tuple[Site, ...]:
    """The chosen stars swell, each in the nearest of three places, and the others shrink out of their way."""
    shape, island = shape_of(plot), island_of(plot)
    spots = [island.at(*share) for share in shape.targets]
    above, below = spots[0][1] - plot.box.y - FULL, plot.box.bottom - spots[-1][1]
    size = min(LARGEST, clearance(spots) - 4, 2 * above, 2 * below)
    taken = min(
        permutations(spots, len(stars)),
        key=lambda order: sum(
            math.dist(row[star].at, at) ** 2 for star, at in zip(stars, order, strict=True)
        ),
    )
    places = {star: Site(at, size) for star, at in zip(stars, taken, strict=True)}
    free = [island.at(*share) for share in shape.aside] + [at for at in spots if at not in taken]
    others = [star for star in range(ROW_STARS) if star not in places]
    for star, at in zip(others, sorted(free[: len(others)], key=lambda at: at[::-1]), strict=True):
        places[star] = Site(at, row[star].size * (0.9 if at in spots else 0.55))
    return tuple(places[star] for star in range(ROW_STARS))


def _climbing(plot: Plot, state: LaneState) -> Pose:
    roomy = shape_of(plot) is WIDE or (plot.box.width > 340 and plot.box.height > 560)
    full = ROOMY if roomy else FULL
    start, *steps = _path_points(plot, full)
    shown = state.shown

    def size(star: int) -> float:
        if shown:
            return full if star in shown.stars else full * 0.55
        return full * (1.0 if star == state.climbed else 0.84 if star >= state.climbed - 1 else 0.58)

    # The last stars of all the bears lie side by side.
    path = tuple(Site(at, min(size(n), FULL if at == plot.summit else full)) for n, at in enumerate(steps))
    tall = (160 if roomy else 130) * (1.0 if state.playing else 0.92)
    x, y = (start, *steps)[state.climbed]
    bear = Site((x, y - tall * (0.27 if state.climbed else 0.2)), tall)
    if state.climbed == PATH_STARS - 1 and abs(plot.summit[0] - x) < FULL / 2:
        bear = Site((x + plot.outward * tall * 0.2, y - tall * 0.08), tall)  # or it would hide the last star
    if shown:
        bear = Site(_clear_of([steps[star] for star in shown.stars], bear.at, plot.box, full), full)

    width = min(230, plot.box.width - 10)
    x = min(max(start[0], plot.box.x + width / 2 + 5), plot.box.right - width / 2 - 5)
    home = Site((x, plot.box.bottom - 24), width)
    # The nine chips stay in sight, as beads along the cloud.
    row = tuple(
        Site((x + n * width * 0.092, plot.box.bottom - 3 - n * n * 0.7), width * 0.125) for n in range(-4, 5)
    )
    foot = Site((start[0], home.at[1]), full * 0.46)
    return Pose(Site(home.at, 0), home, row, path, foot, bear, Site(bear.at, 0))


def _path_points(plot: Plot, size: float) -> list[Point]:
    """The start and the five stars, far enough apart that any of them can be a target where it lies."""
    room = plot.box.inset(size / 2 + 2)
    if shape_of(plot) is WIDE:
        shares = SWEEP
    elif room.width > 2.1 * PITCH and room.height < 1.3 * room.width:
        shares = BEND
    else:
        room, shares = Box.around(room.center, min(room.width, plot.box.width * 0.48), room.height), ZIGZAG
    return [*(room.at(0.5 + plot.outward * (out - 0.5), down) for out, down in shares), plot.summit]


def _clear_of(targets: Sequence[Point], wish: Point, box: Box, size: float) -> Point:
    """The nearest place to `wish` where a piece hides no target, when both are of that size."""
    room = box.inset(size / 2)
    x, y = room.nearest(wish)

    def is_clear(at: Point) -> bool:
        return all(max(abs(at[0] - across), abs(at[1] - down)) >= size for across, down in targets)

    if is_clear((x, y)):
        return x, y
    spots = [room.at(across / 12, down / 24) for across, down in product(range(13), range(25))]
    # Rather below than above, where it would seem to have climbed already.
    spots.sort(key=lambda at: math.hypot(at[0] - x, at[1] - y) + 2 * max(0, y - at[1]))
    return next(filter(is_clear, spots), wish)
