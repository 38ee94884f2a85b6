"""Small company for a backdrop: it blinks, answers a touch, and keeps out of the buttons' way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import GAP, Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

CLEARANCE = 30  # more than a near miss, which must still reach its button


@dataclass(frozen=True)
class Prop:
    picture: str
    size: float
    spots: tuple[Point, ...]  # across and down, as shares; it takes the first that is free
    blinks: bool = True


_SUN = Prop("scenery/sun", 136, ((0.9, 0.105), (0.86, 0.185)))
_CLOUD = Prop("scenery/cloud", 130, ((0.3, 0.11), (0.2, 0.185), (0.22, 0.72)))
_BUNNY = Prop("scenery/bunny", 130, ((0.25, 0.815), (0.13, 0.86), (0.19, 0.815)))
_SNAIL = Prop("scenery/snail", 104, ((0.8, 0.83), (0.88, 0.875), (0.93, 0.83)))
_BUTTERFLY = Prop("scenery/butterfly", 76, ((0.56, 0.13), (0.12, 0.66), (0.88, 0.66)), blinks=False)
_BEAR = Prop("bears/bear-heart", 170, ((0.925, 0.79), (0.87, 0.85)))

COMPANY = {
    "home/backdrop": (_SUN, _BUNNY, _SNAIL, _BUTTERFLY),
    "home/pause": (_SUN, _CLOUD, _BUNNY, _SNAIL),
    "candy/backdrop": (_BUNNY, _SNAIL),
    "bears/backdrop": (
        Prop("scenery/cloud", 130, ((0.19, 0.8), (0.1, 0.42))),
        Prop("bears/bird", 104, ((0.94, 0.76), (0.91, 0.3)), blinks=False),
    ),
    "lessons/backdrop": (_BEAR,),
    "lessons/meadow": (_SUN, _BUNNY, _SNAIL),
}


class Scenery(Node):
    """Add it to the view's root before the buttons, and arrange it after them."""

    def __init__(self, view: View[Any], props: Sequence[Prop]) -> None:
        super().__init__()
        self._view = view
        self._props = {
            self.add((Figure if prop.blinks else Sprite)(prop.picture, prop.size)): prop for prop in props
        }
        for node in self._props:
            view.make_playful(node)

    def arrange(self, area: Box | None = None, avoiding: Sequence[Box] = ()) -> None:
        """The spots are shares of `area`, or of the screen. A prop with no free spot stays away."""
        frame = self._view.frame
        buttons = [node.bounds() for node in self._view.root.walk() if node.command]
        rail = frame.whole.without(frame.content.inset(-GAP))[0 if frame.portrait else 2]
        taken = [*avoiding, *(box.inset(-CLEARANCE) for box in (*buttons, rail))]
        for node, prop in self._props.items():
            boxes = (Box.around((area or frame.whole).at(*spot), prop.size, prop.size) for spot in prop.spots)
            free = next((box for box in boxes if not any(_overlap(box, other) for other in taken)), None)
            node.visible = free is not None
            if free:
                node.at = free.center
                taken.append(free)


def company_of(view: View[Any]) -> Scenery:
    """The scenery that belongs to the view's backdrop, added to its root."""
    return view.root.add(Scenery(view, COMPANY.get(view.backdrop.picture, ()) if view.backdrop else ()))


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
