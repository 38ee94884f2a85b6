"""Stay or go: a child's piece on the picnic blanket, and the waving hand that gives it to the robot."""

from collections.abc import Collection

from kidsplay.core.beats import Cue
from kidsplay.core.scenes import Leaving, WalkAway
from kidsplay.ui.games.table import look_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, badge, button_for
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.screens.pause import BUTTON, UNDER_THE_RAINBOW, blanket_of

PIECE, CHILD, HAND = 240, 150, 160
BESIDE = 200
HOPS, HOP_SECONDS = 8, 0.5


class LeavingView(View[Leaving]):
    def build(self) -> None:
        scene, look = self.scene, look_of(self.scene.game)
        self.set_backdrop("home/pause")
        self.root.clear()
        self._anywhere = self.root.add(Node().pressable(scene.stay.command))
        self._stay = self.root.add(button_for(scene.stay, size=BUTTON))
        self._stay.add(Portrait(scene.seat.portrait, 120), (-108, 100))
        self._blanket = self.root.add(Node())
        self._piece = self._blanket.add(look.figure(scene.seat.piece, PIECE))
        self._child = self._blanket.add(Portrait(scene.seat.portrait, CHILD), (-BESIDE, 20))
        self._waving = self._child.add(badge("ui/wave", "purple", 72), (56, -56))
        self._robot = self._blanket.add(Sprite("ui/robot", CHILD), (BESIDE, 20))
        self._hand = self._blanket.add(button_for(scene.wave, "purple", HAND), (BESIDE + 20, 10))
        self._hand.add(Sprite("ui/robot", 76), (60, -60))
        self._waving.visible = self._robot.visible = self._hand.visible = False
        self.chores.start(motion.pop_in(self._blanket))

    def arrange(self) -> None:
        whole = self.frame.whole
        self._anywhere.fill(whole)
        self._stay.at = whole.at(*UNDER_THE_RAINBOW)
        self._blanket.at = blanket_of(self.frame).center

    def offered(self, commands: Collection[str]) -> None:
        if self._hand.command in commands and not self._hand.visible:
            self._hand.visible = True
            self.chores.start(motion.pop_in(self._hand))

    async def perform(self, cue: Cue) -> None:
        if not isinstance(cue, WalkAway):
            await super().perform(cue)
            return
        self._hand.visible, self._waving.visible, self._robot.visible = False, True, True
        self._piece.feel("cheer")
        self.chores.start(motion.pop_in(self._robot))
        for hop in range(1, HOPS + 1):
            share = hop / HOPS
            self.chores.start(motion.wiggle(self._waving, 25, HOP_SECONDS))
            await motion.hop(self._child, (-BESIDE - 130 * share, 20 - 150 * share), HOP_SECONDS, 30)
            self._child.zoom, self._child.opacity = 1 - 0.5 * share, 1 - share**3
