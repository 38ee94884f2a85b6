"""Keeps a resting finger on the same thing when the window turns or is resized."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.stage import Stage
from kidsplay.ui.viewport import Viewport

Anchor = Callable[[], Point | None]  # finds the same thing again in a later layout


@dataclass
class Position:
    viewport: Viewport  # as it was when the finger was last reported
    reported: Point
    meant: Point | None  # where what it was on is now; None if it was on nothing

    def shown_in(self, viewport: Viewport) -> Point:
        return self.meant or viewport.frame.whole.at(*self.viewport.frame.whole.shares(self.reported))

    def is_still_after_layout(self, viewport: Viewport, point: Point, trembling: float) -> bool:
        """Whether `point` is new only because the layout is."""
        return viewport is not self.viewport and any(
            math.dist(point, spot) <= trembling for spot in viewport.same_spots(self.viewport, self.reported)
        )


def anchor_to_button(stage: Stage, button: Node | None) -> Anchor:
    """By its command, since a view may make its buttons anew."""
    command = (button and button.command) or ""
    return lambda: found.bounds().center if (found := stage.buttons().get(command)) else None


def anchor_to_paper(stage: Stage, point: Point) -> Anchor:
    """By its place on the paper, or on whatever else takes fingers, such as the mixing bowl."""
    for node in stage.root.walk():
        if node.on_land and node.bounds().distance(point) == 0:
            shares = node.bounds().shares(point)
            return lambda: node.bounds().at(*shares)
    return lambda: None
