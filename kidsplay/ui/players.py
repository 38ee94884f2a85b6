"""Shows whose screen this is, and whose play time is ending."""

from collections.abc import Sequence

from asynckivy import sleep

from kidsplay.core.scenes import Regular
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, badge
from kidsplay.ui.kit.geometry import off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import rgb
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.screens.for_adults import name_tag

NIGHT = rgb("#4B3F94")
FACE, PITCH, MARGIN = 150, 164, 56
STARS = ((-1, -0.56, 36), (-1, 0.5, 22), (1, -0.62, 26), (1.04, -0.1, 18))  # across, down and size
REGULAR_PITCH, REGULAR_HEIGHT = 236, 230
HELD_UP_SECONDS = 2.0


class PlayerSign(Node):
    """The portrait of a child who plays alone. At a table, each piece wears its player's instead."""

    def __init__(self, size: float) -> None:
        super().__init__(size)
        self.portraits: tuple[int | None, ...] = ()
        self.visible = False

    def show(self, portraits: Sequence[int | None]) -> None:
        if tuple(portraits) != self.portraits:
            self.portraits, self.visible = tuple(portraits), len(portraits) == 1
            self.clear()
            if self.visible:
                self.add(Sprite("ui/disc", self.width))
                self.add(Portrait(portraits[0], self.width - 8))


def regulars(children: Sequence[Regular]) -> Node:
    """Each with something from last time in a thought bubble."""
    row = Node(len(children) * REGULAR_PITCH, REGULAR_HEIGHT)
    for index, child in enumerate(children):
        place = off_center(index, len(children)) * REGULAR_PITCH - (30 if child.memory else 0), 16
        face = row.add(Portrait(child.portrait, FACE).pressable(child.command), place)
        face.add(name_tag(child.label, FACE + 30), (0, FACE * 0.5))
        if child.memory:
            for at, size in (((66, -8), 20), ((82, -22), 28)):
                face.add(Sprite("ui/disc", size), at)
            face.add(Sprite("ui/disc", 104), (92, -76)).add(Sprite(child.memory, 74))
    return row


def sleepers(portraits: Sequence[int | None]) -> Node:
    """Those for whom it is time to rest, each wearing the moon."""
    row = Node(len(portraits) * PITCH, FACE)
    for face in row.add_row([Portrait(portrait, FACE) for portrait in portraits], PITCH):
        face.add(badge("bears/moon", "cream", FACE * 0.48), (FACE * 0.33, FACE * 0.35))
    return row


class NightCard(Node):
    """A piece of the night sky, held up for a moment."""

    async def hold_up(self, portraits: Sequence[int]) -> None:
        shown = sleepers(portraits) if portraits else badge("bears/moon", "cream", FACE)
        width, height = shown.width + 2 * MARGIN, shown.height + 2 * MARGIN
        self.add(Panel(width + 12, height + 12, corner=MARGIN * 1.6 + 6))
        self.add(Panel(width, height, NIGHT, corner=MARGIN * 1.6))
        for across, down, size in STARS:
            self.add(Sprite("ui/star", size), (across * (width / 2 - 40), down * height / 2))
        self.add(shown)
        try:
            await motion.pop_in(self)
            await sleep(HELD_UP_SECONDS)
        finally:
            self.clear()
