"""Big pictures to choose from: home, the lessons, who is playing, and the resting screens."""

from collections.abc import Sequence

from kidsplay.core.choices import Choice
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.scenes import Menu
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, Tile, badge, button_for
from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, TARGET, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, WHITE
from kidsplay.ui.kit.sprites import Panel
from kidsplay.ui.kit.view import View
from kidsplay.ui.players import regulars, sleepers
from kidsplay.ui.screens.for_adults import name_tag, note_card
from kidsplay.ui.screens.scenery import company_of

LARGEST_TILE = 380
TILE = 300
OWNER = 96
NOTE_WIDTH = 940
AMONG_CHOSEN = 0.9  # portraits make room for the green seats


class ChildTile(Node):
    """A portrait that fills its place. A chosen child sits on a green seat, and wears a check mark."""

    def __init__(
        self, command: str, portrait: int | None, chosen: bool, anyone_chosen: bool, resting: bool
    ) -> None:
        super().__init__(TILE)
        self.command = command
        if chosen:
            self.add(Panel(TILE * 1.08, TILE * 1.08, WHITE, corner=TILE * 0.3))
            self.add(Panel(TILE * 1.02, TILE * 1.02, COLORS["green"], corner=TILE * 0.27))
        face = self.add(Portrait(portrait, TILE * (AMONG_CHOSEN if anyone_chosen else 1)))
        face.children[-1].swell = 1.12
        if chosen:
            self.add(badge("ui/check", "green", TILE * 0.42), (TILE * 0.33, -TILE * 0.33))
        elif resting:
            face.opacity = 0.55
            self.add(badge("bears/moon", "cream", TILE * 0.42), (TILE * 0.33, -TILE * 0.33))


class MenuView(View[Menu]):
    _shown: tuple[str, ...] = ()
    _chosen: frozenset[str] = frozenset()

    @property
    def room(self) -> Box:
        return self.frame.content

    def build(self) -> None:
        scene = self.scene
        self.set_backdrop(scene.backdrop)
        self.root.clear()
        # With nothing else to choose, a touch anywhere is the main button.
        self._anywhere = self.root.add(
            Node().pressable(scene.main.command if scene.main and not scene.tiles else None)
        )
        self._scenery = company_of(self)
        self._tiles = [self.root.add(self._tile(choice)) for choice in scene.tiles]
        self._aside = scene.aside and self.root.add(button_for(scene.aside, "cream"))
        self._sleepers = self.root.add(sleepers(() if scene.tiles else scene.sleepers))
        self._regulars = self.root.add(regulars(scene.regulars))
        self._labels = self.root.add(Node())
        self._note = self.root.add(Node())
        self._main = scene.main and self.root.add(_main_button(scene.main, scene.owners))
        commands = tuple(choice.command for choice in scene.tiles)
        for tile in self._tiles:
            if commands != self._shown:
                self.chores.start(motion.pop_in(tile))
            elif tile.command in scene.chosen - self._chosen:
                self.chores.start(motion.jump(tile))
        self._shown, self._chosen = commands, scene.chosen

    def arrange(self) -> None:
        area, whole = self.room, self.frame.whole
        self._anywhere.fill(whole)
        if self._sleepers.children:  # in the sky, clear of the moon and the bed
            self._sleepers.fit(Box.around(whole.at(0.4, 0.24), whole.width * 0.46, TILE * 0.7))
        self._note.clear()
        if self.scene.note:
            card = self._note.add(note_card(self.scene.note, min(area.width, NOTE_WIDTH)))
            above, strip = area.split_bottom(card.height + GAP)
            card.at = strip.center
            # The tiles move up only if they must, for they would hide the sun.
            if self._main or area.grid(len(self._tiles), largest=LARGEST_TILE)[-1].bottom > strip.y:
                area = above
        if self._main and not self._tiles:
            # In the sky, clear of the picture's castle and characters.
            self._main.at = area.at(0.16, 0.13) if self.frame.portrait else area.at(0.84, 0.3)
        elif self.scene.regulars:
            area = self._put_regulars_below(area)
        elif self._main:
            beside = len(self._tiles) > 4 and not self.frame.portrait
            area, corner = (area.split_right if beside else area.split_bottom)(self._main.width + 2 * GAP)
            self._main.at = corner.center
        self._labels.clear()
        if self._aside and self.scene.aside:
            self._aside.at = self.frame.rail(0)
            tag = name_tag(self.scene.labels[self.scene.aside.command], TARGET + GAP)
            self._labels.add(tag, self._aside.bounds().at(0.5, 0.92))
        for tile, cell in zip(self._tiles, area.grid(len(self._tiles), largest=LARGEST_TILE), strict=True):
            tile.fit(cell)
            if label := self.scene.labels.get(tile.command or ""):
                self._labels.add(name_tag(label, cell.width + GAP / 2), cell.at(0.5, 0.97))
        self._scenery.arrange()

    def _put_regulars_below(self, area: Box) -> Box:
        """With the main tile beside them. Returns what is left."""
        main = self._main.width + GAP if self._main else 0
        above, strip = area.split_bottom(max(main, self._regulars.height + GAP))
        row = Box.around(strip.center, min(self._regulars.width + main, strip.width), strip.height)
        faces, corner = row.split_right(main)
        self._regulars.fit(faces, largest=1)
        if self._main:
            self._main.at = corner.center
        return above

    def _tile(self, choice: Choice) -> Node:
        if choice.command not in self.scene.labels and not isinstance(choice.picture, PortraitOf):
            return Tile(choice.command, choice.picture, TILE)
        chosen = self.scene.chosen
        portrait = choice.picture.portrait if isinstance(choice.picture, PortraitOf) else None
        return ChildTile(
            choice.command, portrait, choice.command in chosen, bool(chosen), portrait in self.scene.sleepers
        )


def _main_button(choice: Choice, owners: Sequence[int | None]) -> Node:
    if choice.name is None:
        return button_for(choice, size=MAIN_TARGET)
    tile = Tile(choice.command, choice.picture, 250)
    tile.add(badge("ui/play", "green", 140), (56, 56))
    pitch = min(OWNER, 190 / max(1, len(owners) - 1))
    tile.add_row([Portrait(portrait, OWNER) for portrait in owners], pitch, -88)
    return tile
