"""Moves nodes out of the cached `Still` while they are animated, and back into it afterward."""

from collections.abc import Iterable
from typing import NamedTuple

from kidsplay.ui.kit.node import Node


class Layers(NamedTuple):
    """Shared by all bears, and in the screen's units."""

    roads: Node
    clouds: Node
    stars: Node


class Layering:
    def __init__(self, resting: Layers, moving: Layers, pieces: Node) -> None:
        self.resting, self._moving = resting, moving
        self.pieces = pieces  # the bears and loose chips, which pass over everything
        self._order: list[list[Node]] | None = None  # of each resting layer, while something is awake

    def wake(self, nodes: Iterable[Node]) -> None:
        """Take these out of the still picture until `rest`, or it would be painted anew in every frame."""
        self._order = self._order or [layer.children[:] for layer in self.resting]
        chosen = set(nodes)
        for resting, moving in zip(self.resting, self._moving, strict=True):
            for node in [node for node in resting.children if node in chosen]:
                moving.add(node)

    def raise_to_top(self, star: Node) -> None:
        self._moving.stars.add(star)

    def rest(self) -> None:
        order, self._order = self._order, None
        for layer, nodes in zip(self.resting, order or (), strict=False):
            for node in nodes:
                layer.add(node)
