"""The base of the adult's views."""

from typing import TypeVar

from kidsplay.core.parents import BACK, AdultPage
from kidsplay.ui.kit.buttons import RoundButton
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.view import View

S = TypeVar("S", bound=AdultPage)

MARGIN = 36
NARROW_MARGIN = 26  # for the progress pages, which need the room
WIDEST_PAGE = 1180


class PageView(View[S]):
    """Text wraps to the page's width, so a page is drawn anew whenever it is arranged."""

    def build(self) -> None:
        self.set_backdrop("home/backdrop")

    def arrange(self) -> None:
        self.root.clear()
        content = self.frame.content
        self.draw(Box.around(content.center, min(content.width, WIDEST_PAGE), content.height))
        if not self.scene.gate:
            # Beside the home button, where no adult's page has another control.
            self.root.add(RoundButton(BACK, "ui/back", "blue"), self.frame.rail(1))

    def draw(self, room: Box) -> None:
        raise NotImplementedError
