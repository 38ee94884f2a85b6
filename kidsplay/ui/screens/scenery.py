"""Small company for a backdrop: it blinks, answers a touch, and keeps out of the buttons' way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import GAP, Box, Point, overlap
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View

CLEARANCE = 30  # more than a near miss, which must still reach its button


@dataclass(frozen=True)
class Prop:
    """Spots are shares across and down. A prop takes the first that is free."""

    picture: str
    size: float
    spots: tuple[Point, ...]
    portrait_spots: tuple[Point, ...] = ()  # where they differ
    blinks: bool = True


_SUN = Prop("scenery/sun", 136, ((0.9, 0.105),), ((0.86, 0.185),))
_CLOUD = Prop("scenery/cloud", 130, ((0.22, 0.2),), ((0.14, 0.19),))
_BUNNY = Prop("scenery/bunny", 130, ((0.25, 0.815),), ((0.13, 0.86),))
_SNAIL = Prop("scenery/snail", 104, ((0.8, 0.83), (0.93, 0.83)), ((0.86, 0.88),))
_BUTTERFLY = Prop(
    "scenery/butterfly", 76, ((0.56, 0.13), (0.8, 0.62), (0.87, 0.52)), ((0.12, 0.6),), blinks=False
)

# By backdrop. Home has no bunny, which would be taken for the portrait when children say who is playing.
COMPANY = {
    "home/backdrop": (_SUN, replace(_CLOUD, spots=((0.24, 0.11),)), _SNAIL, _BUTTERFLY),
    "home/pause": (_SUN, _CLOUD, replace(_BUTTERFLY, spots=((0.8, 0.6),))),
    "candy/backdrop": (_BUNNY, _SNAIL),
    "bears/backdrop": (replace(_CLOUD, spots=((0.185, 0.8),), portrait_spots=((0.09, 0.42),)),),
    "lessons/backdrop": (Prop("bears/bear-heart", 170, ((0.925, 0.79),), ((0.87, 0.85),)),),
    "lessons/meadow": (
        replace(_BUNNY, spots=((0.21, 0.8),), portrait_spots=((0.13, 0.33),)),
        replace(_SNAIL, spots=((0.88, 0.8),), portrait_spots=((0.36, 0.29),)),
    ),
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

    def arrange(self, area: Box | None = None) -> None:
        """The spots are shares of `area`, or of the screen. A prop with no free spot stays away."""
        frame = self._view.frame
        buttons = [node.bounds() for node in self._view.root.walk() if node.command]
        rail = frame.whole.without(frame.content.inset(-GAP))[0 if frame.portrait else 2]
        taken = [box.inset(-CLEARANCE) for box in (*buttons, rail)]
        for node, prop in self._props.items():
            spots = prop.portrait_spots if frame.portrait and prop.portrait_spots else prop.spots
            boxes = (Box.around((area or frame.whole).at(*spot), prop.size, prop.size) for spot in spots)
            on_screen = (box for box in boxes if box.y >= 0)
            free = next((box for box in on_screen if not any(overlap(box, other) for other in taken)), None)
            node.visible = free is not None
            if free:
                node.at = free.center
                taken.append(free)


def company_of(view: View[Any]) -> Scenery:
    """The scenery that belongs to the view's backdrop, added to its root."""
    return view.root.add(Scenery(view, COMPANY.get(view.backdrop.picture, ()) if view.backdrop else ()))
