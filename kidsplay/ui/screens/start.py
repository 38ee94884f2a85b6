"""The start screen: a card for each piece, and one big button between a few small ones."""

from collections.abc import Sequence

from kidsplay.core.choices import Choice
from kidsplay.core.scenes import Start, Whose
from kidsplay.core.seats import Seat
from kidsplay.games import GAMES
from kidsplay.games.spinning import SPIN
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, look_of, owner_badge
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import FRAME_COLORS, Portrait, Tile, badge, button_for, picture
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.screens.for_adults import name_tag
from kidsplay.ui.screens.menu import MenuView
from kidsplay.ui.screens.scenery import company_of

CARD_WIDTH, CARD_HEIGHT = 250, 320
SMALL_TILE, HELD = 150, 72
LEFT_OUT = 0.82  # the size of a piece that nobody plays, once everybody has one


class PieceCard(Cardboard):
    def __init__(self, look: Look, piece: str, seat: Seat | None, label: str) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT)
        self.command = piece
        if seat:
            color = COLORS["blue" if seat.friend else "green"]
            self.add(Panel(CARD_WIDTH, CARD_HEIGHT, color, corner=66))
            self.add(Panel(CARD_WIDTH - 20, CARD_HEIGHT - 20, paled(color, 0.8), corner=54))
        self.figure = self.add(look.figure(piece, 250 if seat else 220, seat.portrait if seat else None))
        if seat:
            self.figure.feel("cheer")
            mark = owner_badge(seat, 96) if seat.friend else badge("ui/check", "green", 72)
            self.add(mark, (92, -126))
        if label:
            self.add(name_tag(label, CARD_WIDTH), (0, CARD_HEIGHT / 2 - 8))


class StartView(View[Start]):
    _seats: tuple[Seat, ...] = ()
    _picker: Choice | None = None

    def build(self) -> None:
        scene, look = self.scene, look_of(self.scene.game)
        self.set_backdrop(look.backdrop)
        self.root.clear()
        self._scenery = company_of(self)
        seats = {seat.piece: seat for seat in scene.seats}
        self._cards: list[PieceCard] = []
        for piece in (each.command for each in scene.pieces):
            seat = seats.get(piece)
            self._cards.append(
                card := self.root.add(PieceCard(look, piece, seat, scene.labels.get(piece, "")))
            )
            if seat and seat not in self._seats:
                self.chores.start(motion.jump(card.figure, 40))
                self.chores.start(burst(card, (0, -60), 150))
            elif scene.picking and not seat:
                self.chores.start(motion.wiggle(card.figure))
        self._seats = scene.seats
        self._go = self.root.add(button_for(scene.go, size=MAIN_TARGET + 8))
        self._left = [self.root.add(each) for each in self._options()]
        self._right = [self.root.add(each) for each in self._ways_in()]
        if scene.picking and (scene.animal != self._picker or not scene.animal):
            self.chores.start(motion.pop_in(self._right[0], 0.5))
        self._picker = scene.animal

    def arrange(self) -> None:
        portrait = self.frame.portrait
        above, below = self.frame.content.split_bottom(2 * (TARGET + GAP) + (4 if portrait else 2) * GAP)
        cells = above.grid(len(self._cards), largest=CARD_WIDTH * 1.2, aspect=CARD_HEIGHT / CARD_WIDTH)
        playing = {seat.piece for seat in self.scene.seats}
        for card, cell in zip(self._cards, cells, strict=True):
            card.fit(cell)
            if playing and not self.scene.picking and card.command not in playing:
                card.zoom *= LEFT_OUT
        self._go.at = below.center
        width = (below.width - self._go.width) / 2 - GAP
        left, right = below.split_left(width)[0], below.split_right(width)[1]
        for nodes, side in ((self._left, left), (self._right, right)):
            largest = max((node.width for node in nodes), default=0)
            for node, cell in zip(nodes, side.grid(len(nodes), largest), strict=True):
                node.fit(cell, largest=1)
        self._scenery.arrange()

    def _options(self) -> Sequence[Node]:
        """Closed, they are one tile that shows the length of the game."""
        scene = self.scene
        if scene.lid:
            shown = next((each for each in scene.options if each.command == scene.variant), scene.options[-1])
            lid = Tile(scene.lid.command, shown.picture, SMALL_TILE)
            lid.add(badge(str(scene.lid.picture), "cream", 64), (54, 54))
            # The guest's is the farther from the green button, which small fingers often miss.
            return [*([_guests_way_in(scene.as_guest, scene.game)] if scene.as_guest else []), lid]
        tiles = [Tile(each.command, each.picture, SMALL_TILE) for each in scene.options]
        for tile in tiles:
            if tile.command == scene.variant:
                tile.add(badge("ui/check", "green", 64), (54, -54))
        return tiles

    def _ways_in(self) -> Sequence[Node]:
        scene, nodes = self.scene, list[Node]()
        if scene.picking:
            nodes.append(_picker(scene.animal))
        if scene.action:
            nodes.append(_action(scene.action))
        if scene.resume:
            nodes.append(Tile(scene.resume.command, scene.resume.picture, MAIN_TARGET))
            nodes[-1].add(badge("ui/play", "green", 104), (56, 56))
        if scene.who:
            nodes.append(_faces(scene.who, scene.faces))
        return nodes


