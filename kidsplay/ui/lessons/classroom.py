"""The view of every lesson: a desk of items, the bear who teaches, and the stars on the way to a sticker."""

from collections.abc import Collection
from dataclasses import astuple

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.teaching.desk import (
    SKIP,
    STARS,
    Become,
    Cheer,
    Classroom,
    Desk,
    Hold,
    Item,
    LightStars,
    Spot,
    Stir,
)
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import RoundButton
from kidsplay.ui.kit.figures import Figure, burst
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, WHITE, paled, rgb
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.lessons.items import WIDTH, ItemNode, likeness
from kidsplay.ui.lessons.layout import STONE, lay_out
from kidsplay.ui.lessons.moves import Journey, arrival, stir

MOVE_SECONDS = 0.4
# The mat has no color of its own to be mistaken for the answer. The frog gets a pond.
MAT, POND, RIM = rgb("#FFFDF8"), rgb("#BFE4F5"), rgb("#E3D3C0")
UNLIT = (0.35, 0.25, 0.4, 0.2)


class ClassroomView(View[Classroom]):
    def build(self) -> None:
        self.set_backdrop("lessons/backdrop")
        self.root.clear()
        add = self.root.add
        self._rim = add(Panel(10, 10, RIM, corner=52))
        self._mat = self._rim.add(Panel(10, 10, MAT, corner=47))
        self._ribbon = add(Panel(10, 10, MAT, corner=32))
        self._skip = add(RoundButton(SKIP.command, SKIP.picture, "blue"))
        self._skip.visible = False
        self._album: Sprite | None = None
        self._pages = add(Node())
        self._stars = [
            self._ribbon.add(Sprite("ui/star", 100)) for _ in range(0 if self.scene.stars is None else STARS)
        ]
        self._bear = add(Figure("bears/bear-heart", 270))
        self.make_playful(self._bear)
        self._bubble = add(_thought_bubble())
        self._items = add(Node())
        self._blanket = add(Sprite("things/blanket"))
        self._nodes: dict[str, ItemNode] = {}
        self._desk, self._journeys = self.scene.desk, list[Journey]()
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
        self._rim.visible = bool(desk.shown) and not desk.album
        self._mat.paint(POND if any(item.picture == STONE for item in desk.shown) else MAT)
        self._ribbon.at, self._skip.at = layout.stars.center, layout.skip.center
        self._ribbon.visible = bool(self._stars) and not self._skip.visible
        self._ribbon.resize(layout.stars.width + 18, layout.stars.height + 18)
        self._bear.fit(layout.bear)
        self._bubble.fit(layout.bubble)
        self._bubble.angle = -90 * self.frame.portrait
        self._bubble.visible = desk.wish is not None and desk.wish.look != "button"
        for index, star in enumerate(self._stars):
            side = layout.stars.width / STARS
            star.fit(Box.around(((index - (STARS - 1) / 2) * side, 0), side, side))

    def offered(self, commands: Collection[str]) -> None:
        if commands:
            self._skip.visible = SKIP.command in commands
            self._ribbon.visible = bool(self._stars) and not self._skip.visible
        # Only a real prompt dims the button, or it would blink between any two.
        if any(id in commands for id in self._nodes):
            for node in self._nodes.values():
                node.enable(node.item.look != "button" or node.command in commands)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Become(desk, spot, sound, eaten):
                if sound:
                    self.play_sound(sound)
                await asyncgui.wait_all(self._become(desk, eaten), self._spot(spot))
            case Spot(ids):
                await self._spot(ids)
            case Cheer(id, sound):
                self.play_sound(sound)
                await self._cheer(self._nodes[id])
            case Stir(id):
                await stir(self._nodes[id])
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

    async def _become(self, desk: Desk, eaten: bool) -> None:
        before, old_mat = self._desk, self._layout.mat
        were = {node: node.bounds() for node in self._nodes.values()}
        self._desk = desk
        leaving = self._restock(desk)
        self.arrange()
        journeys = [arrival(node, were, self._nodes.get(node.item.origin)) for node in self._nodes.values()]
        journeys += [self._departure(node, eaten) for node in leaving]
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

    def _departure(self, node: ItemNode, eaten: bool) -> Journey:
        if eaten and node.item.on:
            box = node.bounds()
            self._items.add(node)
            return Journey(node, box.center, box.width / WIDTH, self._layout.bear.at(0.5, 0.45), 0.1)
        return Journey(node, node.at, node.zoom, node.at, 0.0)

    def _raise(self, node: ItemNode) -> None:
        self._items.add(self._nodes[node.item.on] if node.item.on else node)

    def _spread(self, mat: Box, cover: float) -> None:
        self._rim.at = mat.center
        self._rim.resize(mat.width, mat.height)
        self._mat.resize(mat.width - 10, mat.height - 10)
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


def _thought_bubble() -> Node:
    bubble = Node(WIDTH)
    for size, at in ((WIDTH, (0, 0)), (36, (-40, 134)), (22, (-26, 166))):
        bubble.add(Sprite("ui/disc", size + 8, paled(COLORS["purple"], 0.6)), at)
        bubble.add(Sprite("ui/disc", size), at)
    return bubble
