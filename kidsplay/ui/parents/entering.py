"""What the number pad and the keyboard share: the text being typed, and keys that fill it."""

from collections.abc import Callable, Collection

from kidsplay.core.parents import OK, Button, Typing
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import WHITE
from kidsplay.ui.kit.sprites import Panel, one_line
from kidsplay.ui.parents.page import PageView
from kidsplay.ui.parents.parts import TAN, TONES, Pill

ERASE = Button(None, "", "ui/back", tone="danger")
FIELD_HEIGHT = 84

_NAVIGATION_KEYS = ("tab", "left", "right", "up", "down")


class TypingView(PageView[Typing]):
    _keys_enabled = False
    _navigating = False  # the arrows have moved the focus ring to a button, so Space presses it
    _held_text = ""

    def offered(self, commands: Collection[str]) -> None:
        # The keys wake with the buttons, so the doubled tap that opened this page types nothing.
        self._keys_enabled = OK in commands

    def on_key(self, key: str, text: str) -> bool:
        if text:
            # A held key sends its text again and again, with no new press in between.
            if text != self._held_text and not (self._navigating and text == " "):
                self._held_text, self._navigating = text, False
                self.type(text)
            return True
        self._held_text = ""
        self._navigating |= key in _NAVIGATION_KEYS
        if key == "backspace":
            self.erase()
        return key == "backspace" or (key == "spacebar" and not self._navigating)

    def type(self, text: str) -> None:
        if not self.scene.entry.type(text):
            self.chores.start(motion.wiggle(self._field, degrees=2))
        self.text_changed()

    def erase(self) -> None:
        self.scene.entry.erase()
        self.text_changed()

    def text_changed(self) -> None:
        entry = self.scene.entry
        self._letters.clear()
        text = "•" * len(entry.text) if entry.secret else entry.text
        label = self._letters.add(
            one_line(" ".join(text) if entry.digits else text, 46, self._field.width - 60)
        )
        self._letters.add(Panel(5, 48, TONES["chosen"], 2), (label.width / 2 + 6 if text else 0, 0))

    def add_field(self, box: Box) -> None:
        self._field = self.root.add(Node(box.width, box.height), box.center)
        self._field.add(Panel(box.width, box.height, TAN))
        self._field.add(Panel(box.width - 6, box.height - 8, WHITE, 29), (0, 1))
        self._letters = self._field.add(Node())
        self.text_changed()

    def add_key(
        self, parent: Node, face: Button, box: Box, act: Callable[[], object] | None, size: float
    ) -> None:
        """A key with a command is the flow's; any other only changes the entry."""
        key = parent.add(Pill(face, box.width, box.height, size), box.center)

        def press() -> None:
            if self._keys_enabled and act:
                self.play_sound("tap")
                self.chores.start(motion.dip(key))
                act()

        if act:
            key.on_press = press
