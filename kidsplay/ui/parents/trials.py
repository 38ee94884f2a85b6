"""The two rows that try the screen: a pad for several fingers, and pictures that circle."""

import math

from kidsplay.core.parents import TouchPad
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.parents.parts import stars

RING, STAR = 170, 64  # the ring shows around a fingertip
FINGER_COLORS = ("pink", "orange", "green", "purple", "blue")
RIDERS = (
    *("rocket", "owl", "boat", "fox", "kite", "train"),
    *("bee", "turtle", "cupcake", "dragon", "sun", "crab"),
)
RIDER, TURN_SECONDS = 110, 8.0


class Pad(Panel):
    """A circle follows each finger, and a star stays for each that was down together with the others."""

    def __init__(self, row: TouchPad, width: float, height: float) -> None:
        super().__init__(width, height, paled(COLORS["blue"], 0.7), 40)
        self._row = row
        self._stars = self.add(Node(), (0, STAR * 0.8 - height / 2))
        self._circles = self.add(Node())
        self.on_land = self._land
        self._show_stars()

    def _land(self, point: Point) -> "_Finger":
        down = len(self._circles.children)
        circle = self._circles.add(Sprite(f"ui/button-{FINGER_COLORS[down % len(FINGER_COLORS)]}", RING))
        self._row.most = max(self._row.most, down + 1)
        self._show_stars()
        finger = _Finger(circle, self)
        finger.move(point)
        return finger

    def _show_stars(self) -> None:
        self._stars.clear()
        self._stars.add_row(stars(self._row.most, max(self._row.wanted, self._row.most), STAR), STAR + 6)


class _Finger:
    def __init__(self, circle: Node, pad: Pad) -> None:
        self._circle, self._pad = circle, pad

    def move(self, point: Point) -> None:
        self._circle.at = self._pad.from_screen(point)

    def jump(self, point: Point) -> None:
        self.move(point)

    def lift(self, point: Point) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._circle.dispose()


class Wheel(Node):
    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        for name in RIDERS:
            self.add(Sprite(f"stickers/{name}", RIDER))
        self._place(0)

    async def spin(self) -> None:
        while True:
            await motion.animate(TURN_SECONDS, self._place, motion.linear)

    def _place(self, share: float) -> None:
        for index, rider in enumerate(self.children):
            angle = math.tau * (share + index / len(RIDERS))
            rider.at = (self.width - RIDER) / 2 * math.cos(angle), (self.height - RIDER) / 2 * math.sin(angle)
