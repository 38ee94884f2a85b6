"""The party at the castle, where everyone ends up."""

import random
from collections.abc import Collection

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Cue
from kidsplay.core.scenes import Arrive, Dance, HandSticker, Party
from kidsplay.ui.games.table import look_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import button_for
from kidsplay.ui.kit.figures import Figure, burst
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

DANCER, PITCH = 250, 190
STICKER = 130
OFFSTAGE = 1300


class PartyView(View[Party]):
    def build(self) -> None:
        scene, look = self.scene, look_of(self.scene.game)
        self.set_backdrop(look.party)
        self.root.clear()
        self._dancers = [look.figure(seat.piece, DANCER) for seat in scene.seats]
        self._by_seat = self._dancers[:]
        winner = self._dancers.pop(scene.winner)
        self._late = self._dancers[:]
        if look.party_host:
            self._dancers.append(Figure(look.party_host, DANCER))
        self._dancers.insert(len(self._dancers) // 2, winner)
        self._floor = self.root.add(Node(PITCH * (len(self._dancers) - 1) + DANCER, DANCER))
        for index, dancer in enumerate(self._dancers):
            self._floor.add(dancer, ((index - (len(self._dancers) - 1) / 2) * PITCH, 0))
            dancer.visible = dancer not in self._late
            self.make_playful(dancer)
        winner.feel("cheer")
        winner.add(Sprite("ui/star", 84), (0, -DANCER * 0.66))
        self._yes = self.root.add(button_for(scene.yes, size=MAIN_TARGET))
        self._no = self.root.add(button_for(scene.no, "purple", 140))
        self._yes.visible = self._no.visible = False

    def arrange(self) -> None:
        content = self.frame.content
        if self.frame.portrait:
            floor, buttons = content.split_bottom(MAIN_TARGET + 2 * GAP)
            self._yes.at, self._no.at = buttons.at(0.62, 0.5), buttons.at(0.3, 0.5)
        else:
            floor, buttons = content.split_right(MAIN_TARGET + 2 * GAP)
            self._yes.at, self._no.at = buttons.at(0.5, 0.8), buttons.at(0.5, 0.48)
        # Under the castle's gate, which is in the middle of the whole screen.
        middle = self.frame.width / 2
        width = 2 * min(middle - floor.x, floor.right - GAP - 2 - middle)
        self._floor.fit(Box.around((middle, floor.bottom - DANCER * 0.64), width, DANCER * 1.1))

    def offered(self, commands: Collection[str]) -> None:
        if self._yes.command in commands:
            self._yes.visible = self._no.visible = True

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Arrive():
                await asyncgui.wait_all(*map(self._arrive, self._late))
            case Dance():
                self.play_sound("win")
                await asyncgui.wait_all(*(self._dance(*each) for each in enumerate(self._dancers)))
            case HandSticker(seat, sticker):
                self.play_sound("sticker")
                dancer = self._by_seat[seat]
                held = dancer.add(Sprite("ui/disc", STICKER), (DANCER * 0.2, DANCER * 0.26))
                held.add(Sprite(f"stickers/{sticker}", STICKER * 0.8))
                await asyncgui.wait_all(motion.pop_in(held, 0.5), motion.jump(dancer, 30))
            case _:
                await super().perform(cue)

    async def _arrive(self, dancer: Figure) -> None:
        x, hops = dancer.at[0], 6
        start = OFFSTAGE / 2 * (1 if x > 0 else -1)
        dancer.at, dancer.visible = (x + start, 0), True
        for left in reversed(range(hops)):
            await motion.hop(dancer, (x + start * left / hops, 0), 0.3, 50)
            self.play_sound("hop")
        dancer.feel("cheer")

    async def _dance(self, index: int, dancer: Figure) -> None:
        dancer.feel("cheer")
        await sleep(0.2 * (index % 2))
        for step in range(7):
            if step % 3 == index % 3:
                sky = self.frame.content.at(random.uniform(0.1, 0.9), random.uniform(0.15, 0.4))
                self.chores.start(burst(self.root, sky, 220, 12, 1.1))
            await asyncgui.wait_all(motion.jump(dancer, 44, 0.45), motion.wiggle(dancer, 9, 0.45))
