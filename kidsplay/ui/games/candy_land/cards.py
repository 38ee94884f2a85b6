"""The pile, the card that flips, and the older rule's pair."""

from collections.abc import Sequence

import asyncgui
from asynckivy import sleep

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD
from kidsplay.ui.kit.sprites import Sprite

BACK = "candy/card-back"
WIDTH = 300
FLIP_SECONDS = 0.36


class Card(Sprite):
    def __init__(self, card: str | None = None) -> None:
        super().__init__(f"candy/card-{card}" if card else BACK, WIDTH)
        self.command = card

    async def flip(self, card: str) -> None:
        await motion.tween(self, FLIP_SECONDS / 2, turn=0, swell=1.12)
        self.change(f"candy/card-{card}")
        await motion.tween(self, FLIP_SECONDS / 2, turn=1, swell=1)


class Cards(Node):
    def __init__(self, draw_command: str) -> None:
        super().__init__()
        self._hand_boxes: Sequence[Box] = ()
        self.pile = self.add(Node(WIDTH, WIDTH * 4 / 3).pressable(draw_command))
        for angle in (-4, 3):
            self.pile.add(Card()).angle = angle
        self._top = self.pile.add(Node())
        self._hand = self.add(Node())

    def place(self, pile: Box, hand: Sequence[Box]) -> None:
        self._hand_boxes = hand
        self.pile.fit(pile)
        for card, box in zip(self._hand.children, hand, strict=False):
            card.fit(box)

    def hold(self, cards: Sequence[str]) -> None:
        """Show these two face up; with none, the pile face down."""
        self._top.clear()
        self._hand.clear()
        self.pile.visible = not cards
        for card in cards:
            self._hand.add(Card(card))
        for node, box in zip(self._hand.children, self._hand_boxes, strict=False):
            node.fit(box)

    async def flip(self, card: str) -> None:
        self._top.clear()
        await self._top.add(Card()).flip(card)

    async def discard(self) -> None:
        for card in self._top.children[:1]:
            await motion.tween(card, 0.5, at=(160, -200), angle=25, opacity=0)

    async def shuffle(self) -> None:
        await asyncgui.wait_all(
            *(motion.wiggle(card, 24 * (-1) ** index, 0.9) for index, card in enumerate(self.pile.children))
        )

    async def deal(self, cards: Sequence[str]) -> None:
        self.hold(cards)
        nodes = [node for node in self._hand.children if isinstance(node, Card)]
        for node in nodes:
            node.change(BACK)
        await asyncgui.wait_all(*(node.flip(card) for node, card in zip(nodes, cards, strict=True)))

    async def highlight(self, card: str) -> None:
        await motion.bounce(self._in_hand(card), 0.12, 0.5)

    async def keep(self, card: str) -> None:
        kept = self._in_hand(card)
        await asyncgui.wait_all(
            motion.tween(kept, 0.3, at=self.pile.at, zoom=self.pile.zoom),
            *(motion.tween(other, 0.3, opacity=0) for other in self._hand.children if other is not kept),
        )
        self.hold(())
        self._top.add(Card(card)).command = None

    async def mark_square(self, square: int, squares: int) -> None:
        ring = self._top.add(Sprite("ui/ring", 340 if squares == 1 else 250, GOLD))
        ring.at = 0, (square - (squares - 1) / 2) * 172
        try:
            await motion.pop_in(ring)
            await sleep(0.3)
        finally:
            ring.remove()

    def _in_hand(self, card: str) -> Node:
        return next(node for node in self._hand.children if node.command == card)
