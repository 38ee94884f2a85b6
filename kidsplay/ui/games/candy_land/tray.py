"""Where the cards and the main button lie: in the corner that the road leaves free."""

from dataclasses import dataclass

from kidsplay.ui.kit.geometry import GAP, SHORT_SIDE, Box, Frame

CARD, HELD_CARD = (162, 216), (165, 220)
BUTTON, SMALL_BUTTON, BADGE = 212, 120, 96


@dataclass(frozen=True)
class Tray:
    pile: Box
    button: Box
    hand: tuple[Box, ...]

    def toward(self, other: "Tray", share: float) -> "Tray":
        return Tray(self.pile.toward(other.pile, share), self.button.toward(other.button, share), self.hand)


def tray_for(frame: Frame, choosing: bool = False, close: bool = False) -> Tray:
    """While a card or a space is chosen, the button only shows whose turn it is, and makes way."""
    right = frame.content.right
    # On a tall screen it goes down with the caption; on a wide one it stays below the castle.
    bottom = frame.content.bottom - (0 if frame.portrait or close else (frame.height - SHORT_SIDE) / 2)

    def box(left: float, up: float, width: float, height: float | None = None) -> Box:
        return Box.around((right - left, bottom - up), width, height or width)

    if frame.portrait:
        hand = box(372, 114, *HELD_CARD), box(196, 114, *HELD_CARD)
        if close:
            return Tray(box(84, 114, *CARD), box(230, 66, SMALL_BUTTON), hand)
        return Tray(box(340, 114, *CARD), box(52, 114, BADGE) if choosing else box(116, 114, BUTTON), hand)
    hand = box(80, 340, *HELD_CARD), box(80, 114, *HELD_CARD)
    if close:
        return Tray(box(74, 236, 150, 200), box(74, 66, SMALL_BUTTON), hand)
    return Tray(box(104, 338, *CARD), box(178, 227, BADGE - 12) if choosing else box(106, 112, BUTTON), hand)


def close_tray(frame: Frame) -> Box:
    tray = tray_for(frame, close=True)
    return Box.around_all((tray.pile, tray.button)).inset(-GAP / 2)


def close_rooms(frame: Frame) -> tuple[Box, Box]:
    """What the tray leaves to a close view: all above it, or all to its left. The larger comes first."""
    content = frame.content
    above, _, left, _ = content.without(close_tray(frame))
    beside = Box(content.x, content.y, left.width, content.height)
    return (above, beside) if frame.portrait else (beside, above)
