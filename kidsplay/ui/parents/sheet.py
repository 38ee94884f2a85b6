"""A page of the corner: a title, and rows on cream paper."""

from kidsplay.core.beats import Cue
from kidsplay.core.parents import Filling, Sheet, ShowLevel
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import paled
from kidsplay.ui.kit.sprites import Panel, one_line
from kidsplay.ui.parents.page import MARGIN, PageView
from kidsplay.ui.parents.parts import TAN, LevelBar, paper, sign
from kidsplay.ui.parents.rows import filling_node, row_node, stacked
from kidsplay.ui.parents.trials import Wheel

HEADER = 76
TIGHT_GAP, LOOSE_GAP = 16, 34


class SheetView(PageView[Sheet]):
    def build(self) -> None:
        super().build()
        self._level = 0.0

    def draw(self, room: Box) -> None:
        inner = room.inset(MARGIN)
        rows = [self._header(inner.width), *self._rows(inner.width, inner.height + 12 - HEADER)]
        filled = sum(row.height for row in rows)
        gap = min(max((inner.height - filled) / (len(rows) - 1), TIGHT_GAP), LOOSE_GAP)
        column = stacked(rows, inner.width, gap)
        # The paper is as long as its rows; a long message shrinks them rather than run off it.
        height = min(column.height + 2 * MARGIN, room.height)
        middle = room.y + height / 2 if self.scene.at_top else room.center[1]
        page = self.root.add(paper(Box.around((room.center[0], middle), room.width, height)))
        self.root.add(column).fit(Box.around(page.at, inner.width, height - 2 * MARGIN + 16), largest=1)
        self._show_level()
        self.chores.cancel()
        for node in rows:
            if isinstance(node, Wheel):
                self.chores.start(node.spin())

    async def perform(self, cue: Cue) -> None:
        assert isinstance(cue, ShowLevel)
        self._level = cue.value
        self._show_level()

    def _show_level(self) -> None:
        for node in self.root.walk():
            if isinstance(node, LevelBar):
                node.show(self._level)

    def _header(self, width: float) -> Node:
        header, size = Node(width, HEADER), HEADER - 12
        header.add(sign(self.scene.picture, size), ((size - width) / 2, -6))
        title = one_line(self.scene.title, 42, width - size - 16)
        header.add(title, (size + 16 + (title.width - width) / 2, -6))
        header.add(Panel(width, 4, paled(TAN, 0.3), 2), (0, HEADER / 2 - 2))
        return header

    def _rows(self, width: float, height: float) -> list[Node]:
        rows = self.scene.rows
        plain = {
            index: row_node(row, width) for index, row in enumerate(rows) if not isinstance(row, Filling)
        }
        left = height - sum(node.height for node in plain.values()) - TIGHT_GAP * len(rows)
        return [
            filling_node(row, width, max(left, 120)) if isinstance(row, Filling) else plain[index]
            for index, row in enumerate(rows)
        ]
