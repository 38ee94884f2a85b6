"""A child's room, in which every thing answers a touch in its own way."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import asyncgui

from kidsplay.core.artwork import PAPER, Artwork, Stuck
from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.flow.artworks.things import FURNISHING, PAINTING, PIECE, game_with, kind_and_key, shape_of
from kidsplay.flow.castle.scenes import PRESENT, ROOM_TOOLS, Liven, RoomScene
from kidsplay.ui.games.table import look_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.effects import burst, float_up
from kidsplay.ui.kit.figures import Figure, figures_in
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Block, Cardboard, Sprite
from kidsplay.ui.making.artworks import centered, thumbnail
from kidsplay.ui.making.placing import PlacingView

TILE = 240
VISITOR = 300  # the king, who admires the room from a tray that is empty
VEIL = (1.0, 1.0, 1.0, 0.6)


class Life(NamedTuple):
    """What a thing does when it is touched."""

    sound: str
    move: Callable[[Node], Awaitable[None]]
    gives: str  # a picture that floats up from it


_bounce, _jump = (
    partial(motion.bounce, amount=0.14, seconds=0.45),
    partial(motion.jump, height=46, seconds=0.5),
)
_rock, _shake = partial(motion.wiggle, degrees=20, seconds=1.4), partial(motion.wiggle, degrees=6)
LIVES = {
    "bed": Life("lullaby", _bounce, "bears/moon"),
    "sofa": Life("boing", _bounce, "things/heart"),
    "throne": Life("yes", _jump, "stickers/crown"),
    "table": Life("bubbles", _shake, "things/cookie"),
    "lamp": Life("chip", _shake, "bears/sun"),
    "carpet": Life("slide", _jump, "bears/rainbow"),
    "piano": Life("tune", _bounce, "castle/note"),
    "rocking_horse": Life("climb", _rock, "things/carrot"),
    "tent": Life("boing", _shake, "things/balloon-red"),
    "slide": Life("slide", _shake, "things/star"),
    "swing": Life("slide", _rock, "scenery/butterfly"),
    "bathtub": Life("splash", _shake, "castle/bubble"),
    "fish_tank": Life("bubbles", _bounce, "things/fish"),
    "plant": Life("climb", _rock, "candy/lollipop"),
    "clock": Life("cuckoo", _rock, "things/chick"),
    "mirror": Life("sparkle", _shake, "ui/sparkle"),
    "bookcase": Life("flip", _shake, "stickers/dragon"),
    "toy_box": Life("boing", _jump, "things/ball"),
    "teddy": Life("yes", _jump, "things/heart"),
    "fireplace": Life("lullaby", _bounce, "ui/sparkle"),
    "telescope": Life("shortcut", _rock, "stickers/rocket"),
    "guitar": Life("strum", _rock, "castle/note"),
    "fountain": Life("splash", _bounce, "things/strawberry"),
    "trampoline": Life("boing", _jump, "things/frog"),
    "lights": Life("sparkle", _shake, "things/star"),
    "dollhouse": Life("door", _shake, "stickers/mouse"),
    "ball_pit": Life("bubbles", _shake, "things/ball"),
    "stove": Life("munch", _shake, "candy/cupcake"),
}
ANY_OTHER = Life("boing", _jump, "ui/sparkle")


class RoomView(PlacingView[RoomScene]):
    TOOLS = ROOM_TOOLS
    _choosing: tuple[Choice, ...] = ()
    _paintings: Mapping[str, Artwork] = {}

    def build(self) -> None:
        # A finger may still carry one that has left the tray.
        self._paintings = {**self._paintings, **self.scene.paintings}
        super().build()
        self._visitor.visible = not self.tray.children
        if self._choosing != self.scene.unwrapped:
            self._choosing = self.scene.unwrapped
            self._present.clear()
            if self._choosing:
                self._unwrap()

    def arrange(self) -> None:
        super().arrange()
        self._visitor.fit(self._board.bounds().inset(24))
        self._battlements.visible = self._clip.visible  # if there is room for the one, there is for the other
        for part_of_the_easel in (*self._legs, self._clip):
            part_of_the_easel.visible = False

    async def perform(self, cue: Cue) -> None:
        if isinstance(cue, Liven):
            await self._liven(cue.stuck)
        else:
            await super().perform(cue)

    @property
    def tray_buttons(self) -> tuple[Choice, ...]:
        return (*super().tray_buttons, *([PRESENT] if self.scene.has_present else []))

    def draw_ground(self, land: str) -> Node:
        walls = Sprite(f"castle/walls-{land}")
        walls.add(Portrait(self.scene.portrait, 72), centered((400, 44)))
        return walls

    def draw(self, name: str) -> Node:
        (kind, key), width = kind_and_key(name), shape_of(name).width
        if kind == PAINTING:
            return thumbnail(self._paintings[name], width)
        if kind == PIECE:
            return look_of(game_with(key) or "").figure(key, width, self.scene.portrait)
        return Sprite(f"{'furnishings' if kind == FURNISHING else 'stickers'}/{key}", width)

    def covers(self, stuck: Stuck, at: Point) -> bool:
        width, height, _ = shape_of(stuck.sticker)
        slim = 0.7 if kind_and_key(stuck.sticker)[0] == PIECE else 1
        return Box.around(stuck.at, width * slim, height).distance(at) == 0

    def answer_touch(self, stuck: Stuck) -> None:
        self.chores.start(self._liven(stuck))

    def _set_up(self) -> None:
        super()._set_up()
        self.set_backdrop("castle/candy-wall")
        self._battlements = self._framed.add(Sprite("castle/battlements"), (0, -PAPER[1] / 2 - 36))
        self._effects, self._present = self.over_paper.add(Node()), self.over_paper.add(Node())
        self._visitor = self.root.add(Figure("castle/king", VISITOR))
        self.make_playful(self._visitor)

    async def _liven(self, stuck: Stuck) -> None:
        (kind, key), sprite = kind_and_key(stuck.sticker), self.sprites[stuck]
        life = LIVES[key] if kind == FURNISHING else ANY_OTHER
        # A piece that was put on it joins in.
        riders = figures_in(each for at, each in self.sprites.items() if self.covers(stuck, at.at))
        self.play_sound(life.sound)
        above = sprite.at[0], max(sprite.at[1] - sprite.height * 0.3, 130 - PAPER[1] / 2)
        with ExitStack() as cheers:
            for rider in riders:
                cheers.enter_context(rider.cheering())
            moves = map(life.move, {sprite, *riders})
            await asyncgui.wait_all(*moves, float_up(self._effects, above, life.gives, size=60))

    def _unwrap(self) -> None:
        veil = self._present.add(Block(VEIL))
        veil.resize(*PAPER)
        veil.on_press = lambda: None  # so that nothing under it is picked up
        tiles = [Cardboard(TILE, TILE).pressable(choice.command) for choice in self._choosing]
        self._present.add_row(tiles, TILE + 16)
        for tile, choice in zip(tiles, self._choosing, strict=True):
            tile.add(Sprite(str(choice.picture))).fit(Box.around((0, 0), TILE * 0.8, TILE * 0.8))
        self.chores.start(self._burst_open(tiles))

    async def _burst_open(self, tiles: list[Cardboard]) -> None:
        present = self._present.add(Sprite("castle/present", TILE * 1.2))
        try:
            for tile in tiles:
                tile.swell = 0
            await asyncgui.wait_all(motion.wiggle(present, 14, 0.7), motion.bounce(present, 0.2, 0.7))
        finally:
            present.dispose()
            for tile in tiles:
                tile.swell = 1
        self.play_sound("sticker")
        await asyncgui.wait_all(*map(motion.pop_in, tiles), burst(self._effects, (0, 0), 380, 28, 1.2))
