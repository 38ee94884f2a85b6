"""The spaces of the road. Any of them can be singled out as a button."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from kidsplay.games.candy_land import board, cues
from kidsplay.ui.games.candy_land.layout import ROUND_SIZES, Layout, along
from kidsplay.ui.games.candy_land.ribbons import Ribbon, Ribbons, bent, flat
from kidsplay.ui.kit.geometry import TARGET, Box, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import Color, rgb

TILE_REACH = 0.64  # of the way to each neighbor: a tile's point lies in the next one's notch
RING_SIZE = 1.25  # candy/tile-ring is that much larger than a tile
PALED = 0.3
ENLARGED = 1.6
LICORICE = rgb("#40304A")
LAYERS = ("tile", "licorice", "mark", "spot")


class Spaces(Node):
    """The buttons and rings. The plain tiles never move, and go into `cached`."""

    def __init__(self, layout: Layout, cached: Node) -> None:
        super().__init__()
        self._layout = layout
        self._tiles = [self._tile(space) for space in range(len(board.SPACES))]
        sticky = (self._tile(space, RING_SIZE) for space in board.LICORICE)
        self._licorice = cached.add(Ribbons("candy/tile-ring", sticky, LICORICE))
        self._rest = cached.add(Node())
        cached.add(self._draw([board.START]))  # it has no color to be mistaken, so it never pales
        self._rings, self._buttons = self.add(Node()), self.add(Node())
        self._shown: Sequence[int] | None = None

    def single_out(self, spaces: Sequence[int]) -> None:
        """Make buttons of these, and let the rest pale. With none, the whole road shows."""
        if self._shown == spaces:
            return
        self._shown = spaces
        # The new pictures are taken up before the old are let go, or each would be read from disk again.
        rest = self._draw(space for space in range(1, len(board.SPACES)) if space not in spaces)
        faces = [self._draw([space], button=True) for space in spaces]
        self._rest.clear()
        self._buttons.clear()
        self._rest.add(rest).opacity = self._licorice.opacity = PALED if spaces else 1
        for space, face, box in zip(spaces, faces, self._layout.buttons(spaces), strict=True):
            x, y = box.center
            self._buttons.add(Node(box.width).pressable(cues.space_command(space)), (x, y)).add(
                face, (-x, -y)
            )

    @property
    def buttons(self) -> list[Node]:
        return self._buttons.children

    def enlarge_buttons(self, screen: Box) -> None:
        """For spaces far apart, with the whole board in sight. Each touch area keeps to the screen."""
        room = screen.inset(TARGET / 2)
        for button in self.buttons:
            (x, y), (face,) = button.at, button.children
            button.at = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
            button.width = button.height = TARGET
            face.at, face.zoom = (x - button.at[0] - x * ENLARGED, y - button.at[1] - y * ENLARGED), ENLARGED
        self._shown = None

    def ring(self, tints: Mapping[int, Color]) -> None:
        """Outline these spaces, and no others."""
        rings = [
            Ribbons("candy/spot-ring", [flat(self._layout.box_of(space, 1.22))], tint)
            if space in ROUND_SIZES
            else Ribbons("candy/tile-ring", [self._tile(space, RING_SIZE, fine=True)], tint)
            for space, tint in tints.items()
            if space != board.START
        ]
        self._rings.clear()
        for ring in rings:
            self._rings.add(ring)

    def _tile(self, space: int, size: float = 1, fine: bool = False) -> Ribbon:
        points, width = self._layout.spaces, self._layout.road_width
        # The way from the start is long, and its tile should not be.
        back = min(1.0, width / math.dist(points[0], points[1])) if space == 1 else 1
        start, end = space - TILE_REACH * size * back, space + TILE_REACH * size
        # Slivers are slow to draw without a graphics card, so a tile is cut only as finely as it bends.
        bow = math.dist(between(along(points, start), along(points, end), 0.5), points[space])
        return bent(points, start, end, width * size, 10 if fine else 2 + min(4, round(bow)))

    def _draw(self, spaces: Iterable[int], button: bool = False) -> Node:
        layout, size = self._layout, self._layout.road_width * 0.66
        ribbons: defaultdict[str, list[Ribbon]] = defaultdict(list)
        for space in spaces:
            kind = board.SPACES[space]
            if space in ROUND_SIZES:
                ribbons[f"spot-{kind}"].append(flat(layout.box_of(space)))
                continue
            ribbons[f"tile-{kind}"].append(self._tile(space, fine=True) if button else self._tiles[space])
            if space in board.LICORICE:
                ribbons["licorice-drip"].append(flat(layout.box_of(space, 0.98)))
            middle = Box.around(along(layout.spaces, space + 0.07), size, size)
            ribbons[f"mark-{kind}"].append(flat(middle))
        drawn = Node()
        for name in sorted(ribbons, key=lambda name: LAYERS.index(name.split("-")[0])):
            drawn.add(Ribbons(f"candy/{name}", ribbons[name]))
        return drawn
