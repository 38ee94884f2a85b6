"""The sticker book, open at one page."""

from dataclasses import replace

from kidsplay.core.beats import Cue
from kidsplay.flow.making.scenes import Jump, StickerPage
from kidsplay.teaching.stickers import command
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import Box, between, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.making.bench import BACKDROP, tool_button
from kidsplay.ui.making.shelves import BUTTON, place_buttons

STICKER, ARRIVING = 140, 420
OUTLINE = (0.0, 0.0, 0.0, 0.08)
MARGIN, FOOT = 44, 36


class StickerPageView(View[StickerPage]):
    _shown: StickerPage | None = None

    def build(self) -> None:
        scene, before, self._shown = self.scene, self._shown, replace(self.scene, arriving="")
        if scene == before:
            return
        self.set_backdrop(BACKDROP)
        self.root.clear()
        self._book = self.root.add(Sprite("lessons/album"))
        self._buttons = [self.root.add(tool_button(choice, BUTTON)) for choice in scene.buttons]
        self._dots = self.root.add(Node())
        for page in range(scene.pages if scene.pages > 1 else 0):
            here = page == scene.page
            dot = Sprite("ui/disc", 22 if here else 15, paled(COLORS["purple"], 0 if here else 0.55))
            self._dots.add(dot, (off_center(page, scene.pages) * 28, 0))
        self._stickers = {
            command(name): self.root.add(_sticker(name, count)) for name, count in scene.stickers
        }
        if before:
            self.play_sound("flip")
            for sticker in self._stickers.values():
                self.chores.start(motion.pop_in(sticker))
        if scene.arriving:
            face = self.root.add(self._stickers[command(scene.arriving)]).children[0]
            self.chores.start(self._stick_in(face))

    def arrange(self) -> None:
        """The book stands upright in portrait, and keeps its stickers off the fold."""
        book, upright = place_buttons(self._buttons, self.frame).inset(4), self.frame.portrait
        self._book.at, self._book.angle = book.center, 90 * upright
        self._book.resize(*((book.height, book.width) if upright else (book.width, book.height)))
        inner = book.inset(MARGIN)
        inner = inner.split_left(FOOT)[1] if upright else inner.split_bottom(FOOT)[0]
        leaves = inner.split_bottom(inner.height / 2) if upright else inner.split_right(inner.width / 2)
        columns, rows = (4, 2) if upright else (2, 4)
        size = min(leaves[0].width / columns, leaves[0].height / rows) - 6
        places = [at for leaf in leaves for at in leaf.centers(8, columns, (size * 1.3, size * 1.15))]
        for sticker, at in zip(self._stickers.values(), places, strict=False):
            sticker.fit(Box.around(at, size, size))
        self._dots.at = (
            (book.center[0], book.bottom - 52) if upright else (book.at(0.74, 0)[0], book.bottom - 66)
        )

    async def perform(self, cue: Cue) -> None:
        assert isinstance(cue, Jump)
        self.play_sound("boing")
        sticker = self._stickers[cue.command]
        self.chores.start(motion.wiggle(sticker))
        await motion.bounce(sticker, 0.35, 0.5)

    async def _stick_in(self, face: Node) -> None:
        """From the middle of the book, as large as it was when it was handed over."""
        place = face.parent
        assert place is not None

        def draw(share: float) -> None:
            share = motion.smooth(max(0.0, 2 * share - 1))
            away = place.from_screen(self._book.at)
            face.at, face.swell = between(away, (0, 0), share), 1 + (ARRIVING / STICKER - 1) * (1 - share)
            face.lift = 200 * share * (1 - share)

        self.arrange()
        try:
            await motion.animate(1.6, draw, motion.linear)
        finally:
            draw(1.0)
        self.play_sound("sticker")
        self.chores.start(motion.bounce(face, 0.25))
        await burst(self.root, place.at, 170, pieces=14, seconds=0.9)


def _sticker(name: str, count: int) -> Node:
    node = Node(STICKER)
    if count <= 0:
        node.add(Sprite(f"stickers/{name}", STICKER * 0.9, OUTLINE))
        return node
    node.add(Sprite(f"stickers/{name}", STICKER))
    if count > 1:
        node.add(number_badge(count, 46), (STICKER * 0.38, -STICKER * 0.34))
    return node.pressable(command(name))
