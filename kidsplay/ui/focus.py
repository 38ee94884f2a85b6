"""Playing by keyboard or with one switch: a ring marks the button that Space presses."""

from collections.abc import Callable, Mapping, Sequence

from asynckivy import sleep
from kivy.graphics import Color, Line

from kidsplay.core.choices import SCAN_SECONDS, Choice
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, INK
from kidsplay.ui.kit.view import Chores


class Focus(Node):
    def __init__(self, buttons: Callable[[], Mapping[str, Node]]) -> None:
        super().__init__()
        self.one_switch = False
        self.wanted = False  # the ring shows from the first key until the next touch
        self._buttons = buttons
        self._choices: Sequence[Choice] = ()
        self._last_offer: Sequence[Choice] = ()
        self._index = 0
        self._ringed: Node | None = None
        self._scanning = Chores()
        self._rings = Line(width=7), Line(width=4)
        for instruction in (Color(*INK), self._rings[0], Color(*GOLD), self._rings[1]):
            self.canvas.add(instruction)
        self.visible = False

    @property
    def choice(self) -> Choice | None:
        return self._choices[self._index] if self._choices else None

    def offered(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        if self._choices:
            # On a screen that asks the same again, such as after a toggle, the ring stays where it was.
            if self.one_switch or [c.command for c in self._choices] != [c.command for c in self._last_offer]:
                self._index = 0
            self._last_offer = self._choices
        self._scanning.cancel()
        if self.one_switch and len(choices) > 1 and not choices[0].adult:
            self._scanning.start(self._scan())
        self.redraw()

    def move(self, steps: int) -> None:
        if self._choices:
            self._index = (self._index + steps) % len(self._choices)
        self.redraw()

    def redraw(self) -> None:
        choice = self.choice if self.wanted or self.one_switch else None
        button = self._buttons().get(choice.command) if choice else None
        self.visible = bool(button)
        if button is not self._ringed:
            for node, ringed in ((self._ringed, False), (button, True)):
                if node and node.on_ring:
                    node.on_ring(ringed)
            self._ringed = button
        if button:
            box = button.bounds().inset(-2)
            self.at, corner = box.center, min(box.width, box.height) * 0.3
            for ring in self._rings:
                ring.rounded_rectangle = -box.width / 2, -box.height / 2, box.width, box.height, corner

    async def _scan(self) -> None:
        while True:
            await sleep(SCAN_SECONDS * (2 if self._index == 0 else 1))
            self.move(1)
            while self.choice and self.choice.adult:
                self.move(1)
