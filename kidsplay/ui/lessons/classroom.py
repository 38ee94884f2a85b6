"""The view of every lesson: a desk of items, the bear who teaches, and the stars on the way to a sticker."""

import math
from collections.abc import Collection
from dataclasses import astuple, dataclass

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.teaching.desk import STARS, Become, Cheer, Classroom, Desk, Hold, Item, LightStars, Spot, Stir
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure, burst
from kidsplay.ui.kit.geometry import Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, WHITE, paled, rgb
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.lessons.items import WIDTH, ItemNode, likeness
from kidsplay.ui.lessons.layout import lay_out

MOVE_SECONDS = 0.4
MAT = rgb("#D9ECF5", 0.92)
UNLIT = (0.35, 0.25, 0.4, 0.2)


@dataclass(frozen=True)
class _Journey:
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
        if self.start != self.end:
            node.lift = min(70.0, math.dist(self.start, self.end) * 0.3) * math.sin(math.pi * share)


class ClassroomView(View[Classroom]):
    def build(self) -> None:
        self.set_backdrop("lessons/backdrop")
        self.root.clear()
        add = self.root.add
        self._mat = add(Panel(10, 10, MAT, corner=48))
        self._album: Sprite | None = None
        self._pages = add(Node())
        self._stars = [add(Sprite("ui/star", 100)) for _ in range(0 if self.scene.stars is None else STARS)]
        self._bear = add(Figure("bears/bear-heart", 270))
        self.make_playful(self._bear)
        self._bubble = add(_thought_bubble())
        self._items = add(Node())
        self._blanket = add(Sprite("things/blanket"))
        self._nodes: dict[str, ItemNode] = {}
        self._desk, self._journeys = self.scene.desk, list[_Journey]()
        self._light(self.scene.stars or 0)

    def arrange(self) -> None:
        """Put everything where it rests, ending any journey."""
        desk, self._journeys = self._desk, []
        for node in self._restock(desk):
            node.clear()
            node.remove()
        layout = self._layout = lay_out(desk, self.frame)
        for item in desk.items:
            node = self._nodes[item.id]
            (node.at, node.zoom), node.lift = self._place(item), 0.0
            node.visible = not (desk.covered and item in desk.shown)
        self._spread(layout.mat, 1.0 * desk.covered)
        self._mat.visible = bool(desk.shown) and not desk.album
        self._bear.fit(layout.bear)
        self._bubble.fit(layout.bubble)
        self._bubble.angle = -90 * self.frame.portrait
        self._bubble.visible = desk.wish is not None and desk.wish.look != "button"
        for index, star in enumerate(self._stars):
            star.fit(Box.around(layout.stars.at((index + 0.5) / STARS, 0.5), *[layout.stars.height] * 2))

    def offered(self, commands: Collection[str]) -> None:
        # Only a real prompt dims the button, or it would blink between any two.
        if any(id in commands for id in self._nodes):
            for node in self._nodes.values():
                node.enable(node.item.look != "button" or node.command in commands)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Become(desk, spot, sound):
                if sound:
                    self.play_sound(sound)
                await asyncgui.wait_all(self._become(desk), self._spot(spot))
            case Spot(ids):
                await self._spot(ids)
            case Cheer(id, sound):
                self.play_sound(sound)
                await self._cheer(self._nodes[id])
            case Stir(id):
                await self._stir(self._nodes[id])
            case Hold(seconds):
                await motion.sleep(seconds)
            case LightStars(stars):
                self._light(stars)
                self.play_sound("sparkle")
                await motion.bounce(self._stars[stars - 1], 0.9, 0.45)
            case _:
                await super().perform(cue)

    def _restock(self, desk: Desk) -> list[ItemNode]:
        """Have a node for each item, on its holder. Returns the nodes that are no longer wanted."""
        old, self._nodes = self._nodes, {}
        for item in desk.items:
            if item.id in old and likeness(old[item.id].item) == likeness(item):
                node = old.pop(item.id)
                node.update(item)
            else:
                node = ItemNode(item, self.scene.marks)
            self._nodes[item.id] = (self._nodes[item.on] if item.on else self._items).add(node)
        for node in old.values():
            node.command = None
        if desk.album != bool(self._album):
            self._pages.clear()
            self._album = self._pages.add(Sprite("lessons/album")) if desk.album else None
        return list(old.values())

    def _place(self, item: Item) -> tuple[Point, float]:
        box = self._layout.places[item.id]
        if item.on:
            return (box.center[0] * WIDTH, box.center[1] * WIDTH), box.width
        return box.center, box.width / WIDTH

    async def _become(self, desk: Desk) -> None:
        before, old_mat = self._desk, self._layout.mat
        were = {node: node.bounds() for node in self._nodes.values()}
        self._desk = desk
        leaving = self._restock(desk)
        self.arrange()
        journeys = [self._arrival(node, were) for node in self._nodes.values()]
        journeys += [_Journey(node, node.at, node.zoom, node.at, 0.0) for node in leaving]
        self._journeys = journeys
        for item in desk.shown:
            # What the blanket is coming down on stays in sight until it lands; nothing new is ever glimpsed.
            self._nodes[item.id].visible |= not before.covered and self._nodes[item.id] in were
        if flying := [
            node for node in self._nodes.values() if node in were and node.item not in before.items
        ]:
            self._raise(flying[-1])

        def draw(share: float) -> None:
            if self._journeys is journeys:
                for journey in journeys:
                    journey.draw(share)
                eased, mat = motion.smooth(share), self._layout.mat
                sides = zip(astuple(old_mat if before.shown else mat), astuple(mat), strict=True)
                cover = before.covered + (desk.covered - before.covered) * eased
                self._spread(Box(*(start + (end - start) * eased for start, end in sides)), cover)

        try:
            await motion.animate(MOVE_SECONDS, draw, motion.linear)
        finally:
            for node in leaving:
                node.clear()
                node.remove()
            if self._journeys is journeys:
                self.arrange()

    def _arrival(self, node: ItemNode, were: dict[ItemNode, Box]) -> _Journey:
        """From where it was, or out of its origin, or out of nothing."""
        origin = self._nodes.get(node.item.origin)
        was = were.get(node) or (origin and were.get(origin))
        if not was or node.parent is None:
            return _Journey(node, node.at, 0.0, node.at, node.zoom)
        holder = node.parent
        if isinstance(holder, ItemNode) and holder not in were:
            return _Journey(node, node.at, node.zoom, node.at, node.zoom)
        # A holder may be on the move too, so the start is measured from where the holder starts.
        base = were[holder] if isinstance(holder, ItemNode) else Box.around((0, 0), WIDTH, WIDTH)
        scale = base.width / WIDTH
        start = (was.center[0] - base.center[0]) / scale, (was.center[1] - base.center[1]) / scale
        start = node.at if math.dist(start, node.at) < 0.01 else start
        return _Journey(node, start, was.width / base.width, node.at, node.zoom)

    def _raise(self, node: ItemNode) -> None:
        self._items.add(self._nodes[node.item.on] if node.item.on else node)

    def _spread(self, mat: Box, cover: float) -> None:
        self._mat.at = mat.center
        self._mat.resize(mat.width, mat.height)
        if self._album:
            self._album.at = mat.center
            self._album.resize(mat.width, mat.height)
        # The blanket unrolls from the mat's top edge.
        self._blanket.visible, self._blanket.at = cover > 0, mat.at(0.5, cover / 2)
        self._blanket.resize(mat.width * 1.03, mat.height * 1.04 * cover)

    def _light(self, stars: int) -> None:
        for index, star in enumerate(self._stars):
            star.paint(WHITE if index < stars else UNLIT)

    async def _spot(self, ids: tuple[str, ...]) -> None:
        nodes = [self._nodes[id] for id in ids]
        await asyncgui.wait_all(*(motion.bounce(node, 0.22, 0.45) for node in nodes))

    async def _cheer(self, node: Node) -> None:
        self._bear.feel("cheer")
        try:
            await asyncgui.wait_all(
                motion.jump(self._bear, 36, 0.5),
                motion.bounce(node, 0.2, 0.5),
                motion.wiggle(node, 8),
                burst(self.root, node.bounds().center, 220, pieces=14, seconds=0.9),
            )
        finally:
            self._bear.feel()

    async def _stir(self, bowl: ItemNode) -> None:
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


def _thought_bubble() -> Node:
    bubble = Node(WIDTH)
    for size, at in ((WIDTH, (0, 0)), (36, (-40, 134)), (22, (-26, 166))):
        bubble.add(Sprite("ui/disc", size + 8, paled(COLORS["purple"], 0.6)), at)
        bubble.add(Sprite("ui/disc", size), at)
    return bubble
