"""What the overview's tabs share: the tabs above, and the paging and saving below."""

from dataclasses import replace
from typing import TypeVar

from kidsplay.core.text import tr
from kidsplay.flow.parents.overview import ClassPage
from kidsplay.flow.parents.progress import PICTURE
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.parents.lettering import cells, pictured, titled, write
from kidsplay.ui.parents.page import NARROW_MARGIN, PageView
from kidsplay.ui.parents.parts import SOFT_INK, Pill, paper

S = TypeVar("S", bound=ClassPage)

BAR, BAR_GAP = 64, 8
PAGING_WIDTH, ARROW = 360, 88


class ClassView(PageView[S]):
    def surround(self, room: Box, tallest: float) -> Box:
        """Returns the room in the middle. A class gets the whole screen, so that its tabs hold still."""
        scene = self.scene
        if not scene.tabs:
            around = 2 * (NARROW_MARGIN + BAR) + BAR_GAP
            room = Box.around(room.center, room.width, min(room.height, around + tallest))
        self.root.add(paper(room))
        header, body = room.inset(NARROW_MARGIN).split_top(BAR)
        body, footer = body.split_bottom(BAR)
        self._header(header)
        if scene.paging and self.frame.portrait:
            body, paging = body.split_bottom(BAR + BAR_GAP)
            self._paging(Box(paging.center[0] - PAGING_WIDTH / 2, paging.y, PAGING_WIDTH, BAR))
        elif scene.paging:
            footer, paging = footer.split_right(PAGING_WIDTH)
            footer = footer.split_right(2 * GAP)[0]
            self._paging(paging)
        for button, box in zip(scene.saves, cells(footer, 2, gap=GAP), strict=True):
            self.root.add(Pill(replace(button, picture="ui/folder"), box.width, BAR, size=24), box.center)
        return body.split_bottom(BAR_GAP)[0]

    def _header(self, box: Box) -> None:
        if tabs := self.scene.tabs:
            for tab, place in zip(tabs, cells(box, len(tabs), gap=6), strict=True):
                self.root.add(Pill(tab, place.width, BAR, size=24, wraps=True), place.center)
        else:
            words = pictured(self.root, PICTURE, box, 60)
            titled(self.root, tr("What each child knows"), tr("Tap a child to see more."), 28, words)

    def _paging(self, box: Box) -> None:
        previous, rest = box.split_left(ARROW)
        for button, place in zip(self.scene.paging, (previous, *rest.split_right(ARROW)), strict=True):
            if button.command:
                self.root.add(Pill(button, place.width - 4, BAR, size=24), place.center)
            else:
                write(self.root, button.text, 24, place.inset(8), SOFT_INK, across=0.5)
