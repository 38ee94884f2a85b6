"""The things that a resident sets out, whoever hides among them, and a thought that shows what for."""

from collections.abc import Callable

import asyncgui
from asynckivy import sleep

from kidsplay.core.choices import Choice
from kidsplay.games.candy_land.visit_cues import SetOut
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite

ROW_LEVEL, ROW_WIDTH, LARGEST = 256, 770, 172
THOUGHT_AT = 282, -226


class Plaything(Node):
    def __init__(self, choice: Choice, number: int, home: Point, size: float, marked: bool) -> None:
        super().__init__(size)
        self.command, self.number, self.at, self.home = choice.command, number, home, home
        self.color, self.picture = next(iter(choice.words), ""), str(choice.picture)
        self.sprite = self.add(Sprite(self.picture, size))
        if marked and self.color:
            self.sprite.add(Sprite(f"things/mark-{self.color}", size * 0.32), (0, size * 0.1))

    async def fly(self, to: Point, width: float, seconds: float = 0.45, angle: float = 0) -> None:
        await asyncgui.wait_all(
            motion.hop(self, to, seconds, 90),
            motion.tween(self, seconds, zoom=width / self.width, angle=angle),
        )


class Playthings(Node):
    def __init__(self, laid: SetOut, marked: bool, make_playful: Callable[[Node], None]) -> None:
        super().__init__()
        pitch = min(ROW_WIDTH / len(laid.things), LARGEST * 1.3)
        size = min(LARGEST, pitch - 14)
        self.left: dict[str, Plaything] = {}  # by command
        self.taken: list[Plaything] = []
        self.hider: Sprite | None = None
        self.hiding_place = laid.hiding_place
        for number, choice in enumerate(laid.things):
            home = off_center(number, len(laid.things)) * pitch, ROW_LEVEL
            if choice.command == laid.hiding_place:
                self.hider = self.add(Sprite(laid.thought, size * 0.72), (home[0], ROW_LEVEL + 6))
                self.hider.visible = False
            self.left[choice.command] = thing = self.add(Plaything(choice, number, home, size, marked))
            make_playful(thing)
        self._thought = self.add(Sprite("residents/thought", 216), THOUGHT_AT)
        self._thought.visible = bool(laid.thought)
        if laid.thought:
            wanted = self._thought.add(Sprite(laid.thought, 116), (12, -16))
            if marked and laid.color:
                wanted.add(Sprite(f"things/mark-{laid.color}", 50))

    def take(self, command: str) -> Plaything:
        thing = self.add(self.left.pop(command))
        self._retire(thing)
        self.taken.append(thing)
        return thing

    async def appear(self) -> None:
        await asyncgui.wait_all(*map(motion.pop_in, (*self.left.values(), self._thought)))

    async def beckon(self) -> None:
        """Never returns. Each hops in turn, but where someone hides, only that one stirs."""
        while True:
            await sleep(0.7)
            if self.hider and (cover := self.left.get(self.hiding_place)):
                await self._peek(self.hider, cover)
            elif not self.hider:
                for thing in list(self.left.values()):
                    await motion.jump(thing.sprite, 16, 0.3)

    async def clear_away(self) -> None:
        going = [*self.left.values(), self._thought]
        for thing in self.left.values():
            self._retire(thing)
        self.left.clear()
        await asyncgui.wait_all(*(motion.tween(each, 0.25, zoom=0.3, opacity=0) for each in going))
        for each in going:
            each.visible = False

    async def _peek(self, hider: Node, cover: Plaything) -> None:
        hider.visible = True
        await asyncgui.wait_all(
            motion.tween(hider, 0.25, lift=cover.width * 0.58), motion.wiggle(cover.sprite, 6)
        )
        await sleep(0.3)
        await motion.tween(hider, 0.25, lift=0)

    def _retire(self, thing: Plaything) -> None:
        thing.command = None
        if thing.grip:
            thing.grip.end()
