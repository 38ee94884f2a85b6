"""Someone who lives along the road: a body with a face on it, and a way of moving of its own."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from asynckivy import sleep

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite

SIDE, FEET = 256, 236  # in the units of the drawings, from their top left
SYLLABLE_SECONDS = 0.17
HAT = -1  # among the numbers of the spots


class Pose(NamedTuple):
    lift: float = 0
    angle: float = 0
    squash: float = 0
    spin: float = 0  # in whole turns


class Spot(NamedTuple):
    """Of a picture on the body."""

    x: float
    y: float
    width: float
    angle: float = 0


def _swing(share: float, times: float) -> float:
    return math.sin(math.tau * times * share) * math.sin(math.pi * share)


def _hops(share: float, times: int) -> float:
    return abs(math.sin(math.pi * times * share))


@dataclass(frozen=True)
class Habits:
    face: Spot
    pose: Callable[[float], Pose]  # through one movement, which ends where it began
    sound: str
    takes: Literal["eats", "keeps", "paints"] = "keeps"  # what it is given
    spots: tuple[Spot, ...] = ()  # where it keeps each thing
    hat: Spot | None = None
    home: str = ""  # its backdrop, if that is not named after it
    flies: bool = False  # when it rejoices
    raft: str = ""  # for its visitor to stand on


HABITS = {
    "house": Habits(
        Spot(128, 170, 147),
        lambda at: Pose(squash=-0.13 * _swing(at, 1.5)),
        "pop",
        spots=(Spot(62, 84, 78, -20), Spot(128, 26, 78, 22), Spot(196, 86, 78, 64)),
    ),
    "snowman": Habits(
        Spot(112, 98, 100),
        lambda at: Pose(angle=6 * _swing(at, 2), squash=0.09 * _swing(at, 4)),
        "boing",
        "eats",
    ),
    "gumdrop": Habits(
        Spot(132, 124, 108),
        lambda at: Pose(lift=34 * _hops(at, 2), squash=0.16 * _hops(at, 1) * (1 - 2 * _hops(at, 2))),
        "boing",
        hat=Spot(132, 8, 116),
        home="lands/gumdrop",
    ),
    "farmer": Habits(
        Spot(136, 100, 92, 22),
        lambda at: Pose(angle=-20 * _hops(at, 1), lift=6 * _hops(at, 2)),
        "hop",
        spots=(Spot(44, 200, 84, -12), Spot(112, 194, 84), Spot(184, 200, 84, 12)),
    ),
    "lollipop": Habits(
        Spot(128, 84, 96),
        lambda at: Pose(lift=12 * _hops(at, 1), angle=7 * _swing(at, 1), spin=motion.smooth(at)),
        "sparkle",
        spots=(Spot(26, 66, 92, -14), Spot(232, 70, 92, 14), Spot(204, 12, 84, 20)),
        hat=Spot(128, -12, 100),
        flies=True,
    ),
    "captain": Habits(
        Spot(124, 119, 88),
        lambda at: Pose(angle=13 * _swing(at, 1.5), lift=8 * _swing(at, 1)),
        "splash",
        spots=(Spot(52, 100, 66, -18), Spot(126, 38, 74), Spot(198, 104, 66, 18)),
        raft="things/cookie",
    ),
    "octopus": Habits(
        Spot(128, 122, 115),
        lambda at: Pose(angle=4 * _swing(at, 1), squash=0.15 * _swing(at, 2)),
        "licorice",
        hat=Spot(128, 8, 122),
    ),
    "bird": Habits(
        Spot(128, 112, 146),
        lambda at: Pose(lift=36 * _hops(at, 1), angle=9 * _swing(at, 4)),
        "chip",
        "paints",
        hat=Spot(128, 12, 118),
        flies=True,
    ),
    "goat": Habits(
        Spot(128, 106, 118),
        lambda at: Pose(lift=12 * _hops(at, 3), squash=0.12 * _hops(at, 1)),
        "hop",
        "eats",
    ),
}


class Resident(Node):
    """`worn` has a picture for each spot in use. It is shared, so a new hat shows on the board too."""

    def __init__(self, name: str, size: float, worn: dict[int, str]) -> None:
        super().__init__(SIDE)
        self.name, self.habits, self.worn, self.zoom = name, HABITS[name], worn, size / SIDE
        # Each turns about the feet, and neither disturbs the other.
        self._breathing = self.add(Node(), (0, FEET - SIDE / 2))
        self._moving = self._breathing.add(Node())
        self._put(self._moving, Sprite(f"residents/{name}", SIDE), Spot(SIDE / 2, SIDE / 2, SIDE))
        self.face = Figure("residents/face", self.habits.face.width)
        self._put(self._moving, self.face, self.habits.face)
        self._things = self._moving.add(Node())
        self.dress()

    def place_of(self, spot: Spot) -> Point:
        """In its parent's units."""
        return self.at[0] + (spot.x - SIDE / 2) * self.zoom, self.at[1] + (spot.y - SIDE / 2) * self.zoom

    def spot(self, number: int) -> Spot:
        return self.habits.hat if number == HAT and self.habits.hat else self.habits.spots[number]

    def dress(self) -> None:
        self._things.clear()
        for number, picture in self.worn.items():
            self._put(self._things, Sprite(picture, self.spot(number).width), self.spot(number))

    async def move(self, seconds: float = 0.8) -> None:
        try:
            await motion.animate(
                seconds, lambda at: _strike(self._moving, self.habits.pose(at)), motion.linear
            )
        finally:
            _strike(self._moving, Pose())

    async def giggle(self, seconds: float = 0.8) -> None:
        with self.face.cheering():
            await self.move(seconds)

    async def idle(self) -> None:
        """Never returns. It is a faint echo of its movement."""

        def draw(share: float) -> None:
            lift, angle, squash, _ = self.habits.pose(share)
            _strike(self._breathing, Pose(lift / 5, angle / 5, squash / 5 - 0.012 * _hops(share, 1)))

        while True:
            await motion.animate(2.4, draw, motion.linear)

    async def talk(self, tender: bool) -> None:
        """Never returns."""
        opened, closed = ("tender-talk", "tender") if tender else ("talk", "")
        try:
            while True:
                for mouth in (opened, opened if motion.tempo.reduced else closed):
                    if not self.face.picture.endswith("cheer"):  # a laugh goes first
                        self.face.feel(mouth)
                    await sleep(SYLLABLE_SECONDS)
        finally:
            self.face.feel()

    def _put(self, layer: Node, part: Node, spot: Spot) -> None:
        layer.add(part, (spot.x - SIDE / 2, spot.y - FEET)).angle = spot.angle


def _strike(node: Node, pose: Pose) -> None:
    node.lift, node.angle, node.squash = pose.lift, pose.angle, pose.squash
    facing = math.cos(math.tau * pose.spin)
    node.turn = math.copysign(0.3 + 0.7 * abs(facing), facing)  # nobody is as thin as a card
