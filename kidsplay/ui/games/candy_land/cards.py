"""The pile, and the card that flips."""

import asyncgui
from asynckivy import sleep

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import badge
from kidsplay.ui.kit.geometry import off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD
from kidsplay.ui.kit.sprites import Sprite

BACK = "candy/card-back"
WIDTH = 300
FLIP_SECONDS = 0.36


class Card(Sprite):
    def __init__(self, card: str | None = None) -> None:
        super().__init__(f"candy/card-{card}" if card else BACK, WIDTH)

    async def flip(self, card: str) -> None:
        await motion.tween(self, FLIP_SECONDS / 2, turn=0, swell=1.12)
        self.change(f"candy/card-{card}")
        await motion.tween(self, FLIP_SECONDS / 2, turn=1, swell=1)


class Cards(Node):
    def __init__(self, draw_command: str) -> None:
        super().__init__()
        self.pile = self.add(Node(WIDTH, WIDTH * 4 / 3).pressable(draw_command))
        for angle in (-4, 3):
            self.pile.add(Card()).angle = angle
        self._top = self.pile.add(Node())
        self._secret: Card | None = None

    def face_down(self) -> None:
        self._top.clear()

    async def flip(self, card: str) -> None:
        self._top.clear()
        await self._top.add(Card()).flip(card)

    async def draw_face_down(self) -> None:
        """It wears the loudspeaker, since it can only be heard."""
        self._top.clear()
        card = self._secret = self._top.add(Card())
        await asyncgui.wait_all(motion.bounce(card), motion.pop_in(card.add(badge("ui/again", "blue", 220))))

    async def turn_over(self, card: str) -> None:
        if self._secret in self._top.children:
            try:
                await self.flip(card)
            finally:  # a quick answer must not leave it on its edge
                self._top.clear()
                self.lay(card)

    async def discard(self) -> None:
        for card in self._top.children[:1]:
            await motion.tween(card, 0.5, at=(160, -200), angle=25, opacity=0)

    async def shuffle(self) -> None:
        await asyncgui.wait_all(
            *(motion.wiggle(card, 24 * (-1) ** index, 0.9) for index, card in enumerate(self.pile.children))
        )

    def lay(self, card: str) -> None:
        self._top.add(Card(card))

    async def mark_square(self, square: int, squares: int) -> None:
        ring = Sprite("ui/ring", 340 if squares == 1 else 250, GOLD)
        with self._top.showing(ring, (0, off_center(square, squares) * 172)):
            await motion.pop_in(ring)
            await sleep(0.3)
