"""A sticker scene: a land to stick things on, where the stickers are counted and their colors named."""

import math

import asyncgui

from kidsplay.core.artwork import Stuck, on_paper
from kidsplay.core.beats import Cue
from kidsplay.flow.making.scenes import COUNT, STICKER, ShowColor, StickerScene, Tag, Total
from kidsplay.flow.making.sticking import TOOLS
from kidsplay.teaching.stickers import MANY_COLORS
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.geometry import TARGET, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.artworks import LandPaper, centered
from kidsplay.ui.making.paints import dab
from kidsplay.ui.making.placing import PlacingView

REACH = 66  # from a sticker's middle, in the paper's units
BADGE = 64


class StickerSceneView(PlacingView[StickerScene]):
    TOOLS = TOOLS

    def build(self) -> None:
        super().build()
        self._badges.clear()
        self._total.clear()

    def draw_ground(self, land: str) -> Node:
        return LandPaper(land)

    def draw(self, name: str) -> Node:
        return Sprite(f"stickers/{name}", STICKER)

    def covers(self, stuck: Stuck, at: Point) -> bool:
        return math.dist(stuck.at, at) <= REACH

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Tag(stuck, number):
                await self._point_out(stuck, number_badge(number, BADGE))
            case Total(number):
                self.play_sound("sparkle")
                total = self._total.add(number_badge(number, TARGET * 1.1))
                await asyncgui.wait_all(motion.pop_in(total), *map(motion.jump, self.sprites.values()))
            case ShowColor(stickers, color):
                await asyncgui.wait_all(*(self._point_out(stuck, self._swatch(color)) for stuck in stickers))
            case _:
                await super().perform(cue)

    def _set_up(self) -> None:
        super()._set_up()
        self._badges = self.over_paper.add(Node())
        self._total = self.tools[COUNT].add(Node())  # anywhere on the paper, it could hide a sticker

    def _swatch(self, color: str) -> Node:
        swatch = Sprite("ui/disc", BADGE * 1.15, WHITE)
        if color == MANY_COLORS:
            swatch.add(Sprite("making/colors", BADGE))
        else:
            swatch.add(dab(color, BADGE, self.settings.color_blind))
        return swatch

    async def _point_out(self, stuck: Stuck, badge: Node) -> None:
        self._badges.add(badge, centered(on_paper(stuck.at[0] + 56, stuck.at[1] - 58, margin=36)))
        await asyncgui.wait_all(motion.pop_in(badge), motion.bounce(self.sprites[stuck], 0.3, 0.45))
