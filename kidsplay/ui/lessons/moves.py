"""How items travel from one desk to the next, and how paint is stirred."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.lessons.items import WIDTH, ItemNode


@dataclass(frozen=True)
class Journey:
    node: Node
    start: Point
    start_zoom: float
    end: Point
    end_zoom: float

    def draw(self, share: float) -> None:
        node, eased = self.node, motion.smooth(share)
        arriving = self.start_zoom == 0
        node.at = between(self.start, self.end, eased)
        growth = motion.springy(share) if arriving else eased
        node.zoom = self.start_zoom + (self.end_zoom - self.start_zoom) * growth
        node.lift = min(70.0, math.dist(self.start, self.end) * 0.3) * math.sin(math.pi * share)


def arrival(node: ItemNode, were: Mapping[ItemNode, Box], origin: ItemNode | None) -> Journey:
    """To where the node is now: from where it was, or out of its origin, or out of nothing."""
    was, holder = were.get(node) or (origin and were.get(origin)), node.parent
    if not was:
        return Journey(node, node.at, 0.0, node.at, node.zoom)
    if isinstance(holder, ItemNode) and holder not in were:
        return Journey(node, node.at, node.zoom, node.at, node.zoom)
    # A holder may be on the move too, so the start is measured from where the holder starts.
    base = were[holder] if isinstance(holder, ItemNode) else Box.around((0, 0), WIDTH, WIDTH)
    scale = base.width / WIDTH
    start = (was.center[0] - base.center[0]) / scale, (was.center[1] - base.center[1]) / scale
    return Journey(node, start, was.width / base.width, node.at, node.zoom)


async def stir(bowl: ItemNode) -> None:
    drops = {node: node.at for node in bowl.children if isinstance(node, ItemNode)}
    brush = bowl.add(Sprite("things/brush", WIDTH * 0.7))
    brush.angle = 170

    def draw(share: float) -> None:
        turn = 3 * math.tau * share
        brush.at = 50 + 40 * math.cos(turn), -96 + 14 * math.sin(turn)
        for drop, (x, y) in drops.items():
            drop.at, drop.angle = (x * math.cos(turn), y + x * 0.3 * math.sin(turn)), 720 * share

    try:
        await motion.animate(1.6, draw, motion.smooth)
    finally:
        draw(0.0)
        brush.remove()
