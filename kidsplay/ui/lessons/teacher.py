"""The bear who teaches."""

import asyncgui
from asynckivy import sleep

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Sprite

SIZE, BODY_WIDTH = 270, 150
BUBBLE = 240


class Teacher(Node):
    def __init__(self) -> None:
        super().__init__(SIZE)
        self.cloud = self.add(Sprite("bears/cloud"), (0, SIZE * 0.43))
        self.cloud.resize(SIZE, SIZE * 0.4)
        self._figure = self.add(Figure("bears/bear-heart", SIZE))
        # Narrower than the picture, so that a near miss of the answer beside it is not taken for a tickle.
        self.body = self.add(Node(BODY_WIDTH, SIZE * 0.8))

    async def cheer(self) -> None:
        with self._figure.cheering():
            await asyncgui.wait_all(motion.jump(self._figure, 36, 0.5), sleep(0.9))

    async def giggle(self) -> None:
        with self._figure.cheering():
            await asyncgui.wait_all(motion.wiggle(self._figure), motion.bounce(self._figure, 0.1))

    async def munch(self, seconds: float) -> None:
        with self._figure.cheering():
            await motion.bounce(self._figure, 0.14, seconds)

    async def shake_head(self) -> None:
        await motion.wiggle(self._figure, 7, 0.7)

    async def nod(self) -> None:
        await motion.jump(self._figure, 12, 0.3)


def thought_bubble() -> Node:
    bubble = Node(BUBBLE)
    for size, at in ((BUBBLE, (0, 0)), (36, (-40, 134)), (22, (-26, 166))):
        bubble.add(Sprite("ui/disc", size + 12, paled(COLORS["purple"], 0.5)), at)
        bubble.add(Sprite("ui/disc", size), at)
    return bubble
