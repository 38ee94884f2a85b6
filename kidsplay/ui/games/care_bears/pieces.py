"""A star and a bear. Each is SIZE units wide, and a pose sets its `zoom`."""

from kidsplay.core.seats import Seat
from kidsplay.ui.games.table import Look, owner_badge
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import rgb
from kidsplay.ui.kit.sprites import Sprite

SIZE = 100
CHIP_ON_STAR = 0.86
GLOW = rgb("#FFFFFF", 0.55)


class Star(Node):
    """A white star of a row, or a yellow one of a path."""

    def __init__(self, symbol: str, kind: str) -> None:
        super().__init__(SIZE)
        self.symbol = symbol
        self._glow = self.add(Sprite("ui/disc", SIZE * 1.04, GLOW), (0, SIZE * 0.02))
        self._bare = self.add(Sprite(f"bears/star-{kind}", SIZE))
        self._bare.add(Sprite(f"bears/{symbol}", SIZE * 0.54), (0, SIZE * 0.04))
        self._chip = self.add(Sprite(f"bears/chip-{symbol}", SIZE * CHIP_ON_STAR))
        self.cover_up(False)
        self.offer(None)

    @property
    def covered(self) -> bool:
        return self._chip.visible

    def cover_up(self, covered: bool) -> None:
        """A chip hides its star altogether, so whatever is white and pointed still lacks one."""
        self._bare.visible, self._chip.visible = not covered, covered

    def offer(self, command: str | None) -> None:
        """A target has a bubble around it."""
        self.command, self.opacity, self._glow.visible = command, 1.0, command is not None
        self.on_press = None


class Bear(Node):
    """With the badge of whoever plays it."""

    def __init__(self, look: Look, piece: str) -> None:
        super().__init__(SIZE)
        self.figure = self.add(look.figure(piece, SIZE))
        self.badge = self.add(Node(), (-SIZE * 0.36, SIZE * 0.24))

    def belong_to(self, seat: Seat) -> None:
        self.badge.clear()
        self.badge.add(owner_badge(seat, SIZE * 0.34))
