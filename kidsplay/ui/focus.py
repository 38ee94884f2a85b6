"""Playing by keyboard or with one switch: a ring marks the button that Space presses."""

from collections.abc import Callable, Mapping, Sequence

from asynckivy import sleep
from kivy.graphics import Color
from kivy.graphics import Line as Outline

from kidsplay.core.choices import HOME, STOP, Choice
from kidsplay.core.settings import Settings
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, INK
from kidsplay.ui.kit.view import Chores
from kidsplay.ui.scanning import ScanGroup, groups_of

WHILE_SPEAKING_SECONDS = 0.1
NAMING_SECONDS = 0.8  # the time to choose begins once a button has been named
ROUNDS_OF_A_ROW = 2  # with no press, before the ring goes back to the rows
HALF_LINE = 7
ROW_MARGINS = 14, 14, 14
ADULTS_CORNER = 28  # a rounder ring would cut across the words in a button's corners


class Focus(Node):
    def __init__(self, buttons: Callable[[], Mapping[str, Node]], speaking: Callable[[], bool]) -> None:
        super().__init__()
        self.settings = Settings()
        self.wanted = False  # the ring shows from the first key until the next touch
        self.on_reached: Callable[[ScanGroup], None] = lambda group: None
        self._buttons, self._speaking = buttons, speaking
        self._choices: Sequence[Choice] = ()
        self._last_offer: Sequence[Choice] = ()
        self.group: ScanGroup = ()  # in the ring: one button, or a row of them
        self._ringed: Node | None = None
        self.corner = 0.0
        self._scanning = Chores()
        self._rings = Outline(width=HALF_LINE), Outline(width=4)
        for instruction in (Color(*INK), self._rings[0], Color(*GOLD), self._rings[1]):
            self.canvas.add(instruction)
        self.visible = False

    @property
    def has_choices(self) -> bool:
        return bool(self._choices)

    @property
    def choice(self) -> Choice | None:
        return self.group[0] if self._choices and len(self.group) == 1 else None

    def offered(self, choices: Sequence[Choice]) -> None:
        # While a move is told only home and pause work, and a child drumming on a switch means neither.
        choices = choices if set(choices) - {HOME, STOP} else ()
        self._choices, one_switch = choices, self.settings.one_switch
        if choices:
            # On a screen that asks the same again, such as after a toggle, the ring stays where it was.
            if one_switch or [each.command for each in choices] != [
                each.command for each in self._last_offer
            ]:
                self.group = (choices[0],)
            self._last_offer = choices
        self._scanning.cancel()
        if one_switch and choices and not choices[0].adult:
            self._scanning.start(self._scan(()))
        self.redraw()

    def enter_row(self) -> bool:
        """Whether the ring was around a row, and now steps through it."""
        row = self.group
        if not self._choices or len(row) == 1:
            return False
        self._scanning.cancel()
        self._scanning.start(self._scan(row))
        return True

    def move(self, steps: int) -> None:
        if commands := [each.command for each in self._choices]:
            self.group = (self._choices[(commands.index(self.group[0].command) + steps) % len(commands)],)
        self.redraw()

    def redraw(self) -> None:
        shown = self._choices and (self.wanted or (self.settings.one_switch and not self._choices[0].adult))
        on_screen = self._buttons() if shown else {}
        buttons = [on_screen[each.command] for each in self.group if each.command in on_screen]
        self.visible, ringed = bool(buttons), buttons[0] if len(buttons) == 1 else None
        if ringed is not self._ringed:
            for node, has_it in ((self._ringed, False), (ringed, True)):
                if node and node.on_ring:
                    node.on_ring(has_it)
            self._ringed = ringed
        if buttons:
            margins = ringed.ring_margins if ringed else ROW_MARGINS
            self._surround(Box.around_all([button.bounds() for button in buttons]), *margins)

    def _surround(self, box: Box, sides: float, top: float, bottom: float) -> None:
        self.width, self.height = width, height = box.width + 2 * sides, box.height + top + bottom
        self.at, self.corner = (box.center[0], box.y - top + height / 2), min(width, height) * 0.3
        if self.group[0].adult:
            self.corner = min(self.corner, ADULTS_CORNER)
        for ring in self._rings:
            ring.rounded_rectangle = -width / 2, -height / 2, width, height, self.corner

    async def _scan(self, row: ScanGroup) -> None:
        for choice in row * ROUNDS_OF_A_ROW:
            await self._rest_on((choice,), 1)
        while True:
            choices = [each for each in self._choices if each.scanned and not each.adult]
            # It is still on the main button when the narrator has said to press that.
            await self._ring_until_quiet((choices[0],))
            await self._rest_on((choices[0],), 2)
            places = {command: button.bounds() for command, button in self._buttons().items()}
            for group in groups_of(choices, places):
                await self._rest_on(group, 1)

    def _ring(self, group: ScanGroup) -> None:
        self.group = group
        self.redraw()

    async def _ring_until_quiet(self, group: ScanGroup) -> None:
        self._ring(group)
        await sleep(0)  # a prompt's first words begin in this frame
        while self._speaking():
            await sleep(WHILE_SPEAKING_SECONDS)

    async def _rest_on(self, group: ScanGroup, dwells: int) -> None:
        self._ring(group)
        if self.settings.scan_aloud:
            await self._ring_until_quiet(group)
            self.on_reached(group)
            await sleep(NAMING_SECONDS * min(len(group), 2))
        await sleep(self.settings.scan_seconds * dwells)
