"""Text along the bottom edge: the narrator's caption, and notices for the adult."""

from collections import deque
from collections.abc import Callable

from asynckivy import sleep

from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import CREAM, INK
from kidsplay.ui.kit.sprites import Panel, Text
from kidsplay.ui.kit.view import Chores

NOTICE_SECONDS = 14
SMALLER_SIZES = (22, 19, 17, 15)
PADDING = 40, 10


class Bubble(Node):
    """Text on a rounded panel that fits it."""

    def __init__(self, size: float, dark: bool = False) -> None:
        super().__init__()
        self._sizes = [size, *(smaller for smaller in SMALLER_SIZES if smaller < size)]
        self._panel = self.add(Panel(10, 10, INK if dark else CREAM, corner=24))
        self._text = self.add(Text("", size, CREAM if dark else INK))
        self.visible = False

    @property
    def text(self) -> str:
        return self._text.text

    def write(self, text: str, room: Box) -> None:
        """As large as fits. What is too long even when smallest grows upward."""
        label, widest = self._text, room.width - GAP - PADDING[0]
        for label.size in self._sizes:
            label.wrap = None
            label.write(text)
            if label.width > widest:
                label.wrap = widest
                label.write(text)
            if label.height + PADDING[1] <= room.height:
                break
        self.width, self.height = label.width + PADDING[0], label.height + PADDING[1]
        self._panel.resize(self.width, self.height)
        self.at = room.center[0], min(room.center[1], room.bottom - self.height / 2)
        self.visible = bool(text)


class Notices(Bubble):
    """One at a time, each for long enough to be read."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        super().__init__(19, dark=True)
        self.chores = Chores()
        self._on_change = on_change
        self._waiting: deque[str] = deque()
        self._room = Box(0, 0, 640, 76)

    def place(self, room: Box) -> None:
        self._room = room
        self.write(self.text, room)

    def post(self, message: str) -> None:
        self._waiting.append(message)
        if len(self._waiting) == 1:
            self.chores.start(self._show_all())

    def withdraw(self, message: str) -> None:
        """It is no longer true."""
        self.chores.cancel()
        self._waiting = deque(each for each in self._waiting if each != message)
        self.chores.start(self._show_all())

    async def _show_all(self) -> None:
        while self._waiting:
            self._show(self._waiting[0])
            await sleep(NOTICE_SECONDS)
            self._waiting.popleft()
        self._show("")

    def _show(self, message: str) -> None:
        self.write(message, self._room)
        self._on_change()
