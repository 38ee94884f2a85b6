"""Where the cards and the main button lie: in the corner that the road leaves free."""

from dataclasses import dataclass

from kidsplay.ui.kit.geometry import GAP, SHORT_SIDE, Box, Frame

CARD = 162, 216
BUTTON, SMALL_BUTTON = 212, 120


@dataclass(frozen=True)
class Tray:
    pile: Box
    button: Box

    def toward(self, other: "Tray", share: float) -> "Tray":
        return Tray(self.pile.toward(other.pile, share), self.button.toward(other.button, share))


def tray_for(frame: Frame, close: bool = False) -> Tray:
    """While a space is chosen, the button only shows whose turn it is, and makes way."""
    right = frame.content.right
    # On a tall screen it goes down with the caption; on a wide one it stays below the castle.
    bottom = frame.content.bottom - (0 if frame.portrait or close else (frame.height - SHORT_SIDE) / 2)

    def box(left: float, up: float, width: float, height: float | None = None) -> Box:
        return Box.around((right - left, bottom - up), width, height or width)

    if frame.portrait:
        if close:
            return Tray(box(84, 114, *CARD), box(230, 66, SMALL_BUTTON))
        return Tray(box(340, 114, *CARD), box(116, 114, BUTTON))
    if close:
        return Tray(box(74, 236, 150, 200), box(74, 66, SMALL_BUTTON))
    return Tray(box(104, 338, *CARD), box(106, 112, BUTTON))


def close_tray(frame: Frame) -> Box:
    tray = tray_for(frame, close=True)
    return Box.around_all((tray.pile, tray.button)).inset(-GAP / 2)


def close_rooms(frame: Frame) -> tuple[Box, Box]:
    """What the tray leaves to a close view: all above it, or all to its left. The larger comes first."""
    content = frame.content
    above, _, left, _ = content.without(close_tray(frame))
    beside = Box(content.x, content.y, left.width, content.height)
    return (above, beside) if frame.portrait else (beside, above)
