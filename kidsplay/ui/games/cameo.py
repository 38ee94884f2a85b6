"""Pieces step forward, large, and act out what is said, so that it is plain with the sound off too."""

import math
from collections.abc import Callable, Sequence

import asyncgui

from kidsplay.core.beats import Manner
from kidsplay.core.pictures import Picture
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import picture
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE, rgb
from kidsplay.ui.kit.sprites import Cardboard, Sprite

WIDTH, HEIGHT, FIGURE_SIZE = 300, 284, 176
ZOOM = 0.88  # it covers the main button, and little else
ACTING_SECONDS, LEAVING_SECONDS = 2.4, 0.25
APART, EMBRACING = 64, 42  # from the middle, where there are two
SIGNS: dict[Manner, str] = {
    "cheer": "ui/sparkle",
    "groan": "bears/cloud",
    "hug": "bears/heart",
    "wave": "ui/wave",
}
BUBBLE, RAIN = rgb("#D3EBFF"), rgb("#8494B8")


def _swing(times: float, share: float) -> float:
    return math.sin(math.tau * times * share)


class CameoCard(Cardboard):
    """Of its one or two figures, the first is the one who speaks."""

    def __init__(self, manner: Manner, figures: Sequence[Figure], about: Picture | None) -> None:
        super().__init__(WIDTH, HEIGHT, corner=64)
        self.zoom = ZOOM
        self._manner, self._figures = manner, figures
        # Two need the whole width, so their sign floats above them. One has it in a bubble at its side.
        self._sides = (-1, 1) if len(figures) > 1 else (-1,)
        for figure, side in zip(figures, self._sides, strict=True):
            self.add(figure, (side * APART, 34))
        if len(figures) > 1:
            self._sign, size = self.add(Node(), (0, -90)), 80
        else:
            self.add(Sprite("ui/disc", 24, BUBBLE), (28, 40))
            self._sign, size = self.add(Sprite("ui/disc", 136, BUBBLE), (66, -50)), 94
        sign = self._sign.add(
            picture(about, size)
            if about
            else Sprite(SIGNS[manner], size, RAIN if manner == "groan" else WHITE)
        )
        sign.zoom = min(1.0, size / sign.height)
        self._consoling = manner == "hug" and about is None

    async def play(self) -> None:
        """It removes itself."""
        try:
            await asyncgui.wait_all(
                motion.pop_in(self), motion.animate(ACTING_SECONDS, self._act, motion.linear)
            )
            await motion.tween(self, LEAVING_SECONDS, opacity=0)
        finally:
            self.dispose()

    def _act(self, share: float) -> None:
        self._sign.swell = 1 + 0.08 * _swing(3, share)
        act: Callable[[Figure, int, float], None] = getattr(self, f"_{self._manner}")
        for figure, side in zip(self._figures, self._sides, strict=True):
            act(figure, side, share)

    def _hope(self, figure: Figure, side: int, share: float) -> None:
        """On tiptoe, with eyes shut tight."""
        figure.feel("blink")
        figure.squash, figure.angle = -0.05 - 0.03 * _swing(3, share), 3 * _swing(6, share)

    def _cheer(self, figure: Figure, side: int, share: float) -> None:
        figure.feel("cheer")
        figure.lift = 24 * abs(_swing(2, share))

    def _groan(self, figure: Figure, side: int, share: float) -> None:
        figure.feel("oops")
        sunk = motion.slowing(share)
        figure.squash, figure.lift, figure.angle = 0.07 * sunk, -6 * sunk, 7 * (1 - share) * _swing(3, share)

    def _hug(self, figure: Figure, side: int, share: float) -> None:
        near = motion.smooth(min(1.0, 3 * share))
        figure.feel("blink" if near == 1 else "oops" if self._consoling and side > 0 else "")
        figure.at = side * (APART + (EMBRACING - APART) * near), figure.at[1]
        figure.angle = near * (4 * _swing(2, share) - 9 * side)

    def _wave(self, figure: Figure, side: int, share: float) -> None:
        figure.feel("cheer")
        figure.angle, self._sign.angle = 6 * side * _swing(2, share), 18 * _swing(4, share)

    def _calm(self, figure: Figure, side: int, share: float) -> None:
        """One slow breath."""
        figure.feel("blink")
        figure.swell = 1 + 0.12 * math.sin(math.pi * share)

    def _silly(self, figure: Figure, side: int, share: float) -> None:
        figure.feel("cheer")
        figure.angle, figure.squash = 16 * side * _swing(4, share), 0.08 * _swing(6, share)
