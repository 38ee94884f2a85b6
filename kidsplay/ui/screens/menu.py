"""Big pictures to choose from: home, the lessons, who is playing, and the resting screens."""

from kidsplay.core.choices import Choice
from kidsplay.core.scenes import Menu
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import RoundButton, Tile, badge
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.view import View

TILE = 300


class MenuView(View[Menu]):
    _shown: tuple[str, ...] = ()

    def build(self) -> None:
        scene = self.scene
        self.set_backdrop(scene.backdrop)
        self.root.clear()
        # With nothing else to choose, a touch anywhere is the main button.
        self._anywhere = self.root.add(
            Node().pressable(scene.main.command if scene.main and not scene.tiles else None)
        )
        self._tiles = [self.root.add(Tile(choice.command, choice.picture, TILE)) for choice in scene.tiles]
        for tile in self._tiles:
            if tile.command in scene.chosen:
                tile.add(badge("ui/check", "green", TILE * 0.42), (TILE * 0.3, TILE * 0.3))
        self._main = scene.main and self.root.add(_main_button(scene.main))
        commands = tuple(choice.command for choice in scene.tiles)
        if commands != self._shown:
            self._shown = commands
            for tile in self._tiles:
                self.chores.start(motion.pop_in(tile))

    def arrange(self) -> None:
        area, whole = self.frame.content, self.frame.whole
        self._anywhere.at, self._anywhere.width, self._anywhere.height = (
            whole.center,
            whole.width,
            whole.height,
        )
        if self._main and not self._tiles:
            self._main.at = area.at(0.84, 0.3)  # in the sky, clear of the picture's characters
        elif self._main:
            beside = len(self._tiles) > 4 and not self.frame.portrait
            area, corner = (area.split_right if beside else area.split_bottom)(self._main.width + 2 * GAP)
            self._main.at = corner.center
        for tile, cell in zip(self._tiles, area.grid(len(self._tiles), largest=380), strict=True):
            tile.fit(cell)


def _main_button(choice: Choice) -> Node:
    if not choice.picture:
        return RoundButton(choice.command, "ui/play", size=MAIN_TARGET)
    tile = Tile(choice.command, choice.picture, 250)
    tile.add(badge("ui/play", "green", 140), (56, 56))
    return tile
