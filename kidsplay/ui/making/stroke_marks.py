"""The shape marks on a finger painting, for a color-blind child. A mix wears that of its new color."""

from kidsplay.core.artwork import Place, Stroke
from kidsplay.flow.making.paint_map import WHOLE_PAPER, Cells, PaintMap, bit_of, disc, first_place, shrunk
from kidsplay.ui.kit.node import Node
from kidsplay.ui.making.artworks import centered
from kidsplay.ui.making.paints import marks

SIZE = 32
APART, APART_FROM_ALIKE = 34, 96
DEEPEST = 4  # cells from a patch's edge: the middle of the big brush's track


class StrokeMarks(Node):
    def __init__(self) -> None:
        super().__init__()
        self._map = PaintMap()
        self._marks: dict[tuple[str, Place], Node] = {}

    def show(self, strokes: tuple[Stroke, ...]) -> None:
        self._map.follow(strokes)
        spots = _spots(self._map.shown, list(self._marks))
        for spot in self._marks.keys() - spots:
            self._marks.pop(spot).dispose()
        for paint, at in spots:
            if (paint, at) not in self._marks:
                self._marks[paint, at] = self.add(marks(paint, SIZE), centered(at))


def _spots(shown: dict[str, Cells], before: list[tuple[str, Place]]) -> list[tuple[str, Place]]:
    """A mark stays put while its paint is around it. New ones go where a patch is widest."""
    spots: list[tuple[str, Place]] = []
    room = dict.fromkeys(shown, _shrunk_by(WHOLE_PAPER, DEEPEST // 2))

    def put(paint: str, at: Place) -> None:
        spots.append((paint, at))
        for each in room:
            room[each] &= ~disc(*at, APART_FROM_ALIKE if each == paint else APART)

    for paint, at in before:
        if shrunk(shown.get(paint, 0)) >> bit_of(*at) & 1:
            put(paint, at)
    # The rarest paint has the fewest places to choose from: often only where two strokes cross.
    for paint, cells in sorted(shown.items(), key=lambda each: each[1].bit_count()):
        for depth in range(DEEPEST, 0, -1):
            inside = _shrunk_by(cells, depth)
            while free := inside & room[paint]:
                put(paint, first_place(free))
    return spots


def _shrunk_by(cells: Cells, depth: int) -> Cells:
    for _ in range(depth):
        cells = shrunk(cells)
    return cells
