"""The older rule's two cards, close up. Beside each lies the same stretch of road, with its move along it."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import asyncgui

from kidsplay.games.candy_land.board import COLORS as ROAD_COLORS
from kidsplay.games.candy_land.board import Board
from kidsplay.games.candy_land.rules import Move
from kidsplay.ui.games.candy_land.cards import BACK, Card
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import badge
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import GAP, Box, Frame
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD
from kidsplay.ui.kit.sprites import Block, Cardboard, Panel, Sprite

MOST_STOPS, SHORTENED = 13, 3
PITCH, PAWN = 100, 200
ROAD_Y, BAR_Y, LANE_HEIGHT = 62, 146, 380
UNUSED = 0.25  # the opacity of what a move does not pass
VEIL = (0.24, 0.14, 0.3, 0.45)

Stops = list[int | None]  # spaces; None stands for many
MakePawn = Callable[[float], Figure]


def stops_for(moves: Sequence[Move]) -> Stops:
    """Every space on which either move begins, lands or ends, and the stretches between, shortened to fit."""
    marked = sorted({space for move in moves for space in (move.start, move.landing, move.end)})
    stretches = sorted((range(low + 1, high) for low, high in pairwise(marked)), key=len)
    room, between = MOST_STOPS - len(marked), dict[int, Stops]()
    for done, stretch in enumerate(stretches, 1):
        fits = len(stretch) <= max(SHORTENED, room - SHORTENED * (len(stretches) - done))
        shown: Stops = [*stretch] if fits else [stretch[0], None, stretch[-1]]
        between[stretch.start - 1], room = shown, room - len(shown)
    return [stop for space in marked for stop in (space, *between.get(space, ()))]


class Lane(Node):
    """The pawns stand above the road, so that they hide none of it."""

    def __init__(self, board: Board, stops: Stops, move: Move, make_pawn: MakePawn) -> None:
        stops = stops if stops[-1] == board.rainbow else [*stops, None]  # the rest of the way
        super().__init__((len(stops) + 1.6) * PITCH, LANE_HEIGHT)
        places = [(index + 0.8) * PITCH - self.width / 2 for index in range(len(stops))]
        start, landing, end = (places[stops.index(each)] for each in (move.start, move.landing, move.end))
        for x, stop in zip(places, stops, strict=True):
            passed = min(start, landing) <= x <= max(start, landing) or x == end
            self.add(_space(board, stop), (x, ROAD_Y)).opacity = 1 if passed else UNUSED
        self.add(Sprite("candy/castle", PITCH * 1.25), (places[-1] + PITCH * 1.15, ROAD_Y - 14))
        if (shortcut := board.shortcuts.get(move.landing)) and end - landing > PITCH:
            bridge = self.add(Sprite(f"candy/bridge-{shortcut.name}"), ((landing + end) / 2, ROAD_Y))
            bridge.resize(end - landing - PITCH, PITCH * 0.8)
        self.add(Sprite("ui/ring", PITCH * 1.5, GOLD), (end, ROAD_Y))
        back = end < start
        if end != start:
            color = "orange" if back else "green"
            self.add(Panel(abs(end - start), 26, COLORS[color], corner=13), ((start + end) / 2, BAR_Y))
            self.add(badge("ui/back" if back else "ui/next", color, 70), (end, BAR_Y))
            self.add(make_pawn(PAWN * 0.8), (start, ROAD_Y - PITCH / 2 - PAWN * 0.38)).opacity = 0.55
        self._from, self._to = ((x, ROAD_Y - PITCH / 2 - PAWN * 0.47) for x in (start, end))
        self._pawn = self.add(make_pawn(PAWN), self._to)
        self._pawn.feel("oops" if back or move.end in board.licorice else "cheer")

    async def try_out(self) -> None:
        self._pawn.at = self._from
        try:
            await motion.hop(self._pawn, self._to, 0.55, 50)
        finally:
            self._pawn.at, self._pawn.lift, self._pawn.squash = self._to, 0, 0


def _space(board: Board, space: int | None) -> Node:
    if space is None:
        return Sprite("ui/more", PITCH * 0.8)
    kind = board.spaces[space]
    if kind not in ROAD_COLORS:
        return Sprite(f"candy/spot-{kind}", PITCH * 1.06)
    tile = Sprite(f"candy/tile-{kind}", PITCH * 1.16)
    if space in board.licorice:
        tile.add(Sprite("candy/licorice-drip", PITCH))
    tile.add(Sprite(f"candy/mark-{kind}", PITCH * 0.62), (7, 0))
    return tile


class Offer(Cardboard):
    """A card with its lane. A touch on either picks the card."""

    def __init__(self, move: Move, lane: Lane) -> None:
        super().__init__(1, 1, corner=56)
        self.command, self.scenery = move.card, True
        self.card, self.lane = self.add(Card(move.card).pressable(move.card)), self.add(lane)
        if move.end < move.start:
            self.card.add(badge("ui/back", "orange", 130), (-110, -160))

    def fill(self, box: Box) -> None:
        super().fill(box)
        inner = Box.around((0, -4), box.width, box.height).inset(2 * GAP)
        if box.width > 2 * box.height:
            card, lane = inner.split_left(inner.height * 0.72)
        else:
            card, lane = inner.split_bottom(inner.height * 0.46)
        self.card.fit(card)
        self.lane.fit(lane, largest=1)


class Weighing(Node):
    def __init__(self) -> None:
        super().__init__()
        self._veil = self.add(Block(VEIL))
        self._offers: dict[str, Offer] = {}
        self._put_away()

    def hold(self, board: Board, moves: Sequence[Move], make_pawn: MakePawn) -> None:
        """With no moves, it is put away."""
        self._put_away()
        stops = stops_for(moves)
        # Two cards of one kind are one offer.
        by_card = {move.card: move for move in moves}
        self._offers = {
            card: self.add(Offer(move, Lane(board, stops, move, make_pawn))) for card, move in by_card.items()
        }
        self._veil.visible = bool(moves)

    def arrange(self, frame: Frame) -> None:
        self._veil.fill(frame.whole)
        area = frame.content
        height = min(area.height / 2 - GAP, 500 if frame.portrait else 370)
        places = area.centers(len(self._offers), 1, (0, height + GAP)) if self._offers else []
        for offer, place in zip(self._offers.values(), places, strict=True):
            offer.fill(Box.around(place, area.width, height))

    async def deal(self) -> None:
        for offer in self._offers.values():
            offer.card.change(BACK)
        flips = (offer.card.flip(card) for card, offer in self._offers.items())
        await asyncgui.wait_all(*flips, *(offer.lane.try_out() for offer in self._offers.values()))

    async def highlight(self, card: str) -> None:
        offer = self._offers[card]
        await asyncgui.wait_all(motion.bounce(offer.card, 0.12, 0.5), offer.lane.try_out())

    async def keep(self, card: str) -> None:
        for other in self._offers.keys() - {card}:
            self._offers[other].opacity = UNUSED
        await asyncgui.wait_all(motion.bounce(self._offers[card].card), motion.tween(self, 0.35, opacity=0))
        self._put_away()

    def _put_away(self) -> None:
        """Not by `visible`, which a visit sets for every part of the board when it ends."""
        for offer in self._offers.values():
            offer.dispose()
        self._offers, self._veil.visible, self.opacity = {}, False, 1
