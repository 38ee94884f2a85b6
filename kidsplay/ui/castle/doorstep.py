"""The castle close up. Its door opens, its keeper comes out, and the pieces hop in."""

from collections.abc import Collection

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Cue
from kidsplay.flow.castle.scenes import KEEP_GOING, TO_THE_PARTY, Doorstep, GoIn, OpenDoor, StepForward
from kidsplay.ui.castle.double_door import DoubleDoor
from kidsplay.ui.games.table import look_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import badge, button_for
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

# In the pixels of the gate's picture, from its center.
DOORWAY = Box(-112, -22, 224, 300)
LAWN = 90  # in front of the gate
FIGURE, INSIDE = 210, 0.62  # and how large one is in the doorway
KEEPER_AT, ARRIVING_AT = (228, 262), (20, 300)
HOPS = 3


class DoorstepView(View[Doorstep]):
    def build(self) -> None:
        scene, look = self.scene, look_of(self.scene.game)
        self.set_backdrop(look.backdrop)
        self.root.clear()
        self._yard = self.root.add(Node())
        self._gate = gate = self._yard.add(Sprite(f"{look.castle}-gate"), (0, -LAWN / 2))
        self._yard.width, self._yard.height = gate.width, gate.height + LAWN
        self._indoors = gate.add(Node())
        self._door = gate.add(DoubleDoor(f"{look.castle}-door", DOORWAY, ajar=0.16))
        self._keeper = Figure(look.keeper, FIGURE * 1.2)
        self._door.open(1 if scene.inside else 0)
        if scene.inside:  # he has promised to wait
            gate.add(self._keeper, KEEPER_AT)
        else:
            self._indoors.add(self._keeper, DOORWAY.at(0.5, 0.64)).zoom = 0.8
        self._figures = [look.figure(seat.piece, FIGURE, seat.portrait) for seat in scene.seats]
        waiting = [at for at in range(len(scene.seats)) if at not in (*scene.inside, scene.arriving)]
        for at, figure in enumerate(self._figures):
            if at in scene.inside:
                self._indoors.add(figure, self._place_inside(at)).zoom = INSIDE
            else:
                gate.add(figure, self._place_outside(waiting.index(at)) if at in waiting else ARRIVING_AT)
        for figure in (self._keeper, *self._figures):
            self.make_playful(figure)
        # It looks like the game's main button, which is where it leads.
        self._keep_going = self.root.add(Sprite("ui/button-green", MAIN_TARGET).pressable(KEEP_GOING.command))
        for at in scene.on_the_way[:1]:
            self._keep_going.add(look.face(scene.seats[at].piece, 150), (0, -4))
        self._keep_going.add(badge(str(KEEP_GOING.picture), "green", 92), (62, 62))
        self._party = self.root.add(button_for(TO_THE_PARTY, "cream", 168))
        self._party.children[-1].swell = 1.35
        self._keep_going.visible = self._party.visible = False

    def arrange(self) -> None:
        content = self.frame.content
        if self.frame.portrait:
            yard, buttons = content.split_bottom(MAIN_TARGET + 2 * GAP)
            self._keep_going.at, self._party.at = buttons.at(0.66, 0.5), buttons.at(0.3, 0.5)
            yard = yard.split_bottom(yard.width * self._yard.height / self._yard.width)[1]
        else:
            yard, buttons = content.split_right(MAIN_TARGET + 2 * GAP)
            self._keep_going.at, self._party.at = buttons.at(0.5, 0.8), buttons.at(0.5, 0.48)
        self._yard.fit(yard)

    def offered(self, commands: Collection[str]) -> None:
        if KEEP_GOING.command in commands:
            self._keep_going.visible = self._party.visible = True

    async def perform(self, cue: Cue) -> None:
        match cue:
            case OpenDoor():
                await self._open()
            case GoIn(seats):
                await asyncgui.wait_all(*(self._go_in(*each) for each in enumerate(seats)))
            case StepForward(seat):
                self._figures[seat].feel("cheer")
                await asyncgui.wait_all(motion.jump(self._figures[seat], 40), motion.wiggle(self._keeper, 8))
            case _:
                await super().perform(cue)

    def _place_outside(self, place: int) -> Point:
        return -116 - 88 * place, 300 - 26 * place

    def _place_inside(self, seat: int) -> Point:
        """Each seat has its own, two in front and two behind."""
        return DOORWAY.at(0.5 + (0.17 if seat % 2 else -0.17), 0.76 if seat < 2 else 0.52)

    async def _open(self) -> None:
        self.play_sound("door")
        await motion.wiggle(self._door.hinges[0], 1, 0.5)
        self._keeper.feel("cheer")
        await motion.animate(0.6, self._door.open)
        self.chores.start(burst(self._gate, DOORWAY.at(0.5, 0.2), 320, 24, 1.4))
        self._gate.add(self._keeper)
        await asyncgui.wait_all(
            motion.hop(self._keeper, KEEPER_AT, 0.55, 60), motion.tween(self._keeper, 0.55, zoom=1)
        )

    async def _go_in(self, place_in_line: int, seat: int) -> None:
        figure = self._figures[seat]
        await sleep(0.3 * place_in_line)
        figure.feel("cheer")
        start, zoom = figure.at, figure.zoom
        for hop in range(1, HOPS + 1):
            self.play_sound("hop")
            await asyncgui.wait_all(
                motion.hop(figure, between(start, self._place_inside(seat), hop / HOPS), 0.3, 40),
                motion.tween(figure, 0.3, zoom=zoom + (INSIDE - zoom) * hop / HOPS),
            )
        for each in sorted((figure, *self._indoors.children), key=lambda node: node.at[1]):
            self._indoors.add(each)