class WhoseView(MenuView):
    scene: Whose

    @property
    def room(self) -> Box:
        return self._parts[1]

    @property
    def _parts(self) -> tuple[Box, Box]:
        return self.frame.content.split_bottom(self.frame.content.height * 0.56)

    def build(self) -> None:
        super().build()
        self._card = self.root.add(PieceCard(look_of(self.scene.game), self.scene.piece, None, ""))
        self._card.pressable(None).add(badge("ui/help", "purple", 96), (100, -120))

    def arrange(self) -> None:
        self._card.fit(self._parts[0].inset(GAP))
        super().arrange()


def _picker(animal: Choice | None) -> Node:
    """Whose turn it is to pick, in a ring of gold."""
    ring = Sprite("ui/disc", MAIN_TARGET, GOLD).pressable(animal.command if animal else None)
    ring.add(picture(animal.picture, MAIN_TARGET - 20) if animal else Portrait(None, MAIN_TARGET - 20))
    ring.add(badge("ui/help", "purple", 76), (74, -74))
    return ring


def _cards(action: Choice) -> Node:
    pile = Node(MAIN_TARGET).pressable(action.command)
    for angle in (-9, 7, 0):
        pile.add(picture(action.picture, MAIN_TARGET * 0.78)).angle = angle
    return pile


def _spinner(action: Choice) -> Node:
    holder = Node(MAIN_TARGET).pressable(action.command)
    spinner = holder.add(Spinner(action.command, lambda sound: None).pressable(None))
    spinner.set_sectors([Sector(color, paled(COLORS[color], 0.4), Node) for color in FRAME_COLORS])
    spinner.zoom = MAIN_TARGET / spinner.width
    return holder


def _guests_way_in(choice: Choice, game: str) -> Node:
    """The guest's star, holding the cards or the spinner."""
    tile, action = Tile(choice.command, choice.picture, SMALL_TILE), GAMES[game].action
    held = tile.add(_action(action).pressable(None), (50, 50))
    held.zoom = HELD / MAIN_TARGET
    return tile


def _action(action: Choice) -> Node:
    return _spinner(action) if action.command == SPIN else _cards(action)


def _faces(who: Choice, portraits: Sequence[int | None]) -> Node:
    tile = Cardboard(SMALL_TILE, SMALL_TILE).pressable(who.command)
    room = Box.around((0, -3), SMALL_TILE, SMALL_TILE)
    size = 100 if len(portraits) == 1 else 66
    places = room.centers(len(portraits), min(len(portraits), 2), (58, 54))
    for portrait, place in zip(portraits, places, strict=True):
        tile.add(Portrait(portrait, size), place)
    tile.add(badge("ui/plus", "blue", 60), (56, 56))
    return tile
