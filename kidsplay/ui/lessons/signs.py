"""Draws what is asked as a little rebus, for a child who cannot hear it."""

from collections.abc import Sequence
from typing import assert_never

from kidsplay.teaching.desk import Item, Sign, gap
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.geometry import Point, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, INK, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text
from kidsplay.ui.lessons.items import WIDTH, ItemNode

SIZE, BADGE = 250, 76
PALE = paled(INK, 0.72)  # a sign's own shapes have no color that could be taken for the answer
HEAP = ((-26, 0), (0, 0), (26, 0), (-13, -23), (13, -23), (0, -46))


class SignBoard(Node):
    """It covers the bear's bubble. Its badge says whose turn it is: eyes to watch, or a hand to answer."""

    def __init__(self, sign: Sign, watching: bool, marks: bool) -> None:
        super().__init__(SIZE)
        self.sign, self._marks = sign, marks
        if sign.kind != "wish":
            self.add(Panel(SIZE + 12, SIZE + 12, paled(COLORS["purple"], 0.5), corner=62))
            self.add(Panel(SIZE, SIZE, corner=56))
        self._draw(sign)
        badge = self.add(Sprite("ui/disc", BADGE, PALE if watching else GOLD), (-SIZE * 0.42, -SIZE * 0.47))
        badge.add(Sprite("ui/watching" if watching else "ui/hand", BADGE * 0.8))

    def _draw(self, sign: Sign) -> None:
        match sign.kind:
            case "wish":
                pass
            case "touch":
                self._thing(sign.things[0], 150, (-12, -16))
                self._hand((10, 10), 110)
            case "put":
                self._thing(sign.things[0], 104, (-58, -26))
                self._thing(sign.things[1], 124, (52, 52))
                self._arrow((42, -54), 48)
                if sign.things[1].form == "jar":  # one of several
                    self.add(question_mark(96), (52, 64))
            case "same":
                self._thing(sign.things[0], 140, (-30, -46))
                self._equals((-22, 70))
                self._answer((58, 66), 84)
            case "mix":
                self._thing(sign.things[0], 92, (-66, -56))
                self._plus((0, -56))
                self._thing(sign.things[1], 92, (66, -56))
                self._equals((-56, 56))
                self._answer((26, 56), 100)
            case "odd":
                for at in ((-52, -52), (52, -52), (-52, 52)):
                    self._card(at, 88).add(Sprite("ui/disc", 54, PALE))
                self._chosen((52, 52), 100)
                self._card((52, 52), 88).add(Sprite("ui/disc", 54, INK))
                self._hand((66, 66))
            case "fill":
                self._thing(gap(), 96, (0, -66))
                self._arrow((0, -14), -90)
                self._answer((0, 66), 96)
            case "how_many":
                self._thing(sign.things[0], 108, (-54, -46))
                self._answer((58, -44), 96)
                for number in (1, 2, 3):
                    self.add(number_badge(number, 52), (56 * number - 142, 64))
                for x in (66, 82, 98):
                    self.add(Sprite("ui/disc", 10, INK), (x, 76))
            case "more" | "fewer":
                self._heaps(wants_more=sign.kind == "more")
            case "as_many":
                for x in (-66, 0, 66):
                    self.add(Panel(7, 70, GOLD, corner=3), (x, -12))
                self.add(Sprite("things/plate", 230), (0, 48))
                for at in ((x, y) for x in (-66, 0, 66) for y in (-62, 42)):
                    self.add(Sprite("ui/disc", 44, INK), at)
                self._hand((44, 70), 70)
            case "order":
                for step, x in enumerate((-72, 0, 72), 1):
                    stair = self.add(Panel(64, 52 * step + 8, PALE, corner=16), (x, 92 - 26 * step))
                    for dot in range(step):
                        stair.add(Sprite("ui/disc", 36, INK), (0, 52 * dot - 26 * (step - 1)))
                self._arrow((-34, -50), -36)
            case "makes":
                self._thing(sign.things[0], 92, (-68, -56))
                self._plus((0, -56))
                self._answer((68, -56), 84)
                self._equals((-56, 56))
                self._thing(sign.things[1], 108, (26, 56))
            case "comes" | "goes":
                self._under_the_blanket(sign.things, comes=sign.kind == "comes")
            case _:
                assert_never(sign.kind)

    def _heaps(self, wants_more: bool) -> None:
        """The wanted plate is in the middle for both, so that no place on the desk is suggested."""
        wanted, other = (HEAP, HEAP[1:2]) if wants_more else (HEAP[1:2], HEAP)
        self._plate(other, (52, -64), 0.66).opacity = 0.55
        self._chosen((0, 34), 222, 142)
        self._plate(wanted, (-4, 66), 1.25)
        self._hand((66, 50))

    def _plate(self, heap: Sequence[Point], at: Point, zoom: float) -> Node:
        plate = self.add(Node(), at)
        plate.zoom = zoom
        plate.add(Sprite("things/plate"), (0, -6)).resize(156, 62)
        for x, up in heap:
            plate.add(Sprite("ui/disc", 26, INK), (x, up - 10))
        return plate

    def _under_the_blanket(self, things: tuple[Item, ...], comes: bool) -> None:
        self.add(Sprite("things/blanket"), (0, 78)).resize(170, 76)
        self.add(question_mark(84), (0, 78))
        for index, thing in enumerate(things):
            self._thing(thing, 76, (74 * off_center(index, len(things)), -68))
        self._arrow((0, 8), 90 if comes else -90)
        self._plus((-70, 4)) if comes else _stroke(self, (-70, 4), 36)

    def _thing(self, item: Item, size: float, at: Point) -> None:
        node = self.add(ItemNode(item, self._marks), at)
        node.command, node.zoom = None, size / WIDTH

    def _card(self, at: Point, size: float) -> Node:
        return self.add(Cardboard(size, size), at)

    def _answer(self, at: Point, size: float) -> None:
        self._chosen(at, size + 8)
        self._card(at, size).add(question_mark(size))

    def _chosen(self, at: Point, width: float, height: float | None = None) -> None:
        self.add(Panel(width, height or width, paled(GOLD, 0.3), corner=28), at)

    def _hand(self, tip: Point, size: float = 76) -> None:
        self.add(Sprite("ui/hand", size), (tip[0] + size * 0.25, tip[1] + size * 0.4))

    def _arrow(self, at: Point, degrees: float) -> None:
        """At 0 degrees it points to the right."""
        arrow = self.add(Node(), at)
        arrow.angle = degrees
        _stroke(arrow, (0, 0), 62)
        for side in (-1, 1):
            _stroke(arrow, (17, 10 * side), 38, -45 * side)

    def _equals(self, at: Point) -> None:
        for down in (-9, 9):
            _stroke(self, (at[0], at[1] + down), 32)

    def _plus(self, at: Point) -> None:
        for degrees in (0, 90):
            _stroke(self, at, 36, degrees)


def question_mark(size: float) -> Node:
    return Text("?", size * 0.72, INK)


def _stroke(on: Node, at: Point, length: float, degrees: float = 0) -> None:
    on.add(Panel(length, 11, INK, corner=5), at).angle = degrees
