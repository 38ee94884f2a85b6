"""A break: one big button to carry on, and a face for each child who may leave or come back."""

from kidsplay.core.scenes import Pause
from kidsplay.ui.games.table import look_of, owner_badge
from kidsplay.ui.kit.buttons import RoundButton, Tile, badge
from kidsplay.ui.kit.view import View

TILE = 190


class PauseView(View[Pause]):
    def build(self) -> None:
        look = look_of(self.scene.game) if self.scene.game else None
        self.set_backdrop(look.backdrop if look else "home/backdrop")
        self.root.clear()
        self._go = self.root.add(RoundButton("go", "ui/play", size=320))
        self._faces = []
        for seat in self.scene.seats if look else ():
            assert look is not None
            tile = self.root.add(Tile(seat.piece, f"{look.figures}{seat.piece}-face", TILE))
            tile.add(owner_badge(seat, 70), (-66, 66))
            tile.add(badge("ui/plus", "green", 70) if seat.away else badge("ui/wave", "purple", 70), (66, 66))
            self._faces.append(tile)

    def arrange(self) -> None:
        above, below = self.frame.content.split_bottom(260 if self._faces else 0)
        self._go.at = above.center
        for face, cell in zip(self._faces, below.grid(len(self._faces), TILE), strict=True):
            face.fit(cell)
