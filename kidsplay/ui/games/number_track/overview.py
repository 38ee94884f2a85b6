"""The whole of a long track at a glance: evenly spaced numbers, with each player's face and castle."""

from collections.abc import Sequence

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, WHITE, Color, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text

PITCH = 46
FACE_SIZE = 54
ROW = 22  # the numbers' level
STONE_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")


def color_of(square: int) -> Color:
    return paled(COLORS[STONE_COLORS[(square - 1) % len(STONE_COLORS)]], 0.5)


class Overview(Node):
    def __init__(self, goals: Sequence[int], faces: Sequence[Node]) -> None:
        self._last = max(goals)
        super().__init__(PITCH * (self._last + 1) + 44, 124)
        self.add(Cardboard(self.width, self.height, corner=40))
        self._in_sight = self.add(Node())
        self.add(Sprite("ui/next", 28, COLORS["green"]), (self._x(0), ROW))
        for square in range(1, self._last + 1):
            disc = self.add(Sprite("ui/disc", PITCH - 3, color_of(square)), (self._x(square), ROW))
            disc.add(Text(str(square), 26))
        for goal in set(goals):
            self.add(Sprite("candy/castle", 56), (self._x(goal), ROW - 50))
        self._faces = [self.add(face) for face in faces]

    def frame(self, squares: int) -> None:
        """Marks as many squares as the large track shows."""
        for margin, color in ((10, GOLD), (2, WHITE)):
            self._in_sight.add(Panel(PITCH * squares + margin, PITCH + margin, color, corner=PITCH / 2))

    def look_at(self, square: float) -> None:
        self._in_sight.at = self._x(square), ROW

    def stand(self, positions: Sequence[int], turn: int) -> None:
        for seat in sorted(range(len(positions)), key=lambda seat: seat == turn):
            self.add(self._faces[seat], self._place(seat, positions)).lift = 0

    async def hop(self, seat: int, positions: Sequence[int], seconds: float) -> None:
        await motion.hop(self._faces[seat], self._place(seat, positions), seconds, 16)

    def _place(self, seat: int, positions: Sequence[int]) -> Point:
        sharing = [each for each, square in enumerate(positions) if square == positions[seat]]
        return self._x(positions[seat]) + 16 * off_center(sharing.index(seat), len(sharing)), ROW - 50

    def _x(self, square: float) -> float:
        return (square - self._last / 2) * PITCH
