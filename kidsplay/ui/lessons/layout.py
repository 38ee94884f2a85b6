"""Where everything on a desk goes, for any shape of screen. No Kivy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kidsplay.core.luck import roll, shuffled
from kidsplay.teaching.desk import Desk, Item
from kidsplay.ui.kit.geometry import GAP, TARGET, Box, Frame, off_center

BEAR_STRIP = 232
LARGEST_SHOWN, LARGEST_ALONE, LARGEST_CARD, LARGEST_PLATE = 250, 380, 260, 540
PLATE_ASPECT = 0.62
MARGIN, LOWEST_MAT, MOST_SUNK = 56, 250, 110
BEAD = 150  # a long row widens the mat
FRAME = 30  # of the easel, and the hem of the cloth
WIDEST_MAT = 1.9  # times its height; the blanket is stretched over it
# Amounts keep one pattern, as on a die or a ten-frame, so that they can be known at a glance.
PER_ROW = {4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 5, 10: 5, 11: 4, 12: 4}
SCATTER_FEW, SCATTER_MANY = (4, 2), (5, 3)  # columns and rows, of which some cells are taken
PORTIONS = {"large": 0.3, "small": 0.115}  # as shares of the plate's width
# Across, down and size, as shares of the holder's width.
HEAP = ((0, -0.05), (-0.22, -0.06), (0.22, -0.06), (-0.11, -0.19), (0.11, -0.19), (-0.1, 0), (0.1, 0))


@dataclass(frozen=True)
class Layout:
    places: dict[str, Box]  # in the frame; for a held item, in shares of its holder's width, from its center
    mat: Box
    bear: Box
    bubble: Box
    stars: Box

    @property
    def skip(self) -> Box:
        return Box.around((self.stars.center[0], max(self.stars.center[1], GAP + TARGET / 2)), TARGET, TARGET)


def lay_out(desk: Desk, frame: Frame) -> Layout:
    work, bear, bubble, stars = _zones(frame)
    upper = lower = work
    # A row that has been emptied keeps its mat, so that the answers stay where they are.
    has_both = bool((desk.shown or desk.per_row) and desk.offered)
    if has_both:
        upper, lower = work.split_bottom(work.height * _answers_share(desk, frame))
    mat = upper.inset(GAP / 2)
    if has_both:
        wanted = max(mat.height * WIDEST_MAT + 60, min(desk.per_row, len(desk.shown)) * BEAD + 2 * FRAME)
        mat = Box.around(mat.center, min(mat.width, wanted), mat.height)
    else:
        lower = mat.inset(FRAME)  # answers with nothing above them lie on the mat themselves

    places = _shown(desk, mat.inset(FRAME)) | _answers(desk.offered, lower)
    lying = desk.shown if has_both else desk.shown or desk.offered
    # Under a blanket, the mat's size must not tell how many rows there are.
    if (lying or has_both) and (desk.per_row or not has_both) and desk.scatter is None:
        boxes = [places[item.id] for item in lying]
        needed = Box.around_all(boxes).height + 2 * MARGIN if boxes else 0
        spare = max(0, mat.height - max(needed, LOWEST_MAT if desk.offered else mat.width / WIDEST_MAT))
        # It lies low, so that the land shows behind it.
        sunk = min(spare / 2, MOST_SUNK)
        mat = Box(mat.x, mat.y + spare / 2 + sunk, mat.width, mat.height - spare)
        places |= {item.id: replace(box, y=box.y + sunk) for item, box in zip(lying, boxes, strict=True)}
    if desk.wish:
        places[desk.wish.id] = bubble.inset(0 if desk.wish.form == "button" else 28)
    fullest = max((len(_held_by(desk, item)) for item in desk.items), default=0)
    for holder in desk.items:
        held = _held_by(desk, holder)
        places |= {item.id: _slot(holder, item, index, len(held), fullest) for index, item in enumerate(held)}
    return Layout(places, mat, bear, bubble, stars)


def _zones(frame: Frame) -> tuple[Box, Box, Box, Box]:
    """The work area; and beside or above it the bear, its bubble and the stars."""
    content, side = frame.content, BEAR_STRIP - 2 * GAP
    if frame.portrait:
        strip, work = content.split_top(BEAR_STRIP)
        y = strip.center[1]
        bear, bubble = Box.around((strip.right - side / 2, y), side, side), (strip.right - side * 1.5 - 20, y)
        stars = Box.around((strip.x + 140, y), 260, 140)
        return work, bear, Box.around(bubble, side, side), stars
    work, strip = content.split_right(BEAR_STRIP)
    x = strip.center[0] + GAP / 2
    bear = Box.around((x, strip.bottom - 140), 270, 270)
    return (
        work,
        bear,
        Box.around((x, bear.y - side / 2 - 34), side, side),
        Box.around((x, strip.y + 64), side + GAP, 120),
    )


def _answers_share(desk: Desk, frame: Frame) -> float:
    offered = desk.offered
    if offered[0].form == "plate":
        return 0.66
    if desk.per_row and len(desk.shown) > 2 * max(5, desk.per_row):
        return 0.2
    if len(offered) > 6:
        return 0.46
    return 0.44 if frame.portrait and len(offered) > 4 else 0.38


def _held_by(desk: Desk, holder: Item) -> list[Item]:
    return [item for item in desk.held if item.on == holder.id]


def _answers(items: Sequence[Item], area: Box) -> dict[str, Box]:
    if items and items[0].form == "plate":
        cells = area.grid(len(items), LARGEST_PLATE, PLATE_ASPECT)
    else:
        cells = area.inset(GAP / 2).grid(len(items), LARGEST_CARD)
    return {item.id: cell for item, cell in zip(items, cells, strict=True)}


def _shown(desk: Desk, area: Box) -> dict[str, Box]:
    if desk.scatter is None:
        return _rows(desk.shown, area, desk.per_row)
    cells = _scattered(len(desk.shown), area, desk.scatter)
    return {item.id: cell for item, cell in zip(desk.shown, cells, strict=True)}


def _scattered(count: int, area: Box, seed: int) -> list[Box]:
    """Each lies somewhere within a cell of its own, so none touch. They are counted from the left."""
    columns, rows = SCATTER_FEW if count <= 5 else SCATTER_MANY
    width, height = area.width / columns, area.height / rows
    size = min(max(TARGET, 0.72 * min(width, height)), width, height)

    def within(cell: int) -> Box:
        column, row = divmod(cell, rows)
        across, down = (roll(seed, (cell, way), 100) / 100 for way in "xy")
        x, y = area.at(column / columns, row / rows)
        return Box(x + across * (width - size), y + down * (height - size), size, size)

    return [within(cell) for cell in sorted(shuffled(range(columns * rows), seed, "cells")[:count])]


def _rows(items: Sequence[Item], area: Box, per_row: int) -> dict[str, Box]:
    if not items:
        return {}
    if items[0].form == "plate":
        return {items[0].id: area.grid(1, LARGEST_PLATE * 1.25, PLATE_ASPECT)[0]}
    # A basket is alone only between two sweets, and must not swell each time.
    alone = len(items) == 1 and items[0].form != "basket" and not per_row
    largest = LARGEST_ALONE if alone or any(item.form == "bowl" for item in items) else LARGEST_SHOWN
    cells = _pattern(len(items), area, largest, per_row, 2 if per_row > 5 or len(items) > 15 else GAP)
    return {item.id: cell for item, cell in zip(items, cells, strict=True)}


def _pattern(count: int, area: Box, largest: float, per_row: int = 0, gap: float = GAP) -> list[Box]:
    columns = min(count, per_row or PER_ROW.get(count, count))
    rows = math.ceil(count / columns)
    size = min(largest, area.width / columns - gap, area.height / rows - gap)
    centers = area.centers(count, columns, (size * 1.35 + gap, size * 1.15 + gap))
    return [Box.around(center, size, size) for center in centers]


def _slot(holder: Item, item: Item, index: int, count: int, fullest: int) -> Box:
    if holder.form == "plate":
        # Unless a lesson asks, things are one size on every plate, or "bigger" would pass for "more".
        size = 0.24 if fullest <= 3 else 0.21 if fullest <= 6 else 0.18 if fullest <= 8 else 0.15
        size = PORTIONS.get(holder.portions, size)
        return _pattern(count, Box.around((0, -0.02), 0.8, 0.5), size, gap=0.008)[index]
    if holder.form == "basket":
        return Box.around(HEAP[index % len(HEAP)], 0.32, 0.32)
    if holder.form == "jar":
        return Box.around((off_center(index, count) * 0.32, -0.1), 0.38, 0.38)
    if holder.form == "bowl":
        if item.origin:
            return Box.around((off_center(index, count) * 0.3, -0.17), 0.42, 0.42)
        return (
            Box.around((0, -0.115), 0.8, 0.8) if item.form == "puddle" else Box.around((0, -0.3), 0.56, 0.56)
        )
    return Box.around((0, -0.56), 0.62, 0.62)  # the frog, on the far edge of its stone
