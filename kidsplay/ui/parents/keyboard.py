"""The on-screen keyboard for names. A real keyboard types into the same field."""

from collections.abc import Callable
from functools import partial

from kidsplay.core.parents import DONE_KEY, Button
from kidsplay.core.text import tr
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Text, one_line
from kidsplay.ui.parents.entering import ERASE, FIELD_HEIGHT, TypingView
from kidsplay.ui.parents.page import MARGIN
from kidsplay.ui.parents.parts import NOTE_SIZE, SOFT_INK, TONES, paper

# Each layer's three rows, under the sign of the key that leads to it.
LAYERS = {
    "abc": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "éñ": ("áàâäãåæçéè", "êëíìîïñóòô", "öõøúùûü"),
    "123": ("1234567890", "ąćčęěğıłńő", "řśşšßýž"),
}
COLUMNS, ROWS = 10, 4
KEY_HEIGHT, KEY_GAP = 100, 8
ABOVE_KEYS = 210


class KeyboardView(TypingView):
    _layer = "abc"
    _capitals: bool | None = None  # None: at the start of a word
    _keys: Node | None = None
    _drawn: tuple[str, bool] | None = None

    def build(self) -> None:
        super().build()
        self._layer, self._capitals = "abc", None

    def draw(self, room: Box) -> None:
        scene = self.scene
        page = Box.around(room.center, room.width, ABOVE_KEYS + ROWS * KEY_HEIGHT + 2 * MARGIN)
        above, self._board = page.inset(MARGIN).split_bottom(ROWS * KEY_HEIGHT)
        self.root.add(paper(page))
        self.root.add(one_line(scene.title, 42, above.width), above.at(0.5, 0.1))
        note = Text(scene.problem or scene.note, NOTE_SIZE, TONES["danger"] if scene.problem else SOFT_INK)
        self.root.add(note, above.at(0.5, 0.33))
        self._keys, self._drawn = self.root.add(Node()), None
        self.add_field(Box.around(above.at(0.5, 0.68), min(above.width, 800), FIELD_HEIGHT))

    def type(self, text: str) -> None:
        self._capitals = None
        super().type(text)

    def text_changed(self) -> None:
        super().text_changed()
        self._draw_keys()

    @property
    def _upper(self) -> bool:
        text = self.scene.entry.text
        return (not text or text[-1] in " -'") if self._capitals is None else self._capitals

    def _shift(self) -> None:
        self._capitals = not self._upper
        self._draw_keys()

    def _turn_to(self, layer: str) -> None:
        self._layer = layer
        self._draw_keys()

    def _type_letter(self, letter: str) -> None:
        if letter.isalpha():
            self._layer = "abc"  # one accent at a time is all that most names need
        self.type(letter)

    def _draw_keys(self) -> None:
        assert self._keys is not None
        if self._drawn == (self._layer, self._upper):
            return
        self._drawn = self._layer, self._upper
        self._keys.clear()
        for row, letters in enumerate(LAYERS[self._layer]):
            for index, letter in enumerate(letters):
                capital = letter.upper()
                shown = capital if self._upper and len(capital) == 1 else letter
                column = (COLUMNS - len(letters)) / 2 + index
                self._key(Button(None, shown), row, column, 1, partial(self._type_letter, shown))
        self._key(Button(None, "Aa", chosen=self._upper), 2, 0, 1.5, self._shift)
        self._key(ERASE, 2, 8.5, 1.5, self.erase)
        for column, layer in enumerate(layer for layer in LAYERS if layer != self._layer):
            self._key(Button(None, layer), 3, column * 1.25, 1.25, partial(self._turn_to, layer))
        for start, span, text in ((2.5, 1, "'"), (3.5, 2.5, " "), (6, 1, "-"), (7, 1, ".")):
            face = Button(None, text.strip() or tr("space"))
            self._key(face, 3, start, span, partial(self.type, text))
        self._key(DONE_KEY, 3, 8, 2, None)

    def _key(
        self, face: Button, row: int, column: float, span: float, act: Callable[[], object] | None
    ) -> None:
        assert self._keys is not None
        center = self._board.at((column + span / 2) / COLUMNS, (row + 0.5) / ROWS)
        box = Box.around(center, self._board.width / COLUMNS * span - KEY_GAP, KEY_HEIGHT - KEY_GAP)
        self.add_key(self._keys, face, box, act, 40 if len(face.text) == 1 else 30)
