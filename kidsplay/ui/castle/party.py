"""The party in the castle's hall, with its toys, its keeper and the doors of the children's rooms."""

import random
from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Cue
from kidsplay.core.choices import Answer
from kidsplay.flow.castle.scenes import (
    BALLOONS,
    BELLS,
    CAKE,
    GREET,
    GUMDROPS,
    NO,
    YES,
    CountTo,
    Dance,
    Door,
    EnterRoom,
    Party,
    RingBells,
    ShowSticker,
    Tickle,
    piece_command,
)
from kidsplay.ui.castle.toys import Balloons, Bells, Cake, Gumdrops, Toy
from kidsplay.ui.games.table import look_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, button_for
from kidsplay.ui.kit.effects import burst, float_up
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import MAIN_TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import CREAM
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

DANCER, STICKER = 220, 78
FLOOR = 560  # the width that the dancers share
HELD = (0.16 * DANCER, 0.5 * DANCER)  # a sticker lies at its owner's feet
DOOR = (138, 190)

# Where each thing is in the smallest room for it. The floor begins under the doors.
WIDE = Box(0, 0, 1126, 710)
IN_WIDE = {
    BALLOONS.command: Box(0, 0, 560, 190),
    BELLS.command: Box(566, 24, 560, 150),
    "doors": Box(0, 222, 556, 190),
    GUMDROPS.command: Box(566, 200, 560, 130),
    CAKE.command: Box(0, 470, 220, 220),
    "dancers": Box(206, 452, 540, 220),
    GREET.command: Box(742, 410, 158, 250),
    NO.command: Box(962, 376, 120, 120),
    YES.command: Box(918, 502, MAIN_TARGET, MAIN_TARGET),
}
TALL = Box(0, 0, 772, 1012)
IN_TALL = {
    BALLOONS.command: Box(0, 0, 560, 170),
    BELLS.command: Box(212, 172, 560, 130),
    GUMDROPS.command: Box(0, 304, 560, 120),
    "doors": Box(216, 452, 556, 170),
    GREET.command: Box(10, 470, 158, 250),
    "dancers": Box(170, 632, 570, 164),
    CAKE.command: Box(20, 792, 220, 220),
    NO.command: Box(410, 892, 120, 120),
    YES.command: Box(564, 812, MAIN_TARGET, MAIN_TARGET),
}


class RoomDoor(Node):
    def __init__(self, door: Door, number: int) -> None:
        super().__init__(*DOOR)
        self.command, picture = door.choice.command, f"castle/room-door-{number}"
        self.add(Sprite(picture, self.width, (0.42, 0.3, 0.42, 1)))
        self.hinge = self.add(Node(), (-self.width / 2, 0))
        leaf = self.hinge.add(Sprite(picture, self.width), (self.width / 2, 0))
        leaf.add(Portrait(door.portrait, 80), (0, -32))
        self.present = self.add(Sprite("castle/present", 96), (-14, 58))
        self.present.visible = door.has_present


