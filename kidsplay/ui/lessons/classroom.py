"""The view of every lesson: a desk of items, the bear who teaches, and the stars on the way to a sticker."""

from collections.abc import Collection

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Counted, Cue
from kidsplay.core.choices import SKIP
from kidsplay.teaching.desk import (
    Become,
    Cheer,
    Classroom,
    Desk,
    Hold,
    Item,
    LightStars,
    NotThat,
    Pose,
    Spotlight,
    Stir,
)
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import button_for
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.lessons.count_lights import CountLights
from kidsplay.ui.lessons.drags import DeskDrags
from kidsplay.ui.lessons.furniture import StarChart, Surface, pictures_of, surface_for
from kidsplay.ui.lessons.items import WIDTH, ItemNode, likeness
from kidsplay.ui.lessons.layout import lay_out
from kidsplay.ui.lessons.moves import Journey, arrival, stir
from kidsplay.ui.lessons.signs import SignBoard, question_mark
from kidsplay.ui.lessons.teacher import Teacher, thought_bubble
from kidsplay.ui.screens.scenery import Prop, Scenery

MOVE_SECONDS = 0.4
POND_PLANTS = (
    Prop("scenery/reeds", 130, ((0.1, 0.04), (0.1, -0.04), (0.08, 0.14)), blinks=False),
    Prop("scenery/lily", 100, ((0.84, 0.87), (0.9, 0.87), (0.9, 0.1)), blinks=False),
)


