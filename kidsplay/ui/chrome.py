"""What lies over every view: the rail of controls, the ear, the caption and notes for the adult."""

from collections import deque
from collections.abc import Collection

from kidsplay.core.choices import CONTROLS, EAR, PARENTS
from kidsplay.flow.ports import EarLook
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import RoundButton
from kidsplay.ui.kit.geometry import GAP, TARGET, Frame
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, CREAM, INK, paled
from kidsplay.ui.kit.sprites import Panel, Sprite, Text
from kidsplay.ui.kit.view import Chores

CONTROL_COLORS = ("orange", "blue", "purple", "pink")
LOCK_SIZE = 68
NOTICE_SECONDS = 14


class EarSign(Node):
    """Bright with a green halo that moves with the voice while listening; dim otherwise."""

    def __init__(self) -> None:
        super().__init__(TARGET)
        self.command = EAR.command
        self._halo = self.add(Sprite("ui/disc", TARGET * 0.92, paled(COLORS["green"], 0.15)))
        self._face = self.add(RoundButton(None, EAR.picture, "cream", TARGET * 0.8))
        self._hand = self.add(Sprite("ui/hand", 54), (34, 36))
        self.show("off", 0)

    def show(self, look: EarLook, level: float) -> None:
        self._halo.visible, self._halo.swell = look == "open", 1 + 0.3 * level
        self._hand.visible = look == "tap"
        self._face.icon.change("ui/ear-off" if look == "off" else EAR.picture)
        self._face.opacity = 1.0 if look in ("open", "tap") else 0.55


class Bubble(Node):
    """Text on a rounded panel that fits it."""

    def __init__(self, size: float, dark: bool = False) -> None:
        super().__init__()
        self._size = size
        self._panel = self.add(Panel(10, 10, INK if dark else CREAM, corner=30))
        self._text = self.add(Text("", size, CREAM if dark else INK))
        self.visible = False

    @property
    def text(self) -> str:
        return self._text.text

    def write(self, text: str, widest: float, shrink: float = 1.0) -> None:
        label = self._text
        label.size, label.wrap = self._size, None
        label.write(text)
        if label.width > widest - 48:
            label.size, label.wrap = self._size * shrink, widest - 48
            label.write(text)
        self.width, self.height = label.width + 48, label.height + 16
        self._panel.resize(self.width, self.height)
        self.visible = bool(text)


class Chrome(Node):
    def __init__(self) -> None:
        super().__init__()
        self._frame = Frame(1280, 800)
        self._controls = [
            self.add(RoundButton(choice.command, choice.picture, color))
            for choice, color in zip(CONTROLS, CONTROL_COLORS, strict=True)
        ]
        self._lock = self.add(RoundButton(PARENTS.command, PARENTS.picture, "purple", LOCK_SIZE))
        self.ear = self.add(EarSign())
        self._caption = self.add(Bubble(30))
        self._notice = self.add(Bubble(21, dark=True))
        self._notices: deque[str] = deque()
        self._chores = Chores()
        self.reset()

    def arrange(self, frame: Frame) -> None:
        self._frame = frame
        for slot, node in enumerate((*self._controls, self.ear)):
            node.at = frame.rail(slot)
        # In the rail's last place, where no view draws and no child is used to pressing.
        x, y = frame.rail(5)
        self._lock.at = (frame.width - GAP - LOCK_SIZE / 2, y) if frame.portrait else (x, y - 20)
        self.caption(self._caption.text)
        self._write_notice(self._notice.text)

    def reset(self) -> None:
        """A new screen has only the controls that it offers."""
        for button in (*self._controls, self._lock):
            button.visible = False
        self.caption("")

    def offered(self, commands: Collection[str]) -> None:
        """A control stays once it has shown, or the rail would flicker between asking and telling."""
        for button in (*self._controls, self._lock):
            button.visible |= button.command in commands

    def caption(self, text: str) -> None:
        band = self._frame.caption
        self._caption.write(text, band.width - 2 * GAP, shrink=0.75)
        self._caption.at = band.center[0], min(band.center[1], band.bottom - 2 - self._caption.height / 2)

    def notice(self, message: str) -> None:
        self._notices.append(message)
        if len(self._notices) == 1:
            self._chores.start(self._show_notices())

    async def _show_notices(self) -> None:
        while self._notices:
            self._write_notice(self._notices[0])
            await motion.sleep(NOTICE_SECONDS)
            self._notices.popleft()
        self._write_notice("")

    def _write_notice(self, message: str) -> None:
        content = self._frame.content
        self._notice.write(message, min(content.width, 860))
        self._notice.at = content.x + self._notice.width / 2, content.y + self._notice.height / 2