class PartyView(View[Party]):
    _shown: Party | None = None

    def build(self) -> None:
        scene, before, self._shown = self.scene, self._shown, self.scene
        if before is None:
            self._set_up()
        for command, used in scene.used.items():
            if before is None or before.used.get(command) != used:
                self._toys[command].show(used)

    def arrange(self) -> None:
        plan, boxes = (TALL, IN_TALL) if self.frame.portrait else (WIDE, IN_WIDE)
        content = self.frame.content
        zoom = min(content.width / plan.width, content.height / plan.height)
        for name, box in boxes.items():
            place = Box.around(content.at(*plan.shares(box.center)), box.width * zoom, box.height * zoom)
            node = self._parts[name]
            if isinstance(node, Toy):  # a row keeps its width, and its pictures may reach beyond it
                node.height = box.height
            node.fit(place, zoom)
            if name == "doors":
                self._floor.fill(self.frame.whole.split_top(place.bottom - 26)[1])

    def offered(self, commands: Collection[str]) -> None:
        if YES.command in commands:
            self._parts[YES.command].visible = self._parts[NO.command].visible = True

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Dance():
                self.play_sound("win")
                await asyncgui.wait_all(*map(self._dance, range(5), (self._keeper, *self._dancers)))
            case ShowSticker(seat):
                await self._show_sticker(seat)
            case RingBells():
                await self._bells.play_tune()
            case CountTo(number):
                self._toys[GUMDROPS.command].show(tuple(range(number)))
            case Tickle():
                self.play_sound("boing")
                hearts = float_up(self._keeper, (0, -DANCER / 3), "things/heart")
                await asyncgui.wait_all(
                    self._cheer(self._keeper), motion.wiggle(self._keeper, 16, 0.9), hearts
                )
            case EnterRoom(command):
                self.play_sound("sparkle")
                await motion.tween(self._doors[command].hinge, 0.5, turn=0.15)
            case _:
                await super().perform(cue)

    def _set_up(self) -> None:
        scene, look, sound = self.scene, look_of(self.scene.game), self.play_sound
        self.set_backdrop(f"{look.castle}-wall")
        self._floor = self.root.add(Sprite(f"{look.castle}-floor"))
        self._doors = {door.choice.command: RoomDoor(door, at) for at, door in enumerate(scene.doors, 1)}
        self._bells = Bells(150, sound, partial(self._touch, BELLS.command))
        self._toys: dict[str, Toy] = {
            BALLOONS.command: Balloons(190, sound, partial(self._touch, BALLOONS.command)),
            BELLS.command: self._bells,
            GUMDROPS.command: Gumdrops(130, sound, partial(self._touch, GUMDROPS.command)),
            CAKE.command: Cake(220, 220, sound, partial(self._touch, CAKE.command)),
        }
        self._dancers = [look.figure(seat.piece, DANCER, seat.portrait) for seat in scene.seats]
        self._in_turn = cycle(self._dancers)
        for command, toy in self._toys.items():
            toy.command, toy.on_used = command, self._serve if command == CAKE.command else self._delight
        greeting = Node(158, 250).pressable(GREET.command)
        self._keeper = greeting.add(Figure(look.keeper, 240))
        self._parts: dict[str, Node] = {
            "doors": _side_by_side(list(self._doors.values()), DOOR[0] + 1, DOOR[1]),
            **self._toys,
            GREET.command: greeting,
            "dancers": _side_by_side(self._dancers, min(FLOOR / len(self._dancers), DANCER), DANCER),
            NO.command: button_for(NO, "purple", 120),
            YES.command: button_for(YES, size=MAIN_TARGET),
        }
        for name, node in self._parts.items():
            self.root.add(node).visible = name not in (YES.command, NO.command)
        self._dancers[scene.winner].add(Sprite("ui/star", 60), (0, -DANCER * 0.58))
        self._stickers: dict[int, Node] = {}
        for seat, (dancer, sticker) in enumerate(zip(self._dancers, scene.stickers, strict=False)):
            self.make_playful(dancer)
            if sticker:
                self._stickers[seat] = dancer.add(Sprite("ui/disc", STICKER, CREAM), HELD)
                self._stickers[seat].add(Sprite(f"stickers/{sticker}", STICKER * 0.84))

    def _touch(self, toy: str, piece: int | None) -> None:
        self.scene.hand_in(Answer(toy if piece is None else piece_command(toy, piece), "touch"))

    def _delight(self) -> None:
        self.chores.start(self._cheer(next(self._in_turn)))

    def _serve(self) -> None:
        """Each bite goes to the next dancer."""
        self.chores.start(self._feed(next(self._in_turn)))

    async def _feed(self, dancer: Figure) -> None:
        cake = self._toys[CAKE.command].bounds()
        with self.root.showing(Sprite("castle/slice", 76), cake.at(0.5, 0.3)) as bite:
            await motion.hop(bite, dancer.bounds().at(0.5, 0.52), 0.55, 110)
        await self._cheer(dancer)

    async def _cheer(self, figure: Figure, jumps: int = 2) -> None:
        with figure.cheering():
            for _ in range(jumps):
                await asyncgui.wait_all(motion.jump(figure, 36, 0.42), motion.wiggle(figure, 8, 0.42))

    async def _dance(self, index: int, dancer: Figure) -> None:
        await sleep(0.2 * index)
        sky = self.frame.content.at(random.uniform(0.1, 0.9), random.uniform(0.15, 0.4))
        await asyncgui.wait_all(self._cheer(dancer, 6), burst(self.root, sky, 260, 16, 1.6))

    async def _show_sticker(self, seat: int) -> None:
        """It is held up high, and put back."""
        self.play_sound("sticker")
        sticker = self._stickers[seat]
        try:
            await motion.tween(sticker, 0.35, motion.springy, at=(0, -DANCER * 0.8), zoom=2.0)
            await self._cheer(self._dancers[seat])
            await motion.tween(sticker, 0.25, at=HELD, zoom=1.0)
        finally:
            sticker.at, sticker.zoom = HELD, 1.0


def _side_by_side(nodes: Sequence[Node], pitch: float, height: float) -> Node:
    row = Node(pitch * max(len(nodes), 1), height)
    row.add_row(nodes, pitch)
    return row