class ClassroomView(View[Classroom]):
    def build(self) -> None:
        self.set_backdrop(pictures_of(self.scene.land)[0])
        self.root.clear()
        add = self.root.add
        self._surface = add(Surface())
        self._plants = add(Scenery(self, POND_PLANTS))
        self._chart = add(StarChart())
        self._skip = add(button_for(SKIP, "blue"))
        self._skip.visible = False
        self._bear = add(Teacher())
        self._bear.body.on_press = self._tickle
        self._bubble = add(thought_bubble())
        self._items = add(Node())
        self._blanket = add(Sprite("things/blanket"))
        self._lights = add(CountLights())
        self._signs, self._query = add(Node()), add(question_mark(WIDTH))
        self._hold_up(self.scene.pose)
        self._nodes: dict[str, ItemNode] = {}
        self._drags = DeskDrags(self._place, self._raise)
        self._desk, self._journeys = self.scene.desk, list[Journey]()
        self._chart.light(self.scene.stars or 0)

    def arrange(self) -> None:
        """Put everything where it rests, ending any journey."""
        desk, self._journeys = self._desk, []
        for node in self._restock(desk):
            node.dispose()
        layout = self._layout = lay_out(desk, self.frame)
        for item in desk.items:
            node = self._nodes[item.id]
            (node.at, node.zoom), node.lift = self._place(item), 0.0
            node.visible = not (desk.covered and item in desk.shown)
        self._drags.follow(self._nodes)
        self._surface.become(surface_for(desk, self.scene.land))
        self._surface.visible = bool(desk.shown or desk.offered)
        self._spread(layout.mat, 1.0 * desk.covered)
        self._plants.visible = any(item.form == "stone" for item in desk.shown)
        self._plants.arrange(layout.mat)
        self._lights.clear()
        self._chart.fit(layout.stars)
        self._skip.at = layout.skip.center
        self._show_skip(self._skip.visible)
        self._bear.fit(layout.bear)
        self._bear.cloud.visible = self.frame.portrait  # up there, it floats
        self._bubble.fit(layout.bubble)
        self._bubble.angle = -90 * self.frame.portrait
        self._place_the_sign()

    def offered(self, commands: Collection[str]) -> None:
        if commands:
            self._show_skip(SKIP.command in commands)
        else:
            self._lights.clear()
        # Only a real prompt dims the button, or it would blink between any two.
        if any(id in commands for id in self._nodes):
            self._drags.offered = commands
            for node in self._nodes.values():
                node.enable(node.item.form != "button" or node.command in commands)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Become(desk, spot, sound, eaten):
                if sound:
                    self.play_sound(sound)
                if eaten:
                    self.chores.start(self._bear.munch(2 * MOVE_SECONDS))
                await asyncgui.wait_all(self._become(desk, eaten), self._spot(spot))
            case Spotlight(ids):
                await self._spot(ids)
            case Cheer(id, sound):
                self.play_sound(sound)
                await self._cheer(self._nodes[id])
            case Counted(number, things):
                there = [self._nodes[id] for id in things if id in self._nodes]  # a story may be cut short
                await self._lights.light(number, there, self._layout.mat)
            case Pose():
                self._hold_up(cue)
                self._place_the_sign()
                for board in self._signs.children:
                    self.chores.start(motion.bounce(board, 0.2, 0.6))
            case NotThat(id):
                await asyncgui.wait_all(self._bear.shake_head(), motion.wiggle(self._nodes[id], 14, 0.7))
            case Stir(id):
                await stir(self._nodes[id])
            case Hold(seconds):
                await sleep(seconds)
            case LightStars(stars):
                self._chart.light(stars)
                self.play_sound("sparkle")
                await motion.bounce(self._chart.stars[stars - 1], 0.9, 0.45)
            case _:
                await super().perform(cue)

    def _hold_up(self, pose: Pose) -> None:
        self._sign = pose.sign
        self._signs.clear()
        if pose.sign:
            self.make_playful(self._signs.add(SignBoard(pose.sign, pose.watching, self.scene.marks)))

    def _place_the_sign(self) -> None:
        desk, sign = self._desk, self._sign
        self._bubble.visible = bool(sign or (desk.wish and desk.wish.form != "button"))
        for board in self._signs.children:
            board.fit(self._layout.bubble)
        # The question mark goes as soon as its place is filled.
        empty = (item.id for item in desk.shown if not (item.color or item.numeral))
        hidden = desk.covered and bool(desk.offered)
        self._query.visible = sign is not None and (hidden or sign.at in empty)
        if sign and self._query.visible:
            place = self._layout.mat if hidden else self._layout.places[sign.at]
            self._query.at, self._query.zoom = place.center, min(place.width, place.height) / WIDTH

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
                cover = before.covered + (desk.covered - before.covered) * eased
                self._spread(old_mat.toward(mat, eased) if before.items else mat, cover)

        try:
            await motion.animate(MOVE_SECONDS, draw, motion.linear)
        finally:
            for node in leaving:
                node.dispose()
            if self._journeys is journeys:
                self.arrange()

    def _departure(self, node: ItemNode, eaten: bool) -> Journey:
        if eaten and node.item.form == "plain":
            box = node.bounds()
            self._items.add(node)
            return Journey(node, box.center, box.width / WIDTH, self._layout.bear.at(0.5, 0.45), 0.1)
        return Journey(node, node.at, node.zoom, node.at, 0.0)

    def _raise(self, node: ItemNode) -> None:
        self._items.add(self._nodes[node.item.on] if node.item.on else node)

    def _spread(self, mat: Box, cover: float) -> None:
        self._surface.spread(mat)
        # The blanket unrolls from the mat's top edge.
        self._blanket.visible, self._blanket.at = cover > 0, mat.at(0.5, cover / 2)
        self._blanket.resize(mat.width * 1.03, mat.height * 1.04 * cover)

    def _show_skip(self, shown: bool) -> None:
        self._skip.visible = shown
        self._chart.visible = self.scene.stars is not None and not shown

    def _tickle(self) -> None:
        self.play_sound("boing")
        self.chores.start(self._bear.giggle())

    async def _spot(self, ids: tuple[str, ...]) -> None:
        if ids:
            bounces = (motion.bounce(self._nodes[id], 0.22, 0.45) for id in ids)
            await asyncgui.wait_all(self._bear.nod(), *bounces)

    async def _cheer(self, node: Node) -> None:
        self.chores.start(self._bear.cheer())
        await asyncgui.wait_all(
            motion.bounce(node, 0.2, 0.5),
            motion.wiggle(node, 8),
            burst(self.root, node.bounds().center, 220, pieces=14, seconds=0.9),
        )
