"""The spaces of the road. Any of them can be singled out as a button."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from kidsplay.games.candy_land import cues
from kidsplay.games.candy_land.board import START
from kidsplay.ui.games.candy_land.layout import Layout, along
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
        sticky = (self._tile(space, RING_SIZE) for space in layout.board.licorice)
        self._licorice = cached.add(Ribbons("candy/tile-ring", sticky, LICORICE))
        self._rest = cached.add(Node())
        self._meshes = self._draw(self._rest, range(1, len(layout.spaces)))
        self._draw(cached, [START])  # it has no color to be mistaken, so it never pales
        self._rings, self._buttons = self.add(Node()), self.add(Node())
        self._shown: Sequence[int] | None = None

    def single_out(self, spaces: Sequence[int]) -> None:
        """Make buttons of these, and let the rest pale. With none, the whole road shows."""
        if self._shown == spaces:
            return
        self._shown = spaces
        for mesh, its_spaces in self._meshes.items():
            mesh.show(space not in spaces for space in its_spaces)
        self._rest.opacity = self._licorice.opacity = PALED if spaces else 1
        self._buttons.clear()
        for space, box in zip(spaces, self._layout.buttons(spaces), strict=True):
            x, y = box.center
            button = self._buttons.add(Node(box.width).pressable(cues.space_command(space)), (x, y))
            self._draw(button.add(Node(), (-x, -y)), [space], fine=True)

    @property
    def buttons(self) -> list[Node]:
        return self._buttons.children

    def enlarge_buttons(self, screen: Box) -> None:
        """For spaces far apart, with the whole board in sight. Each touch area keeps to the screen."""
        size = TARGET / self._layout.zoom
        room = screen.inset(size / 2)
        for button in self.buttons:
            (x, y), (face,) = button.at, button.children
            button.at = room.nearest(button.at)
            button.width = button.height = size
            face.at, face.zoom = (x - button.at[0] - x * ENLARGED, y - button.at[1] - y * ENLARGED), ENLARGED
        self._shown = None

    def ring(self, tints: Mapping[int, Color]) -> None:
        """Outline these spaces, and no others."""
        rings = [
            Ribbons("candy/spot-ring", [flat(self._layout.box_of(space, 1.22))], tint)
            if self._layout.is_round(space)
            else Ribbons("candy/tile-ring", [self._tile(space, RING_SIZE, fine=True)], tint)
            for space, tint in tints.items()
            if space != START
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

    def _draw(self, parent: Node, spaces: Iterable[int], fine: bool = False) -> dict[Ribbons, list[int]]:
        """Adds a mesh for each picture, and returns them, each with the spaces of its ribbons."""
        layout, size = self._layout, self._layout.road_width * 0.66
        ribbons: defaultdict[str, dict[int, Ribbon]] = defaultdict(dict)
        for space in spaces:
            kind = layout.board.spaces[space]
            if layout.is_round(space):
                ribbons[f"spot-{kind}"][space] = flat(layout.box_of(space))
                continue
            ribbons[f"tile-{kind}"][space] = self._tile(space, fine=fine)
            if space in layout.board.licorice:
                ribbons["licorice-drip"][space] = flat(layout.box_of(space, 0.98))
            middle = Box.around(along(layout.spaces, space + 0.07), size, size)
            ribbons[f"mark-{kind}"][space] = flat(middle)
        names = sorted(ribbons, key=lambda name: LAYERS.index(name.split("-")[0]))
        return {parent.add(Ribbons(f"candy/{it}", ribbons[it].values())): [*ribbons[it]] for it in names}
