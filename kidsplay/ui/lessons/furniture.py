"""What a lesson's things lie on, and the stars on the way to a sticker."""

from kidsplay.teaching.desk import STARS, Desk, Land
from kidsplay.ui.kit.geometry import Box, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE, rgb
from kidsplay.ui.kit.sprites import Panel, Sprite, Timber

EASEL, POND = "easel", "lessons/pond"
# The backdrop and the surface of the places that are not lands of the games.
AT_HOME: dict[Land, tuple[str, str]] = {
    "playroom": ("lessons/backdrop", EASEL),
    "picnic": ("lessons/lawn", "lessons/cloth"),
}

LEG_WIDTH, LEG_LENGTH, LEG_LEAN = 36, 170, 9
POND_BANK = 22  # the stones reach to the mat's edge, and the bank lies outside it
STAR, STAR_PITCH, STAR_RISE = 62, 40, 24
NIGHT = rgb("#8E7BD6")


def pictures_of(land: Land) -> tuple[str, str]:
    """Its backdrop, and what things lie on there."""
    return AT_HOME.get(land, (f"lands/{land}", f"lands/{land}-mat"))


def surface_for(desk: Desk, land: Land) -> str:
    return POND if desk.water else pictures_of(land)[1]


class EaselStand(Node):
    """Its paper is white, so that it has no color of its own to be mistaken for the answer."""

    def __init__(self) -> None:
        super().__init__()
        self._legs = {side: self.add(Timber(LEG_WIDTH, LEG_LENGTH)) for side in (-1, 1)}
        self._board = self.add(Panel(10, 10, corner=52, picture="lessons/board", border=56))
        self._ledge = self.add(Timber(10, 10))
        self._clip = self.add(Sprite("lessons/clip", 130))

    def resize(self, width: float, height: float) -> None:
        self._board.resize(width, height)
        self._ledge.resize(width + 16, 28)
        self._ledge.at, self._clip.at = (0, height / 2 - 10), (0, 6 - height / 2)
        for side, leg in self._legs.items():
            leg.at, leg.angle = (side * (width / 2 - 70), height / 2 + 10), -side * LEG_LEAN


class Surface(Node):
    """One kind at a time, since each is a large texture."""

    kind = ""
    _piece: EaselStand | Sprite

    def become(self, kind: str) -> None:
        if kind != self.kind:
            self.clear()
            self.kind = kind
            self._piece = self.add(EaselStand() if kind == EASEL else Sprite(kind))

    def spread(self, mat: Box) -> None:
        box = mat.inset(-POND_BANK) if self.kind == POND else mat
        self.at = box.center
        self._piece.resize(box.width, box.height)


class StarChart(Panel):
    """Empty sockets in a patch of night sky, which fill with gold. They zigzag, to be as large as fits."""

    def __init__(self) -> None:
        super().__init__(STAR_PITCH * (STARS - 1) + STAR + 26, STAR + 2 * STAR_RISE + 22, WHITE, corner=44)
        self.add(Panel(self.width - 10, self.height - 10, NIGHT, corner=39))
        self.stars = [
            self.add(
                Sprite("lessons/star-socket", STAR),
                (off_center(index, STARS) * STAR_PITCH, STAR_RISE * (-1) ** index - 2),
            )
            for index in range(STARS)
        ]

    def light(self, count: int) -> None:
        for index, star in enumerate(self.stars):
            star.change("ui/star" if index < count else "lessons/star-socket")
