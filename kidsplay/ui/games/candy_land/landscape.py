"""All that lies under the spaces: the land, its plants and animals, the roadbed and the bridges."""

from collections.abc import Callable

from kidsplay.ui.games.candy_land.layout import Layout
from kidsplay.ui.games.candy_land.ribbons import Ribbons, bent, flat
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.still import make_opaque

PLANT_COLUMNS = 5  # and as many rows, in candy/plants
BEYOND = 2  # times the land's size on each side, for a window of any shape


class Landscape(Node):
    def __init__(self, layout: Layout, make_playful: Callable[[Node], None]) -> None:
        super().__init__()
        board = layout.board
        width, ground, reach = layout.road_width, layout.ground, 1 + 2 * BEYOND
        everywhere = Box.around(ground.center, ground.width * reach, ground.height * reach)
        land = flat(everywhere, Box(-BEYOND, -BEYOND, reach, reach))
        make_opaque(self.add(Ribbons(f"candy/land-{layout.name}", [land])))
        plants = (
            flat(Box.around((x, y), size, size), _cell(kind), angle)
            for kind, x, y, size, angle in layout.plants
        )
        self.add(Ribbons("candy/plants", plants))
        self.add(Sprite(layout.castle.picture, layout.castle.size), layout.castle.at)
        self.add(Ribbons("candy/licorice-pool", (flat(layout.box_of(each, 2.2)) for each in board.licorice)))
        for start, way in layout.bridges.items():
            bridge = bent(way, 0, len(way) - 1, width * 1.1, 6)
            self.add(Ribbons(f"candy/bridge-{board.shortcuts[start].name}", [bridge]))
        # The land has the roadbed too. This sharper one is slow to draw, so it is for the close view only.
        roadbed = bent(layout.spaces, 0, board.rainbow, width + 9, 5 * board.rainbow)
        self.sharp_roadbed = self.add(Ribbons("candy/roadbed", [roadbed]))
        for landmark in layout.scenery:
            make_playful(self.add(Sprite(landmark.picture, landmark.size), landmark.at))


def _cell(kind: int) -> Box:
    row, column = divmod(kind, PLANT_COLUMNS)
    return Box(column / PLANT_COLUMNS, row / PLANT_COLUMNS, 1 / PLANT_COLUMNS, 1 / PLANT_COLUMNS)
