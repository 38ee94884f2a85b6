"""Small pictures that fly out from a point and fade."""

import math
import random

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import BRIGHT_COLORS, COLORS
from kidsplay.ui.kit.sprites import Sprite


async def burst(parent: Node, at: Point, reach: float, pieces: int = 10, seconds: float = 0.7) -> None:
    """Confetti flies out from a point and falls."""
    if motion.tempo.reduced:
        return
    layer = Node()
    flights = []
    for index in range(pieces):
        color = COLORS[BRIGHT_COLORS[index % len(BRIGHT_COLORS)]]
        heading, distance = math.tau * index / pieces, reach * random.uniform(0.45, 1)
        piece = layer.add(Sprite("ui/confetti", min(reach * 0.22, 34), color))
        flights.append((piece, distance * math.cos(heading), distance * math.sin(heading)))

    def draw(share: float) -> None:
        out = motion.slowing(share)
        layer.opacity = motion.fading(share)
        for piece, x, y in flights:
            piece.at, piece.angle = (x * out, y * out + reach * 0.5 * share**2), x * 3 * share

    with parent.showing(layer, at):
        await motion.animate(seconds, draw, motion.linear)


async def float_up(parent: Node, at: Point, picture: str, count: int = 3, size: float = 60) -> None:
    """Some small pictures rise from a point, sway and fade."""
    layer = Node()
    sprites = [layer.add(Sprite(picture, size)) for _ in range(count)]

    def draw(share: float) -> None:
        out, layer.opacity = motion.slowing(share), motion.fading(share)
        for index, sprite in enumerate(sprites):
            side = off_center(index, count)
            sprite.at = side * size * 1.1 * out + 8 * math.sin(9 * share), -(110 - 30 * abs(side)) * out
            sprite.angle, sprite.zoom = 16 * side, 0.4 + 0.6 * out

    with parent.showing(layer, at):
        await motion.animate(1.2, draw, motion.linear)
