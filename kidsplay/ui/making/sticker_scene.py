"""A sticker scene: a land to stick things on, with the child's stickers on a tray beside it."""

import math
from functools import partial

import asyncgui

from kidsplay.core.artwork import PAPER, Stuck, on_paper
from kidsplay.core.beats import Cue
from kidsplay.flow.making.scenes import COUNT, STICKER, TURN, Drop, Poke, ShowColor, StickerScene, Tag, Total
from kidsplay.flow.making.sticking import TOOLS
from kidsplay.teaching.stickers import MANY_COLORS, command
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.geometry import TARGET, Point
from kidsplay.ui.kit.node import Follower, Node
from kidsplay.ui.kit.palette import GOLD, INK, WHITE, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.artworks import LandPaper, centered, stuck_sprite
from kidsplay.ui.making.bench import BenchView, tool_button
from kidsplay.ui.making.followers import Carry
from kidsplay.ui.making.paints import dab

REACH = 66  # from a sticker's middle, in the paper's units
BADGE = 64


def _halo(size: float) -> Node:
    halo = Sprite("ui/disc", size, paled(INK, 0.2))
    halo.add(Sprite("ui/disc", size - 8, paled(GOLD, 0.75)))
    return halo


class StickerSceneView(BenchView[StickerScene]):
    _shown: StickerScene | None = None

    def build(self) -> None:
        scene, before, self._shown = self.scene, self._shown, self.scene
        if before is None:
            self._set_up()
        if before is None or before.artwork.land != scene.artwork.land:
            self._ground.clear()
            self._ground.add(LandPaper(scene.artwork.land))
        if before is None or before.tray != scene.tray:
            self._stock_tray()
        if before and (before.tray, before.artwork.land) != (scene.tray, scene.artwork.land):
            self.play_sound("flip")
        for sticker, halo in self._tray_halos.items():
            halo.visible = sticker == scene.held
        self._badges.clear()
        self._total.clear()
        self._show_stickers(before.artwork.stickers if before else scene.artwork.stickers)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Tag(stuck, number):
                await self._point_out(stuck, number_badge(number, BADGE))
            case Total(number):
                self.play_sound("sparkle")
                total = self._total.add(number_badge(number, TARGET * 1.1))
                await asyncgui.wait_all(motion.pop_in(total), *map(motion.jump, self._sprites.values()))
            case ShowColor(stickers, color):
                await asyncgui.wait_all(*(self._point_out(stuck, self._swatch(color)) for stuck in stickers))
            case _:
                await super().perform(cue)

    def touch_paper(self, point: Point) -> Follower | None:
        at = on_paper(*self.place_of(point))
        touched = self._sticker_at(at)
        self.scene.hand_in(Poke(at, touched))
        # One that this very touch has put there can be slid on, too.
        if (stuck := self._sticker_at(at)) is None:
            return None
        if touched:
            self.play_sound("pop")
            self.chores.start(motion.wiggle(self._sprites[stuck]))
        return Carry(point, partial(self._pick_up, stuck), partial(self._drop, stuck))

    def _set_up(self) -> None:
        paper = Node(*PAPER)
        self._ground, self._halo = paper.add(Node()), paper.add(_halo(STICKER * 1.08))
        self.set_up(paper, TOOLS)
        self._layer, self._badges = self.over_paper.add(Node()), self.over_paper.add(Node())
        self._total = self.tools[COUNT].add(Node())  # anywhere on the paper, it could hide a sticker
        self.add_areas()
        self._sprites: dict[Stuck, Node] = {}
        self._carried: set[Stuck] = set()
        self._dropping = False

    def _stock_tray(self) -> None:
        self.tray.clear()
        self._tray_halos = {}
        for sticker in self.scene.tray:
            place = self.tray.add(Node(TARGET).pressable(command(sticker)))
            self._tray_halos[sticker] = place.add(_halo(TARGET * 1.04))
            place.add(Sprite(f"stickers/{sticker}", TARGET * 0.96))
            place.on_land = partial(self._touch_tray, sticker, place)
            self.chores.start(motion.pop_in(place))
        if self.scene.more:
            self.tray.add(tool_button(TURN))

    def _show_stickers(self, before: tuple[Stuck, ...]) -> None:
        stickers, held = self.scene.artwork.stickers, self.scene.held
        # Made before the old ones go, which keeps their textures loaded.
        self._sprites = {stuck: stuck_sprite(stuck) for stuck in stickers}
        self._layer.clear()
        gone = {stuck.sticker: stuck for stuck in before if stuck not in stickers}
        for stuck, sprite in self._sprites.items():
            self._layer.add(sprite).visible = stuck not in self._carried
            if stuck not in before:
                self.play_sound("sticker")
                self.chores.start(self._arrive(sprite, gone.pop(stuck.sticker, None)))
        for stuck in gone.values():
            self.play_sound("back")
            if not self._dropping:
                self.chores.start(self._vanish(self._layer.add(stuck_sprite(stuck))))
        self._halo.visible = isinstance(held, Stuck) and held not in self._carried
        if isinstance(held, Stuck):
            self._halo.at = centered(held.at)

    async def _arrive(self, sprite: Node, origin: Stuck | None) -> None:
        if self._dropping:
            await motion.bounce(sprite)
        elif origin:
            goal, sprite.at = sprite.at, centered(origin.at)
            await motion.hop(sprite, goal, 0.35, 60)
        else:
            await motion.pop_in(sprite)

    async def _vanish(self, sprite: Node) -> None:
        await motion.tween(sprite, 0.3, zoom=0.0, angle=90)

    def _sticker_at(self, at: Point) -> Stuck | None:
        stickers = reversed(self.scene.artwork.stickers)
        return next((stuck for stuck in stickers if math.dist(stuck.at, at) <= REACH), None)

    def _touch_tray(self, sticker: str, place: Node, point: Point) -> Follower:
        self.play_sound("pop")
        self.press(command(sticker))
        self.chores.start(motion.bounce(place, 0.2))
        return Carry(point, partial(self._pick_up, sticker), partial(self._drop, sticker))

    def _pick_up(self, what: str | Stuck) -> Node:
        if isinstance(what, Stuck):
            self._carried.add(what)
            self._show_stickers(self.scene.artwork.stickers)
        return self.root.add(
            Sprite(f"stickers/{what if isinstance(what, str) else what.sticker}", STICKER * 1.1)
        )

    def _drop(self, what: str | Stuck, point: Point, on_purpose: bool) -> None:
        self._carried -= {what}
        self._show_stickers(self.scene.artwork.stickers)
        at = on_paper(*self.place_of(point)) if self.is_on_paper(point) else None
        if at or on_purpose:  # only the child takes a sticker off
            self._dropping = True
            self.scene.hand_in(Drop(what, at))
            self._dropping = False

    def _swatch(self, color: str) -> Node:
        swatch = Sprite("ui/disc", BADGE * 1.15, WHITE)
        if color == MANY_COLORS:
            swatch.add(Sprite("making/colors", BADGE))
        else:
            swatch.add(dab(color, BADGE, self.settings.color_blind))
        return swatch

    async def _point_out(self, stuck: Stuck, badge: Node) -> None:
        self._badges.add(badge, centered(on_paper(stuck.at[0] + 56, stuck.at[1] - 58, margin=36)))
        await asyncgui.wait_all(motion.pop_in(badge), motion.bounce(self._sprites[stuck], 0.3, 0.45))
