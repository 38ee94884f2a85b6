"""Dragging on a desk: a candy into its jar, an apple onto the plate, a card into a gap."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from kidsplay.teaching.desk import Item
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.dragging import Drag, reached
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.lessons.items import ItemNode

HOMEWARD_SECONDS = 0.25


class DeskDrags:
    """A held thing is taken by a touch anywhere on its holder, which is the larger target."""

    def __init__(
        self, place_of: Callable[[Item], tuple[Point, float]], put_on_top: Callable[[ItemNode], None]
    ) -> None:
        self.offered: Collection[str] = ()
        self._place_of, self._put_on_top = place_of, put_on_top
        self._nodes: Mapping[str, ItemNode] = {}
        self._pieces: dict[ItemNode, ItemNode] = {}  # by handle

    def follow(self, nodes: Mapping[str, ItemNode]) -> None:
        """A handle keeps its grip from desk to desk, so that a quick child's next touch is not lost."""
        pieces = {nodes[node.item.on or id]: node for id, node in nodes.items() if node.item.goes_to}
        for handle in self._pieces.keys() - pieces.keys():
            if handle.grip:
                handle.grip.end()
        self._nodes, self._pieces = nodes, pieces
        for handle in pieces:
            if not handle.grip:
                Drag(
                    handle,
                    partial(self._pressed, handle),
                    partial(self._carry, handle),
                    partial(self._go_home, handle),
                    partial(self._place_at, handle),
                )

    def _place_at(self, handle: ItemNode, point: Point) -> Node | None:
        return reached([self._nodes[id] for id in self._pieces[handle].item.goes_to], point)

    def _pressed(self, handle: ItemNode, point: Point) -> Node | None:
        place = self._place_at(handle, point)
        if handle.command not in self.offered:
            return place
        # A small child's tap slides, and is still a tap.
        return handle if place or reached((handle,), point) else None

    def _carry(self, handle: ItemNode, point: Point) -> None:
        piece = self._pieces[handle]
        self._put_on_top(piece)
        piece.at = point if piece is handle else handle.from_screen(point)

    async def _go_home(self, handle: ItemNode) -> None:
        piece = self._pieces[handle]
        await motion.tween(piece, HOMEWARD_SECONDS, at=self._place_of(piece.item)[0])
        piece.at = self._place_of(piece.item)[0]  # the screen may have turned meanwhile
