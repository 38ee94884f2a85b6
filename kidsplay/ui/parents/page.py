"""The base of the adult's views."""

from typing import TypeVar

from kidsplay.core.scenes import Scene
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.view import View
from kidsplay.ui.parents.parts import BACKDROP

S = TypeVar("S", bound=Scene)

MARGIN = 36
WIDEST_PAGE = 1180


class PageView(View[S]):
    """Text wraps to the page's width, so a page is drawn anew whenever it is arranged."""

    def build(self) -> None:
        self.set_backdrop(BACKDROP)

    def arrange(self) -> None:
        self.root.clear()
        content = self.frame.content
        self.draw(Box.around(content.center, min(content.width, WIDEST_PAGE), content.height))

    def draw(self, room: Box) -> None:
        raise NotImplementedError
