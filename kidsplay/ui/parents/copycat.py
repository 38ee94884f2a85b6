"""The game that learns a child's voice: one big picture, whose voice it is, and a star for each saying."""

from kidsplay.core.beats import Cue
from kidsplay.core.choices import SKIP
from kidsplay.core.parents import Cheer, Copycat
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, button_for
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.view import View
from kidsplay.ui.parents.parts import paper, sign, stars

CARD, STAR, STEP, PORTRAIT = 400, 128, 68, 168


class CopycatView(View[Copycat]):
    _word: int | None = None

    def build(self) -> None:
        scene = self.scene
        self.set_backdrop("lessons/backdrop")
        self.root.clear()
        self._card = self.root.add(paper(Box(0, 0, CARD, CARD)))
        self._trail = self.root.add(Node(len(scene.pictures) * (STEP + 8), STEP))
        self._stars = self.root.add(Node())
        self._skip = self.root.add(button_for(SKIP, "blue"))
        self._skip.visible = scene.word is not None
        steps = self._trail.add_row([sign(name, STEP) for name in scene.pictures], STEP + 8)
        for index, step in enumerate(steps):
            step.opacity = 0.3 if scene.word is not None and index > scene.word else 1.0
        if scene.word is None:
            self._card.add(Portrait(scene.portrait, CARD * 0.8))
            return
        self._card.add(sign(scene.pictures[scene.word], CARD * 0.76))
        self._card.add(Portrait(scene.portrait, PORTRAIT), (-CARD / 2 - 30, CARD / 2 - PORTRAIT / 2))
        self._stars.add_row(stars(scene.stars, scene.stars_wanted, STAR), STAR + 12)
        if scene.word != self._word:
            self._word = scene.word
            self.chores.start(motion.pop_in(self._card))

    def arrange(self) -> None:
        area = self.frame.content
        x, y = area.center
        self._trail.fit(Box.around((x, y - 300), area.width, STEP), largest=1)
        self._card.at, self._stars.at = (x, y - 35), (x, y + 260)
        self._skip.at = area.right - TARGET / 2 - 20, y + 260

    async def perform(self, cue: Cue) -> None:
        assert isinstance(cue, Cheer)
        if self.scene.word is None:
            self.play_sound("win")
            await burst(self.root, self._card.at, 420, pieces=28, seconds=1.6)
        else:
            self.play_sound("sparkle")
            await motion.pop_in(self._stars.children[self.scene.stars - 1], 0.5)
