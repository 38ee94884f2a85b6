"""The start screen: a card for each piece, a robot under each, and one big button."""

from kidsplay.core.scenes import Start
from kidsplay.core.seats import Seat
from kidsplay.ui.games.table import Look, look_of, owner_badge
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, Tile, badge, button_for
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.screens.scenery import company_of

CARD_WIDTH, CARD_HEIGHT = 250, 290
SMALL_TILE = 150


class PieceCard(Cardboard):
    def __init__(self, look: Look, piece: str, seat: Seat | None) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT)
        self.command = piece
        if seat:
            color = COLORS["blue" if seat.friend else "green"]
            self.add(Panel(CARD_WIDTH, CARD_HEIGHT, color, corner=66))
            self.add(Panel(CARD_WIDTH - 20, CARD_HEIGHT - 20, paled(color, 0.8), corner=54))
        self.figure = self.add(look.figure(piece, 240 if seat else 200))
        if seat:
            self.figure.feel("cheer")
            self.add(owner_badge(seat, 96), (-84, 102))
            self.add(badge("ui/check", "green", 76), (92, -110))


class StartView(View[Start]):
    _seats: tuple[Seat, ...] = ()
    _cards: list[PieceCard]
    _robots: list[Node]

    def build(self) -> None:
        scene, look = self.scene, look_of(self.scene.game)
        self.set_backdrop(look.backdrop)
        self.root.clear()
        self._scenery = company_of(self)
        seats = {seat.piece: seat for seat in scene.seats}
        self._cards, self._robots = [], []
        for piece, friend in zip(scene.pieces, scene.friends, strict=True):
            seat = seats.get(piece.command)
            self._cards.append(self.root.add(PieceCard(look, piece.command, seat)))
            self._robots.append(
                self.root.add(button_for(friend, "blue" if seat and seat.friend else "cream"))
            )
            if seat and seat not in self._seats:
                self.chores.start(motion.jump(self._cards[-1].figure, 40))
        self._seats = scene.seats

        self._go = self.root.add(button_for(scene.go, size=MAIN_TARGET + 8))
        self._variants = [
            self.root.add(Tile(each.command, each.picture, SMALL_TILE)) for each in scene.variants
        ]
        for tile in self._variants:
            if tile.command == scene.variant:
                tile.add(badge("ui/check", "green", 64), (54, -54))
        self._extras: list[Node] = []
        if scene.way:
            self._extras.append(self.root.add(Tile(scene.way.command, scene.way.picture, SMALL_TILE)))
        if scene.resume:
            self._extras.append(self.root.add(Tile(scene.resume.command, scene.resume.picture, SMALL_TILE)))
            self._extras[-1].add(badge("ui/play", "green", 64), (48, 48))
        if scene.waiting:
            # The child whose turn it is to pick a piece.
            self._extras.append(self.root.add(Portrait(scene.waiting[0], TARGET)))
            self._extras[-1].add(Sprite("ui/help", 56), (44, -44))

    def arrange(self) -> None:
        above, below = self.frame.content.split_bottom(MAIN_TARGET + (4 if self.frame.portrait else 2) * GAP)
        tall = (CARD_HEIGHT + TARGET + GAP / 2) / CARD_WIDTH
        cells = above.grid(len(self._cards), largest=CARD_WIDTH * 1.2, aspect=tall)
        for card, robot, cell in zip(self._cards, self._robots, cells, strict=True):
            top, bottom = cell.split_bottom(TARGET + GAP / 2)
            card.fit(top)
            robot.at = bottom.center
        self._go.at = x, y = below.center
        size = TARGET + 6 if self.frame.portrait else SMALL_TILE - 22
        for side, nodes in ((-1, self._variants[::-1]), (1, self._extras)):
            in_a_row = 2 if self.frame.portrait else 3
            for index, node in enumerate(nodes):
                row, column = divmod(index, in_a_row)
                across = MAIN_TARGET / 2 + 2 * GAP + size / 2 + column * (size + GAP)
                down = (row - (len(nodes) - 1) // in_a_row / 2) * (size + GAP / 2)
                node.fit(Box.around((x + side * across, y + down), size, size))
        self._scenery.arrange()
