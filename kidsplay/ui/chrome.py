"""What lies over every view: the rail of controls, the ear, the player, the caption and notices."""

from collections.abc import Collection, Sequence

from kivy.graphics import Color, Ellipse

from kidsplay.core.choices import CONTROLS, EAR, PARENTS
from kidsplay.flow.ports import EarLook
from kidsplay.ui.bubbles import Bubble, Notices
from kidsplay.ui.kit import pictures
from kidsplay.ui.kit.buttons import button_for
from kidsplay.ui.kit.geometry import GAP, LONG_SIDE, SHORT_SIDE, TARGET, Frame
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.players import NIGHT, NightCard, PlayerSign

LOCK_SIZE = SUN_SIZE = 68
PLAYER_SIZE = 104
SUN_ON_A_PLAYER = 0.7, (40, 38)  # its zoom, and its place on the portrait


class EarSign(Node):
    """Bright with a green halo that moves with the voice while listening; dim otherwise."""

    def __init__(self) -> None:
        super().__init__(TARGET)
        self.command = EAR.command
        self._halo = self.add(Sprite("ui/disc", TARGET * 0.92, paled(COLORS["green"], 0.15)))
        self._face = self.add(Sprite("ui/button-cream", TARGET * 0.8))
        self._ear = self._face.add(Sprite("ui/ear", TARGET * 0.5))
        self._hand = self.add(Sprite("ui/hand", 54), (34, 36))
        self.show("off", 0)

    def show(self, look: EarLook, level: float) -> None:
        self._halo.visible, self._halo.swell = look == "open", 1 + 0.3 * level
        self._hand.visible = look == "tap"
        self._ear.change("ui/ear-off" if look == "off" else "ui/ear")
        self._face.opacity = 1.0 if look in ("open", "tap") else 0.55


class TimeLeft(Node):
    """A sun that the night sky takes over, slice by slice."""

    def __init__(self) -> None:
        super().__init__(SUN_SIZE)
        self.add(Sprite("ui/disc", SUN_SIZE + 8))
        self.add(Sprite("ui/disc", SUN_SIZE, NIGHT))
        self.add(Sprite("bears/moon", SUN_SIZE * 0.7))
        day = self.add(Node())
        corner, size = (-SUN_SIZE / 2,) * 2, (SUN_SIZE,) * 2
        self._slices = (
            Ellipse(pos=corner, size=size),
            Ellipse(pos=corner, size=size, texture=pictures.texture("scenery/sun")),
        )
        for instruction in (Color(*COLORS["orange"]), self._slices[0], Color(), self._slices[1]):
            day.canvas.add(instruction)
        self.visible = False

    def show(self, share: float | None) -> None:
        self.visible = share is not None
        for each in self._slices:
            each.angle_start = 360 * (1 - min(1, max(share or 0, 0.001)))


class Chrome(Node):
    def __init__(self) -> None:
        super().__init__()
        self._frame = Frame(LONG_SIDE, SHORT_SIDE)
        self._controls = [self.add(button_for(control, control.color)) for control in CONTROLS]
        self._lock = self.add(button_for(PARENTS, "purple", LOCK_SIZE))
        self.ear = self.add(EarSign())
        self.player = self.add(PlayerSign(PLAYER_SIZE))
        self.sun = self.add(TimeLeft())
        self.night = self.add(NightCard())
        self._caption = self.add(Bubble(30))
        self.notices = self.add(Notices(on_change=lambda: self.caption(self._caption.text)))
        self.reset()

    def arrange(self, frame: Frame) -> None:
        self._frame = frame
        for slot, node in enumerate((*self._controls, self.ear)):
            node.at = frame.rail(slot)
        # In the rail's last place, where no view draws and no child is used to pressing.
        x, y = frame.rail(5)
        self._lock.at = (frame.width - GAP - LOCK_SIZE / 2, y) if frame.portrait else (x, y - 20)
        self._place_signs()
        self.night.at = frame.whole.at(0.5, 0.4)
        self.notices.place(frame.caption_and_notice[1])
        self.caption(self._caption.text)

    def reset(self) -> None:
        """A new screen has only the controls that it offers."""
        for button in (*self._controls, self._lock):
            button.visible = False
        self._place_signs()

    def offered(self, commands: Collection[str]) -> None:
        """A control stays once it has shown, or the rail would flicker between asking and telling."""
        for button in (*self._controls, self._lock):
            button.visible |= button.command in commands
        self._place_signs()

    def show_players(self, portraits: Sequence[int | None]) -> None:
        self.player.show(portraits)
        self._place_signs()

    def _place_signs(self) -> None:
        """In the padlock's place. A screen that has the padlock has no pause button."""
        x, y = self._controls[-1].at if self._lock.visible else self._lock.at
        if self._frame.portrait and self.player.visible and not self._lock.visible:
            x -= PLAYER_SIZE - LOCK_SIZE
        zoom, (across, down) = SUN_ON_A_PLAYER if self.player.visible else (1.0, (0, 0))
        self.player.at, self.sun.at, self.sun.zoom = (x, y), (x + across, y + down), zoom

    def caption(self, text: str) -> None:
        beside_a_notice, _ = self._frame.caption_and_notice
        self._caption.write(text, beside_a_notice if self.notices.visible else self._frame.caption)
