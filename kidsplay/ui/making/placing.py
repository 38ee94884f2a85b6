"""Paper with things on it that fingers move about, and a tray to take them from."""

from collections.abc import Hashable
from functools import partial
from typing import ClassVar, TypeVar

from kidsplay.core.artwork import PAPER, Stuck, on_paper
from kidsplay.core.choices import Choice
from kidsplay.flow.making.scenes import STICKER, TURN, Drop, Poke, StickerScene
from kidsplay.teaching.stickers import command
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import TARGET, Box, Point
from kidsplay.ui.kit.node import Follower, Node
from kidsplay.ui.kit.palette import GOLD, INK, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.artworks import centered
from kidsplay.ui.making.bench import BenchView, tool_button
from kidsplay.ui.making.followers import Carry

S = TypeVar("S", bound=StickerScene)


def _halo(size: float) -> Node:
    halo = Sprite("ui/disc", size, paled(INK, 0.2))
    halo.add(Sprite("ui/disc", size - 8, paled(GOLD, 0.75)))
    return halo


class PlacingView(BenchView[S]):
    TOOLS: ClassVar[tuple[Choice, ...]]
    _shown: S | None = None
    _stocked: Hashable = None

    def draw_ground(self, land: str) -> Node:
        raise NotImplementedError

    def draw(self, name: str) -> Node:
        """As large as it is on the paper."""
        raise NotImplementedError

    def covers(self, stuck: Stuck, at: Point) -> bool:
        raise NotImplementedError

    def answer_touch(self, stuck: Stuck) -> None:
        self.play_sound("pop")
        self.chores.start(motion.wiggle(self.sprites[stuck]))

    @property
    def tray_buttons(self) -> tuple[Choice, ...]:
        return (TURN,) if self.scene.more else ()

    def build(self) -> None:
        scene, before, self._shown = self.scene, self._shown, self.scene
        if before is None:
            self._set_up()
        if before is None or before.artwork.land != scene.artwork.land:
            self._ground.clear()
            self._ground.add(self.draw_ground(scene.artwork.land))
        if self._stocked != (stock := (scene.tray, self.tray_buttons)):
            self._stocked = stock
            self._stock_tray()
        if before and (before.tray, before.artwork.land) != (scene.tray, scene.artwork.land):
            self.play_sound("flip")
        for sticker, halo in self._tray_halos.items():
            halo.visible = sticker == scene.held
        self._show_stickers(before.artwork.stickers if before else scene.artwork.stickers)

    def touch_paper(self, point: Point) -> Follower | None:
        at = on_paper(*self.place_of(point))
        touched = self._sticker_at(at)
        self.scene.hand_in(Poke(at, touched))
        # One that this very touch has put there can be slid on, too.
        if (stuck := self._sticker_at(at)) is None:
            return None
        if touched:
            self.answer_touch(stuck)
        return Carry(point, partial(self._pick_up, stuck), partial(self._drop, stuck))

    def _set_up(self) -> None:
        paper = Node(*PAPER)
        self._ground, self._halo = paper.add(Node()), paper.add(_halo(STICKER * 1.08))
        self.build_bench(paper, self.TOOLS)
        self._layer = self.over_paper.add(Node())
        self.add_areas()
        self.sprites: dict[Stuck, Node] = {}
        self._carried: set[Stuck] = set()
        self._dropping = False

    def _stock_tray(self) -> None:
        self.tray.clear()
        self._tray_halos = {}
        for sticker in self.scene.tray:
            place = self.tray.add(Node(TARGET).pressable(command(sticker)))
            self._tray_halos[sticker] = place.add(_halo(TARGET * 1.04))
            place.add(self.draw(sticker)).fit(Box.around((0, 0), TARGET * 0.96, TARGET * 0.96))
            place.on_land = partial(self._touch_tray, sticker, place)
            self.chores.start(motion.pop_in(place))
        for choice in self.tray_buttons:
            self.tray.add(tool_button(choice))

    def _show_stickers(self, before: tuple[Stuck, ...]) -> None:
        stickers, held = self.scene.artwork.stickers, self.scene.held
        self.sprites = {stuck: self.sprites.get(stuck) or self.draw(stuck.sticker) for stuck in stickers}
        for old in set(self._layer.children) - set(self.sprites.values()):
            old.dispose()
        gone = {stuck.sticker: stuck for stuck in before if stuck not in stickers}
        for stuck, sprite in self.sprites.items():
            sprite.lift = sprite.squash = 0
            self._layer.add(sprite, centered(stuck.at)).visible = stuck not in self._carried
            if stuck not in before:
                self.play_sound("sticker")
                self.chores.start(self._arrive(sprite, gone.pop(stuck.sticker, None)))
        for stuck in gone.values():
            self.play_sound("back")
            if not self._dropping:
                self.chores.start(self._vanish(self._layer.add(self.draw(stuck.sticker), centered(stuck.at))))
        self._halo.visible = isinstance(held, Stuck) and held not in self._carried
        if isinstance(held, Stuck) and held in stickers:
            width, height = self.sprites[held].width, self.sprites[held].height
            self._halo.at, self._halo.zoom = centered(held.at), (width + height) / (2 * STICKER)
            self._halo.squash = (width - height) / (width + height)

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
        return next((stuck for stuck in stickers if self.covers(stuck, at)), None)

    def _touch_tray(self, sticker: str, place: Node, point: Point) -> Follower:
        self.play_sound("pop")
        self.press(command(sticker))
        self.chores.start(motion.bounce(place, 0.2))
        return Carry(point, partial(self._pick_up, sticker), partial(self._drop, sticker))

    def _pick_up(self, what: str | Stuck) -> Node:
        if isinstance(what, Stuck):
            self._carried.add(what)
            self._show_stickers(self.scene.artwork.stickers)
        load = self.root.add(self.draw(what if isinstance(what, str) else what.sticker))
        load.swell = 1.1
        return load

    def _drop(self, what: str | Stuck, point: Point, on_purpose: bool) -> None:
        self._carried -= {what}
        self._show_stickers(self.scene.artwork.stickers)
        at = on_paper(*self.place_of(point)) if self.is_on_paper(point) else None
        if at or on_purpose:  # only the child takes a sticker off
            self._dropping = True
            self.scene.hand_in(Drop(what, at))
            self._dropping = False
