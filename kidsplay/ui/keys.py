"""Turns the keys of a keyboard, or of a switch, into presses."""

from collections.abc import Callable

from kidsplay.core.choices import CONTROLS, By
from kidsplay.ui.stage import Stage

SHORTCUTS = {key: control for control in CONTROLS for key in control.keys}
PRESSING_KEYS = ("spacebar", "enter", "numpadenter")
MOVING_KEYS = {"tab": 1, "right": 1, "down": 1, "left": -1, "up": -1}


class Keys:
    """A key goes by Kivy's name for it."""

    def __init__(
        self, stage: Stage, press: Callable[[str, By], None], on_activity: Callable[[], None]
    ) -> None:
        self._stage, self._press, self._on_activity = stage, press, on_activity
        self._held: set[str] = set()

    def down(self, key: str) -> None:
        if key in self._held:
            return
        self._held.add(key)
        self._on_activity()
        stage, focus = self._stage, self._stage.focus
        if stage.view and stage.view.on_key(key, ""):
            return
        if key in SHORTCUTS and SHORTCUTS[key] in stage.choices:
            self._press_button(SHORTCUTS[key].command)
        elif key in MOVING_KEYS:
            was_showing, focus.wanted = focus.visible, True
            focus.move(MOVING_KEYS[key] if was_showing else 0)
        elif key in PRESSING_KEYS and focus.has_choices:
            focus.wanted = True
            choice = None if focus.enter_row() else focus.choice
            if choice and choice.command in stage.buttons():
                self._press_button(choice.command)

    def up(self, key: str) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        """A window that loses the focus is never told that its keys came up."""
        self._held.clear()

    def type(self, text: str) -> None:
        if self._stage.view:
            self._stage.view.on_key("", text)

    def _press_button(self, command: str) -> None:
        self._stage.show_press(self._stage.button(command))
        self._press(command, "key")
