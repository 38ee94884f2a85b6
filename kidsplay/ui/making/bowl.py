"""The mixing bowl: small on the tray, and large over the paper while it is filled and stirred."""

import math
from collections.abc import Callable, Sequence

import asyncgui
from asynckivy import sleep

from kidsplay.teaching.things import picture_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.making.paints import color_of, dab

LARGE = 400
# Of the bowl's width: the height of its opening's middle, and the puddle's size.
OPENING, PUDDLE = -0.09, (0.76, 0.255)
STIR_SECONDS, ADMIRING_SECONDS = 2.0, 1.8


class Bowl(Sprite):
    def __init__(self, size: float, marked: bool) -> None:
        super().__init__(picture_of("bowl"), size)
        self._marked = marked
        self._contents = self.add(Node(), (0, OPENING * size))

    def hold(self, paint: str) -> None:
        self._contents.clear()
        if paint:
            self._puddle().paint(color_of(paint))
            self._contents.add(dab(paint, self.width * 0.5, self._marked), (0, -self.width * 0.13))

    def _puddle(self) -> Sprite:
        puddle = self._contents.add(Sprite("ui/disc"))
        puddle.resize(self.width * PUDDLE[0], self.width * PUDDLE[1])
        return puddle


class LargeBowl(Bowl):
    def __init__(self, marked: bool) -> None:
        super().__init__(LARGE, marked)

    def hold_unmixed(self, paints: Sequence[str]) -> list[Node]:
        """An empty place for each paint that is still to come."""
        self._contents.clear()
        dabs = [dab(paint, LARGE * 0.4, self._marked) for paint in paints]
        dabs += [
            Sprite(picture_of("paint", "black"), LARGE * 0.34, (*INK[:3], 0.16)) for _ in range(2 - len(dabs))
        ]
        for each, side in zip(dabs, (-1, 1), strict=True):
            self._contents.add(each, (side * LARGE * 0.19, -LARGE * 0.08))
        return dabs

    async def stir(self, paints: Sequence[str], made: str, on_made: Callable[[], None]) -> None:
        self._contents.clear()
        puddle, (start, goal) = self._puddle(), (color_of(paints[0]), color_of(made))
        dabs = [self._contents.add(dab(paint, LARGE * 0.4, self._marked)) for paint in paints]
        brush = self._contents.add(Sprite(picture_of("brush"), LARGE * 0.62))
        brush.angle = 170

        def draw(share: float) -> None:
            turn = 3 * math.tau * motion.smooth(share)
            x, y = LARGE * 0.19 * math.cos(turn), LARGE * 0.05 * math.sin(turn)
            red, green, blue = (a + (b - a) * share for a, b in zip(start[:3], goal[:3], strict=True))
            puddle.paint((red, green, blue, min(1.0, 2 * share)))
            brush.at = LARGE * 0.2 + y * 3, -LARGE * 0.2 + x * 0.2
            for each, side in zip(dabs, (-1, 1), strict=True):
                each.at, each.zoom = (side * x, side * y - LARGE * 0.08 * (1 - share)), 1 - share**2
                each.angle = 540 * share

        await motion.animate(STIR_SECONDS, draw, motion.linear)
        self.hold(made)
        on_made()
        await asyncgui.wait_all(
            motion.bounce(self, 0.15, 0.5), burst(self, (0, -LARGE * 0.2), 260, 14), sleep(ADMIRING_SECONDS)
        )
